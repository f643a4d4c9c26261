// Package savetest is a save.Storage in memory, for tests and benchmarks.
package savetest

import (
	"errors"
	"maps"
	"slices"
)

// Storage implements save.Storage.
type Storage struct {
	Items map[string]string
	Quota int // in characters of keys and values; 0 is no limit
}

// New returns an empty storage.
func New() *Storage { return &Storage{Items: map[string]string{}} }

// Size is the number of characters stored.
func (s *Storage) Size() (size int) {
	for key, value := range s.Items {
		size += len(key) + len(value)
	}
	return size
}

// Keys implements save.Storage.
func (s *Storage) Keys() []string { return slices.Collect(maps.Keys(s.Items)) }

// Has implements save.Storage.
func (s *Storage) Has(key string) bool {
	_, has := s.Items[key]
	return has
}

// Get implements save.Storage.
func (s *Storage) Get(key string) string { return s.Items[key] }

// Set implements save.Storage.
func (s *Storage) Set(key, value string) error {
	if s.Quota > 0 && s.Size()+len(key)+len(value) > s.Quota {
		return errors.New("quota exceeded")
	}
	s.Items[key] = value
	return nil
}

// Remove implements save.Storage.
func (s *Storage) Remove(key string) { delete(s.Items, key) }
