package save

import "slices"

// A Deletion is the games that Delete took, one an element, for Undelete.
type Deletion []deletedGame

type deletedGame struct {
	states []*state
	values []string
	review notes
}

// Deletable reports whether Delete would take a game. It leaves a daily game that
// can still be finished, because the day has no second deal.
func (l *Library) Deletable(e *Entry) bool {
	return e.Origin != Daily || e.Untouched() || e.Unaided.Ended || !e.Day().Open(l.clock.now())
}

// Delete frees the room that games' moves and reviews take, even in a full
// storage. Records and streaks stay exactly as they are.
func (l *Library) Delete(refs ...Ref) (deletion Deletion) {
	for _, ref := range refs {
		found := l.find(ref)
		if found == nil || !l.Deletable(&found.Entry) {
			continue
		}
		deleted := deletedGame{states: found.states, review: l.notes.read(reviewTopic(ref.game()))}
		for _, s := range found.states {
			deleted.values = append(deleted.values, l.shelf.get(s.key))
		}
		for _, s := range found.states {
			l.games.erase(s)
			l.journal.copyDeletion(s)
		}
		deletion = append(deletion, deleted)
		_ = l.shelf.flush() // stores the result in the room just freed; the caller's next Flush reports a failure
	}
	return deletion
}

// Undelete puts games back, each at its place in every list.
func (l *Library) Undelete(deletion Deletion) {
	for _, deleted := range deletion {
		for i, s := range deleted.states {
			if deleted.values[i] != "" {
				l.games.add(s, deleted.values[i])
				l.journal.copyState(s, deleted.values[i], restored)
			}
		}
		l.notes.merge(reviewTopic(deleted.states[0].game()), deleted.review)
	}
}

// A Clearing is a Job that deletes many games.
type Clearing struct {
	Job
	Deleted Deletion // so far
	library *Library
}

// Clear is Delete in steps.
func (l *Library) Clear(refs []Ref) *Clearing {
	c := &Clearing{library: l}
	c.each(1, func() int { return len(refs) }, func(i int) int {
		c.Deleted = append(c.Deleted, l.Delete(refs[i])...)
		return itemWork
	})
	return c
}

// Undo returns the job that puts back what has been cleared.
func (c *Clearing) Undo() *Job {
	job, deleted := &Job{}, slices.Clone(c.Deleted)
	job.each(1, func() int { return len(deleted) }, func(i int) int {
		c.library.Undelete(deleted[i : i+1])
		return itemWork
	})
	return job
}
