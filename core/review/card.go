package review

import (
	"slices"
	"strings"

	"game2048/core"
	"game2048/core/reason"
)

// CardTopic is the topic under which a library keeps cards, each by its Name.
const CardTopic = "mistakes"

// A Day counts days since 1 January 1970 on the player's calendar.
type Day int

const lastDay = 1 << 22

// waits holds the days until a card comes back: after a miss, and after each right answer in a row.
var waits = [...]Day{1, 3, 7, 21}

// A Card is a board on which the player went wrong, to be asked again.
type Card struct {
	Rules         core.Rules
	Board         core.Board
	Better, Worse core.Direction // the best move, and the one that the player made
	Right         Answers        // Better, and any move that is nearly as good
	Streak        int            // right answers since the last miss
	Due           Day
}

// Missed returns the card for a move that was missed today. Only the better
// move answers it, unless the caller widens Right.
func Missed(rules core.Rules, board core.Board, better, played core.Direction, today Day) Card {
	card := Card{Rules: rules, Board: board, Better: better, Worse: played, Right: 1 << better}
	return card.Answered(false, today)
}

// Card returns the fault as a question, given the game that was reviewed.
func (f Fault) Card(game *core.Game) Card {
	return Card{Rules: game.Rules(), Board: game.At(f.Move).Board, Better: f.Better, Worse: f.Played, Right: f.Right}
}

// Answered returns the card with its next day. A right answer before the card is due changes nothing.
func (c Card) Answered(right bool, today Day) Card {
	switch {
	case !right:
		c.Streak = 0
	case today < c.Due || c.Learned():
		return c
	default:
		c.Streak++
	}
	c.Due = today + waits[min(c.Streak, len(waits)-1)]
	return c
}

// Learned reports whether the card has been answered often enough never to come back.
func (c Card) Learned() bool { return c.Streak == len(waits) }

// Reason explains an answer: a wrong one against the best move, and a right one against the player's mistake.
func (c Card) Reason(answer core.Direction) reason.Reason {
	if c.Right.Has(answer) {
		return reason.Explain(c.Board, c.Rules.FourPercent, answer, c.Worse)
	}
	return reason.Explain(c.Board, c.Rules.FourPercent, c.Better, answer)
}

// Due lists up to n of the cards to ask today, the longest overdue first.
func Due(cards []Card, today Day, n int) (due []Card) {
	for _, card := range cards {
		if card.Learned() || card.Due > today {
			continue
		}
		place := len(due)
		for place > 0 && due[place-1].Due > card.Due {
			place--
		}
		due = slices.Insert(due, place, card)
		due = due[:min(n, len(due))]
	}
	return due
}

// Name is the same for every card of the same board and rules.
func (c Card) Name() string { return c.Rules.String() + "-" + c.Board.String() }

// Encode returns all of the card that is not in its Name.
func (c Card) Encode() []byte {
	var out codec
	c.code(&out)
	return out.out
}

func (c *Card) code(with *codec) {
	with.number((*int)(&c.Due), 0, lastDay)
	with.number(&c.Streak, 0, len(waits))
	with.direction(&c.Better)
	with.direction(&c.Worse)
	with.small((*uint8)(&c.Right), allAnswers)
}

// DecodeCard reads what Name and Encode wrote. It refuses a card that cannot be answered.
func DecodeCard(name string, data []byte) (Card, error) {
	cut := strings.LastIndexByte(name, '-')
	rules, err := core.ParseRules(name[:max(cut, 0)])
	if err != nil {
		return Card{}, ErrStored
	}
	board, err := core.ParseBoard(name[cut+1:], rules.Size)
	card, in := Card{Rules: rules, Board: board}, reader(data)
	card.code(in)
	if err != nil || in.err() != nil || !card.Right.Has(card.Better) || !slices.Contains(reason.Likely(board), card.Better) {
		return Card{}, ErrStored
	}
	return card, nil
}
