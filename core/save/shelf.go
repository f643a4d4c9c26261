package save

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Storage is localStorage or a stand-in. Storage that cannot be reached looks
// empty and fails every Set.
type Storage interface {
	Keys() []string
	Has(key string) bool
	Get(key string) string
	Set(key, value string) error
	Remove(key string)
}

// A shelf is the part of a Storage under Prefix, as it will be once the waiting
// changes are made. A change belongs to a subject, such as one game, and none
// of its keys is removed before all of its values are stored.
type shelf struct {
	storage    Storage
	waiting    map[string]string          // values to store
	doomed     map[string]bool            // keys to remove
	changes    map[string]map[string]bool // the keys of both, by subject
	order      []string                   // the subjects, last changed last
	unreadable map[string]error           // values that are left where they are
	missed     bool                       // a listed key was gone: another tab has replaced it
}

func newShelf(storage Storage) *shelf {
	return &shelf{
		storage: storage, waiting: map[string]string{}, doomed: map[string]bool{},
		changes: map[string]map[string]bool{}, unreadable: map[string]error{},
	}
}

// keys lists the keys that are not known to be unreadable.
func (s *shelf) keys() []string {
	stored := s.storage.Keys()
	keys := make([]string, 0, len(stored)+len(s.waiting))
	for key := range s.waiting {
		keys = append(keys, key)
	}
	for _, key := range stored {
		key, ours := strings.CutPrefix(key, Prefix)
		if ours && s.waiting[key] == "" && !s.doomed[key] && s.unreadable[key] == nil {
			keys = append(keys, key)
		}
	}
	s.missed = false
	return keys
}

func (s *shelf) has(key string) bool {
	return s.waiting[key] != "" || !s.doomed[key] && s.storage.Has(Prefix+key)
}

func (s *shelf) get(key string) string {
	if value := s.waiting[key]; value != "" {
		return value
	}
	return s.storage.Get(Prefix + key)
}

// setAside stops listing a key whose value could not be read.
func (s *shelf) setAside(key string, err error) {
	if s.has(key) {
		s.unreadable[key] = err
	} else {
		s.missed = true
	}
}

// put queues a value, which is not empty, under a key that holds no other.
func (s *shelf) put(subject, key, value string) {
	s.waiting[key] = value
	delete(s.doomed, key)
	delete(s.unreadable, key)
	s.change(subject)[key] = true
}

// remove queues the removal of a key.
func (s *shelf) remove(subject, key string) {
	neverStored := s.waiting[key] != "" && !s.storage.Has(Prefix+key)
	delete(s.waiting, key)
	if neverStored {
		delete(s.changes[subject], key)
		return
	}
	s.doomed[key] = true
	s.change(subject)[key] = true
}

func (s *shelf) change(subject string) map[string]bool {
	if s.changes[subject] == nil {
		s.changes[subject] = map[string]bool{}
	} else if s.order[len(s.order)-1] == subject {
		return s.changes[subject]
	} else {
		s.order = slices.DeleteFunc(s.order, func(other string) bool { return other == subject })
	}
	s.order = append(s.order, subject)
	return s.changes[subject]
}

// free makes a subject's removals at once, which works in a full storage too.
func (s *shelf) free(subject string) {
	for key := range s.changes[subject] {
		if s.doomed[key] {
			s.storage.Remove(Prefix + key)
			delete(s.doomed, key)
		}
	}
}

// write stores a value at once or not at all, and reports which.
func (s *shelf) write(key, value string) bool {
	if s.storage.Set(Prefix+key, value) != nil {
		return false
	}
	delete(s.doomed, key)
	delete(s.unreadable, key)
	return true
}

// flush makes the waiting changes, newest first, up to the first that fails.
func (s *shelf) flush() error {
	for ; len(s.order) > 0; s.order = s.order[:len(s.order)-1] {
		subject := s.order[len(s.order)-1]
		for key := range s.changes[subject] {
			if s.waiting[key] == "" {
				continue
			}
			if err := s.storage.Set(Prefix+key, s.waiting[key]); err != nil {
				return err
			}
			delete(s.waiting, key)
		}
		s.free(subject)
		delete(s.changes, subject)
	}
	return nil
}

// size is the quota that a key and its value take, in characters.
func size(key, value string) int { return len(Prefix) + len(key) + utf8.RuneCountInString(value) }

// room measures how many more characters storage takes, up to limit. No browser
// tells, so it writes filler until that is refused, and removes it again.
func (s *shelf) room(limit int) (room int) {
	const largest, smallest = 1 << 15, 1 << 6
	filler, written := strings.Repeat(string(rune(firstWide)), largest), 0
	for length := largest; length >= smallest && room < limit; {
		key, value := fillerKeys+strconv.Itoa(written), filler[:length*wideBytes]
		if s.write(key, value) {
			room, written = room+size(key, "")+length, written+1
		} else {
			length /= 2
		}
	}
	for i := range written {
		s.storage.Remove(Prefix + fillerKeys + strconv.Itoa(i))
	}
	return room
}
