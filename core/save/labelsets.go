package save

import (
	"cmp"
	"slices"
	"strings"
)

// Limits of a label set. Whatever is stored or restored is cut to them.
const (
	MaxLabels      = 32
	MaxLabelLength = 16 // characters
	MaxSetName     = 40 // characters
)

// A LabelSet is a player's own words for the tiles, from 2 up. Neither its name
// nor a label holds a line break.
type LabelSet struct {
	Stamp  Stamp // names the set through edits, deletion and restores; zero until stored
	Name   string
	Labels []string
}

func (s LabelSet) text() string {
	return clipLabelSet(s.Name + "\n" + strings.Join(s.Labels, "\n"))
}

func clipLabelSet(text string) string {
	lines := strings.SplitN(text, "\n", MaxLabels+2)
	lines = lines[:min(len(lines), MaxLabels+1)]
	limit := MaxSetName
	for i, line := range lines {
		characters := []rune(line)
		lines[i], limit = string(characters[:min(len(characters), limit)]), MaxLabelLength
	}
	return strings.Join(lines, "\n")
}

func clipLabelSets(sets notes) {
	for name, n := range sets {
		sets[name] = note{clipLabelSet(n.value), n.at}
	}
}

// LabelSets lists the stored sets, oldest first.
func (l *Library) LabelSets() []LabelSet { return l.notes.labelSets(false) }

// DeletedLabelSets lists the sets that SaveLabelSet can bring back, oldest first.
func (l *Library) DeletedLabelSets() []LabelSet { return l.notes.labelSets(true) }

func (b *notebook) labelSets(deleted bool) (sets []LabelSet) {
	for name, n := range b.read(labelsTopic) {
		stamp, ok := parseStamp(name)
		if ok && b.labelSetDeleted(name) == deleted {
			lines := strings.Split(n.value, "\n")
			sets = append(sets, LabelSet{stamp, lines[0], lines[1:]})
		}
	}
	slices.SortFunc(sets, func(a, b LabelSet) int { return cmp.Compare(a.Stamp, b.Stamp) })
	return sets
}

func (b *notebook) labelSetDeleted(name string) bool {
	return b.read(deletedLabelsTopic)[name].value != ""
}

func (b *notebook) undeleteLabelSet(name string) {
	if b.labelSetDeleted(name) {
		b.write(deletedLabelsTopic, name, "")
	}
}

// SaveLabelSet stores a new, edited or deleted set, and returns it as stored. A
// new set that is a copy of a stored one is that one.
func (l *Library) SaveLabelSet(set LabelSet) LabelSet {
	text := set.text()
	for _, stored := range append(l.LabelSets(), l.DeletedLabelSets()...) {
		if set.Stamp == 0 && stored.text() == text {
			set.Stamp = stored.Stamp
		}
	}
	if set.Stamp == 0 {
		set.Stamp = l.clock.next()
	}
	name := set.Stamp.String()
	if l.notes.read(labelsTopic)[name].value != text {
		l.notes.write(labelsTopic, name, text)
	}
	l.notes.undeleteLabelSet(name)
	lines := strings.Split(text, "\n")
	return LabelSet{set.Stamp, lines[0], lines[1:]}
}

// DeleteLabelSet moves a set to DeletedLabelSets.
func (l *Library) DeleteLabelSet(set LabelSet) {
	l.notes.write(deletedLabelsTopic, set.Stamp.String(), present)
}
