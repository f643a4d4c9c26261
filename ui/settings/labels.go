package settings

import (
	"strings"

	"game2048/core/save"
	"game2048/ui/phrase"
)

// builtInLabels each list their words from 2 up, parted by bars.
var builtInLabels = [...]struct {
	id          string
	name, words phrase.Phrase
}{
	{"dynasties", "Chinese dynasties", "Xia|Shang|Zhou|Qin|Han|Jin|Sui|Tang|Song|Yuan|Ming|Qing"},
	{"school", "School years", "Nursery|Primary|Middle school|High school|Fresher|Bachelor|Master|Doctor|Postdoc|Lecturer|Professor|Dean|Nobel laureate"},
	{"elements", "Chemical elements", "Hydrogen|Helium|Lithium|Beryllium|Boron|Carbon|Nitrogen|Oxygen|Fluorine|Neon|Sodium|Magnesium|Aluminium|Silicon|Phosphorus|Sulfur|Chlorine"},
}

// LabelChoices lists the values of Labels: the built-in sets, then the player's own.
func (s Settings) LabelChoices() (ids []string) {
	for _, set := range builtInLabels {
		ids = append(ids, set.id)
	}
	for _, set := range s.Library.LabelSets() {
		ids = append(ids, set.Stamp.String())
	}
	return ids
}

// LabelSet finds the set of a value of Labels. It is empty if there is none, which means numbers.
func (s Settings) LabelSet(id string, language phrase.Language) save.LabelSet {
	for _, set := range builtInLabels {
		if set.id == id {
			return save.LabelSet{Name: language.Say(set.name), Labels: strings.Split(language.Say(set.words), "|")}
		}
	}
	for _, set := range s.Library.LabelSets() {
		if set.Stamp.String() == id {
			return set
		}
	}
	return save.LabelSet{}
}
