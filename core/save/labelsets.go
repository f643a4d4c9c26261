package save

import (
	"slices"
	"strings"
)

// A LabelSet is a player's own words for the tiles, from 2 up. Neither its name
// nor a label holds a line break.
type LabelSet struct {
	Stamp  Stamp // zero until stored
	Name   string
	Labels []string
}

func (s LabelSet) key() string { return labelKeys + s.Stamp.String() }

func (s LabelSet) text() string { return s.Name + "\n" + strings.Join(s.Labels, "\n") }

// LabelSets lists the stored sets, oldest first.
func (l *Library) LabelSets() []LabelSet { return l.labelSets }

// SaveLabelSet stores a set in place of its earlier state and returns it as stored.
// A copy of a stored set is not stored again.
func (l *Library) SaveLabelSet(set LabelSet) LabelSet {
	if i := slices.IndexFunc(l.labelSets, func(s LabelSet) bool { return s.text() == set.text() }); i >= 0 {
		return l.labelSets[i]
	}
	old := set
	set.Stamp = l.stamp()
	l.shelf.put(set.key(), seal([]byte(set.text())), old.key())
	l.Refresh()
	return set
}

// DeleteLabelSet removes a stored set.
func (l *Library) DeleteLabelSet(set LabelSet) {
	l.shelf.remove(set.key())
	l.Refresh()
}

func (l *Library) readLabelSet(key string, stamp Stamp) {
	data, err := unseal(l.shelf.get(key))
	if err != nil {
		l.setAside(key, err)
		return
	}
	lines := strings.Split(string(data), "\n")
	l.labelSets = append(l.labelSets, LabelSet{stamp, lines[0], lines[1:]})
}
