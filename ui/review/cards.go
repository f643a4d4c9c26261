package review

import (
	"maps"
	"slices"

	"game2048/core/review"
	"game2048/ui/door"
)

// sitting is the most mistakes that are asked in one go.
const sitting = 10

func today(env door.Env) review.Day { return review.Day(env.Today()) }

// Keep stores a card, so that it comes back on its day, or drops one that is learned.
func Keep(env door.Env, card review.Card) {
	value := ""
	if !card.Learned() {
		value = string(card.Encode())
	}
	env.Library.Keep(review.CardTopic, card.Name(), value)
}

// record notes a first answer to a card. One that was never missed is not kept.
func record(env door.Env, card review.Card, right bool) {
	kept, err := review.DecodeCard(card.Name(), []byte(env.Library.Kept(review.CardTopic)[card.Name()]))
	if err == nil {
		card.Streak, card.Due = kept.Streak, kept.Due
	}
	if err == nil || !right {
		Keep(env, card.Answered(right, today(env)))
	}
}

// Waiting returns the mistakes that Relearn would ask today, and the number of all that are kept.
func Waiting(env door.Env) (due []review.Card, all int) {
	var cards []review.Card
	kept := env.Library.Kept(review.CardTopic)
	for _, name := range slices.Sorted(maps.Keys(kept)) {
		if card, err := review.DecodeCard(name, []byte(kept[name])); err == nil {
			cards = append(cards, card)
		}
	}
	return review.Due(cards, today(env), sitting), len(cards)
}

// Relearn begins the mistakes that are due.
func (r *Room) Relearn() {
	due, _ := Waiting(r.env)
	if len(due) == 0 {
		r.env.Inform(r.env.Say("No mistakes are due today. Those that you miss in a review or a drill come back here."))
		return
	}
	begin(r.env, "Mistakes to relearn", due)
}
