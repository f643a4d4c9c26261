package coach

import (
	"errors"
	"math"

	"game2048/core"
	"game2048/core/internal/wire"
)

// Both messages are rows of unsigned varints and bytes:
//
//	question  level, chance of a 4, then for each board its rows, columns and one exponent a cell
//	advice    for each board, the bits of its four values

// ErrMessage is the error of both decoders.
var ErrMessage = errors.New("coach message is damaged")

// maxTile is what a board full of the largest starting tiles merges into.
const maxTile = core.MaxStartTile + 6

// Encode returns the question as a message.
func (q Question) Encode() []byte {
	data := wire.Append(nil, uint64(q.Level), uint64(q.FourPercent))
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
	q := Question{Level: Level(in.Int(int(Strong))), FourPercent: in.Int(100)}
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
		for _, value := range advice.Values {
			data = wire.Append(data, uint64(math.Float32bits(value)))
		}
	}
	return data
}

// DecodeAdvice reads what EncodeAdvice wrote.
func DecodeAdvice(data []byte) (answer []Advice, err error) {
	for in := (wire.Reader{Rest: data}); len(in.Rest) > 0; {
		var advice Advice
		for d := range advice.Values {
			value := math.Float32frombits(uint32(in.Uint(math.MaxUint32)))
			if valid := value >= 0 && value <= 1 || value == Illegal; in.Failed || !valid {
				return nil, ErrMessage
			}
			advice.Values[d] = value
		}
		answer = append(answer, advice)
	}
	return answer, nil
}
