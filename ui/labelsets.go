package ui

import (
	"strings"

	"game2048/core/save"
	"game2048/ui/labels"
	m "game2048/ui/markup"
	"game2048/ui/phrase"
)

// builtInLabels each list their words from 2 up, parted by bars.
var builtInLabels = []struct {
	id          string
	name, words phrase.Phrase
}{
	{"dynasties", "Chinese dynasties", "Xia|Shang|Zhou|Qin|Han|Jin|Sui|Tang|Song|Yuan|Ming|Qing"},
	{"school", "School years", "Nursery|Primary|Middle school|High school|Fresher|Bachelor|Master|Doctor|Postdoc|Lecturer|Professor|Dean|Nobel laureate"},
	{"elements", "Chemical elements", "Hydrogen|Helium|Lithium|Beryllium|Boron|Carbon|Nitrogen|Oxygen|Fluorine|Neon|Sodium|Magnesium|Aluminium|Silicon|Phosphorus|Sulfur|Chlorine"},
}

// labelSet finds a built-in set by its id, or the player's own by its stamp.
func (a *App) labelSet(id string) save.LabelSet {
	for _, set := range builtInLabels {
		if set.id == id {
			return save.LabelSet{Name: a.say(set.name), Labels: strings.Split(a.say(set.words), "|")}
		}
	}
	for _, set := range a.library.LabelSets() {
		if set.Stamp.String() == id {
			return set
		}
	}
	return save.LabelSet{}
}

// labels are the words on the tiles now.
func (a *App) labels() []string {
	return labels.Drawable(a.labelSet(a.library.Setting(labelsSetting)).Labels)
}

func (a *App) openLabels() {
	var deleted *save.LabelSet
	a.openPanel("labels", "Tile labels", func() *m.Node {
		chosen := a.library.Setting(labelsSetting)
		current := a.labelSet(chosen)
		list := m.El("div.choices")
		add := func(id, name string, words []string, on bool) {
			choose := func() { a.library.Choose(labelsSetting, id) }
			list.Add(card("labels-use-"+id, name, strings.Join(words, dot), choose).Set("aria-pressed", truth(on)))
		}
		add("", a.say("Numbers"), []string{"2", "4", "8", "16", "32", "64"}, current.Labels == nil)
		var ids []string
		for _, set := range builtInLabels {
			ids = append(ids, set.id)
		}
		for _, set := range a.library.LabelSets() {
			ids = append(ids, set.Stamp.String())
		}
		for _, id := range ids {
			add(id, a.labelSet(id).Name, a.labelSet(id).Labels, id == chosen)
		}
		return m.El("div", list, m.El("div.buttons",
			a.primary("labels-new", "Make your own", func() { a.editLabels("", save.LabelSet{}) }),
			m.If(current.Labels != nil, a.button("labels-edit", "Edit", func() { a.editLabels(chosen, current) })),
			m.If(current.Labels != nil, a.button("labels-share", "Share", func() {
				a.host.Share(a.device.Address + "#labels=" + labels.Encode(current.Name, current.Labels))
			})),
			m.If(current.Stamp != 0, a.button("labels-delete", "Delete", func() {
				a.library.DeleteLabelSet(current)
				deleted = &current
			})),
			m.If(deleted != nil, a.button("labels-undelete", "Undo delete", func() {
				a.library.Choose(labelsSetting, a.library.SaveLabelSet(*deleted).Stamp.String())
				deleted = nil
			}))))
	})
}
