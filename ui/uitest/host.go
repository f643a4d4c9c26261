package uitest

import (
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/ui/host"
)

type fakeHost struct{ *Tab }

func (h fakeHost) Now() time.Time                 { return h.Time }
func (h fakeHost) Local(t time.Time) time.Time    { return t.In(h.Time.Location()) }
func (h fakeHost) Random() uint64                 { return h.random.Uint64() }
func (h fakeHost) Download(_ string, data []byte) { h.File = data }
func (h fakeHost) PickFile()                      {}
func (h fakeHost) Share(message host.Message)     { h.Shared = message }
func (h fakeHost) Copy(text string)               { h.Shared = host.Message{Text: text} }
func (h fakeHost) Vibrate(length time.Duration)   { h.Vibrations = append(h.Vibrations, length) }
func (h fakeHost) Sound(tones []host.Tone)        { h.Sounds = append(h.Sounds, tones) }
func (h fakeHost) Persist()                       { h.Persisted++ }
func (h fakeHost) StartCoach()                    { h.CoachStarts++ }
func (h fakeHost) AskCoach(question []byte)       { h.question = question }

// Answer lets the worker become ready and answer the question that is out. It reports whether there was one.
func (p *Tab) Answer() bool {
	p.CoachReported("ready")
	if p.question == nil {
		return false
	}
	question, err := coach.DecodeQuestion(p.question)
	if err != nil {
		p.T.Fatal(err)
	}
	p.question = nil
	p.CoachAnswered(coach.EncodeAdvice(p.Coach(question)))
	return true
}

// AnswerAll answers until nothing is asked.
func (p *Tab) AnswerAll() {
	for p.Answer() {
	}
}

func leftLover(q coach.Question) []coach.Advice {
	answer := make([]coach.Advice, len(q.Boards))
	for i, board := range q.Boards {
		graded := coach.Graded(core.Rules{Size: board.Size, FourPercent: q.FourPercent, Goal: q.Goal})
		if graded {
			answer[i].Target = coach.Target(board, q.Goal)
		}
		for d, risk := range [4]float32{core.Left: 0.1, core.Down: 0.105, core.Right: 0.11, core.Up: 0.9} {
			answer[i].Values[d] = risk
			if _, moved := board.Step(core.Direction(d)); !moved {
				answer[i].Values[d] = coach.Illegal
			} else if graded {
				answer[i].Chances[d] = 1 - risk
			}
		}
	}
	return answer
}
