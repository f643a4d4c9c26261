package main

import (
	"fmt"
	"os"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coach/ntuple"
)

// An asker puts a question to an engine.
type asker func(coach.Question) []coach.Advice

func (ask asker) player(level coach.Level) player {
	return func(game *core.Game) core.Direction {
		return ask(coach.Question{Level: level, FourPercent: game.Rules().FourPercent, Boards: []core.Board{game.Now().Board}})[0].Best()
	}
}

// remembering returns an asker that passes each board on only once.
func (ask asker) remembering() asker {
	known := map[string]coach.Advice{}
	return func(q coach.Question) (answer []coach.Advice) {
		for _, board := range q.Boards {
			one := coach.Question{Level: q.Level, FourPercent: q.FourPercent, Boards: []core.Board{board}}
			key := string(one.Encode())
			if _, found := known[key]; !found {
				known[key] = ask(one)[0]
			}
			answer = append(answer, known[key])
		}
		return answer
	}
}

func readNetwork(path string) (*ntuple.Network, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	network, err := ntuple.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return network, nil
}
