// Package savetest has a save.Storage and a save.Journal in memory, for tests and benchmarks.
package savetest

import (
	"errors"
	"maps"
	"slices"
	"unicode/utf8"
)

// Storage implements save.Storage.
type Storage struct {
	Items map[string]string
	Quota int // in characters of keys and values; 0 is no limit
	Reads int // calls of Get

	size, sized int // Size, and how many items there were then
}

// New returns an empty storage.
func New() *Storage { return &Storage{Items: map[string]string{}} }

// Size is the number of characters stored.
func (s *Storage) Size() int {
	s.size, s.sized = 0, len(s.Items)
	for key, value := range s.Items {
		s.size += characters(key, value)
	}
	return s.size
}

func characters(key, value string) int {
	return utf8.RuneCountInString(key) + utf8.RuneCountInString(value)
}

// Keys implements save.Storage.
func (s *Storage) Keys() []string { return slices.Collect(maps.Keys(s.Items)) }

// Has implements save.Storage.
func (s *Storage) Has(key string) bool {
	_, has := s.Items[key]
	return has
}

// Get implements save.Storage.
func (s *Storage) Get(key string) string {
	s.Reads++
	return s.Items[key]
}

// Set implements save.Storage.
func (s *Storage) Set(key, value string) error {
	const few = 100 // items that are quick to count again, in case a test has changed them
	if s.sized != len(s.Items) || s.Quota > 0 && len(s.Items) < few {
		s.Size()
	}
	growth := characters(key, value)
	if s.Has(key) {
		growth -= characters(key, s.Items[key])
	}
	if s.Quota > 0 && growth > 0 && s.size+growth > s.Quota {
		return errors.New("quota exceeded")
	}
	s.Items[key] = value
	s.size, s.sized = s.size+growth, len(s.Items)
	return nil
}

// Remove implements save.Storage.
func (s *Storage) Remove(key string) {
	if s.Has(key) {
		s.size, s.sized = s.size-characters(key, s.Items[key]), s.sized-1
		delete(s.Items, key)
	}
}

// Journal implements save.Journal.
type Journal map[string]string

// Put implements save.Journal.
func (j Journal) Put(key, value string) { j[key] = value }

// Delete implements save.Journal.
func (j Journal) Delete(key string) { delete(j, key) }
