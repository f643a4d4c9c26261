// Package save keeps games, best scores and settings in a key-value storage
// that several tabs share without locks. docs/formats.md describes the format.
//
// A stored value is never changed. Each write goes to a new key and only then
// removes the key that it was made from. So no tab can overwrite another's
// work, a damaged value or one from a newer version: two tabs that continue the
// same game leave two keys, which are two games.
package save

import (
	"slices"
	"strings"
)

// Prefix begins every key, since a whole origin shares one storage.
const Prefix = "game2048/"

// Storage is localStorage or a stand-in. Storage that cannot be reached looks
// empty and fails every Set.
type Storage interface {
	Keys() []string
	Has(key string) bool
	Get(key string) string
	Set(key, value string) error
	Remove(key string)
}

// A shelf is the part of a Storage under Prefix, plus the writes that it refused.
type shelf struct {
	storage Storage
	waiting map[string]write
	order   []string // keys of waiting, oldest first, and some that have left it
}

// A write is a value and the stored keys to remove once it is safe.
type write struct {
	value    string
	replaces []string
}

func (s *shelf) keys() []string {
	var keys []string
	replaced := map[string]bool{}
	for key, w := range s.waiting {
		keys = append(keys, key)
		for _, old := range w.replaces {
			replaced[old] = true
		}
	}
	for _, key := range s.storage.Keys() {
		if key, ours := strings.CutPrefix(key, Prefix); ours && !replaced[key] {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (s *shelf) has(key string) bool {
	_, waiting := s.waiting[key]
	return waiting || s.storage.Has(Prefix+key)
}

func (s *shelf) get(key string) string {
	if w, waiting := s.waiting[key]; waiting {
		return w.value
	}
	return s.storage.Get(Prefix + key)
}

// put queues a value under a key that is new, in place of other keys.
func (s *shelf) put(key, value string, replaces ...string) {
	w := write{value: value}
	for _, old := range replaces {
		if earlier, waiting := s.waiting[old]; waiting {
			w.replaces = append(w.replaces, earlier.replaces...)
			delete(s.waiting, old)
			s.order = slices.DeleteFunc(s.order, func(k string) bool { return k == old })
		} else {
			w.replaces = append(w.replaces, old)
		}
	}
	s.waiting[key] = w
	s.order = append(s.order, key)
}

func (s *shelf) remove(key string) {
	for _, old := range s.waiting[key].replaces {
		s.storage.Remove(Prefix + old)
	}
	delete(s.waiting, key)
	s.storage.Remove(Prefix + key)
}

// flush stores the waiting writes, newest first, up to the first that fails.
func (s *shelf) flush() error {
	for ; len(s.order) > 0; s.order = s.order[:len(s.order)-1] {
		key := s.order[len(s.order)-1]
		w, waiting := s.waiting[key]
		if !waiting {
			continue
		}
		if err := s.storage.Set(Prefix+key, w.value); err != nil {
			return err
		}
		delete(s.waiting, key)
		for _, old := range w.replaces {
			s.storage.Remove(Prefix + old)
		}
	}
	return nil
}
