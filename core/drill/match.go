package drill

import (
	"game2048/core"
	"game2048/core/coach"
	"game2048/core/review"
)

// A Match compares the moves of a drill with the coach's. The zero Match has seen none.
type Match struct {
	Moves  int // judged so far
	Combo  int // the latest moves in a row that were as good as the best
	Misses int
	lost   float64 // the share of the chance that has been given away
}

// Add judges the next move by the advice for the board before it, and reports
// whether it is a miss, to be learned again. Advice without chances is ignored.
func (m *Match) Add(advice coach.Advice, played core.Direction) (missed bool) {
	if advice.Target == 0 {
		return false
	}
	m.Moves++
	if review.RightAnswers(advice).Has(played) {
		m.Combo++
		return false
	}
	m.Combo = 0
	m.lost = 1 - (1-m.lost)*float64(advice.Chances[played]/advice.Chances[advice.Best()])
	missed = review.Judge(advice, played) >= review.Inaccuracy
	if missed {
		m.Misses++
	}
	return missed
}

// Rate is the match rate in percent: the product, over the moves that were not
// as good as the best, of the chance that each kept over the best one's chance.
func (m Match) Rate() int { return coach.Percent(float32(1 - m.lost)) }
