package coach

import (
	"errors"
	"math"

	"game2048/core"
	"game2048/core/internal/wire"
)

// Both messages are rows of unsigned varints and bytes:
//
//	question  level, chance of a 4, goal, then for each board its rows, columns and one exponent a cell
//	advice    for each board, its target, then the bits of each move's chance and value

// ErrMessage is the error of both decoders.
var ErrMessage = errors.New("coach message is damaged")

// maxTile is what a board full of the largest starting tiles merges into.
const maxTile = core.MaxStartTile + 6

// Encode returns the question as a message.
func (q Question) Encode() []byte {
	data := wire.Append(nil, uint64(q.Level), uint64(q.FourPercent), uint64(q.Goal))
	for _, board := range q.Boards {
		data = wire.Append(data, uint64(board.Rows), uint64(board.Cols))
		for _, tile := range board.Tiles() {
			data = wire.Append(data, uint64(tile))
		}
	}
	return data
}

// DecodeQuestion reads what Question.Encode wrote.
func DecodeQuestion(data []byte) (Question, error) {
	in := wire.Reader{Rest: data}
	q := Question{Level: Level(in.Int(int(Strong))), FourPercent: in.Int(100), Goal: core.Tile(in.Int(math.MaxUint8))}
	for len(in.Rest) > 0 && !in.Failed {
		board := core.Board{Size: core.Size{Rows: in.Int(core.MaxSide), Cols: in.Int(core.MaxSide)}}
		for i := range board.Tiles() {
			board.Cells[i] = core.Tile(in.Int(int(maxTile)))
		}
		in.Failed = in.Failed || !board.Valid()
		q.Boards = append(q.Boards, board)
	}
	if in.Failed {
		return Question{}, ErrMessage
	}
	return q, nil
}

// EncodeAdvice returns the answer to a question as a message.
func EncodeAdvice(answer []Advice) (data []byte) {
	for _, advice := range answer {
		data = wire.Append(data, uint64(advice.Target))
		for d, value := range advice.Values {
			data = wire.Append(data, uint64(math.Float32bits(advice.Chances[d])), uint64(math.Float32bits(value)))
		}
	}
	return data
}

// DecodeAdvice reads what EncodeAdvice wrote.
func DecodeAdvice(data []byte) (answer []Advice, err error) {
	for in := (wire.Reader{Rest: data}); len(in.Rest) > 0; {
		advice := Advice{Target: core.Tile(in.Int(math.MaxUint8))}
		for d := range advice.Values {
			chance := math.Float32frombits(uint32(in.Uint(math.MaxUint32)))
			value := math.Float32frombits(uint32(in.Uint(math.MaxUint32)))
			valid := isFraction(chance) && isFraction(value) || chance == 0 && value == Illegal
			if in.Failed || !valid {
				return nil, ErrMessage
			}
			advice.Chances[d], advice.Values[d] = chance, value
		}
		answer = append(answer, advice)
	}
	return answer, nil
}

func isFraction(x float32) bool { return x >= 0 && x <= 1 }
