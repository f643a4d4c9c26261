package save

import "strings"

func reviewTopic(id gameID) string { return reviewTopics + id.name() }

// reviewNote is the name of the only note in a review's topic.
const reviewNote = ""

// KeepReview keeps a finished review of the whole log of r.Game with a stored
// game. The review goes when the game's moves go. The summary, a few bytes,
// stays with its result, until the game is reviewed again.
func (l *Library) KeepReview(r *Record, review, summary []byte) {
	if !l.games.read(l.games.game(r.game())).hasMoves() {
		return
	}
	l.notes.write(reviewTopic(r.game()), reviewNote, reviewHeading(r)+string(review))
	if r.Ranked() {
		l.notes.write(summariesTopic, r.game().name(), string(summary))
	}
}

// Review returns the review kept for exactly the moves of r.Game, or nil.
func (l *Library) Review(r *Record) []byte {
	review, current := strings.CutPrefix(l.notes.read(reviewTopic(r.game()))[reviewNote].value, reviewHeading(r))
	if !current {
		return nil
	}
	return []byte(review)
}

func reviewHeading(r *Record) string { return fingerprint(r.Game).String() + ":" }

// A Summary is what stays of a game's review.
type Summary struct {
	Facts
	Data []byte
}

// Summaries lists those of a ranked slot's reviewed games, in the order begun.
func (l *Library) Summaries(slot Slot) (summaries []Summary) {
	all := l.notes.read(summariesTopic)
	for _, e := range l.games.results(slot) {
		if data := all[e.game().name()].value; data != "" {
			summaries = append(summaries, Summary{e.Facts, []byte(data)})
		}
	}
	return summaries
}
