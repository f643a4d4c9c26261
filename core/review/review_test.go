package review

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/coretest"
	"game2048/core/reason"
)

// cornering plays the likeliest move of a corner player to the end, from the first seed that lasts this long.
func cornering(moves int) *core.Game {
	for seed := uint64(0); ; seed++ {
		game := core.New(core.Default(), seed)
		for !game.Over() {
			_ = game.Move(reason.Likely(game.Now().Board)[0])
		}
		if game.Len() >= moves {
			return game
		}
	}
}

// chances are those of the move played and of every other legal move.
type chances struct{ played, others float32 }

// riskOf is a value to go with a chance: like the engine's, it tells apart chances that are close to 1.
func riskOf(chance float32) float32 { return float32(math.Pow(float64(1-chance), 0.75)) }

// A script is a coach whose answers are set by level and move. A move that is
// not listed is safe; one listed only at the quick level keeps that answer.
type script struct {
	game          *core.Game
	quick, strong map[int]chances
	target        func(move int) core.Tile
}

func (s script) answer(q coach.Question) (answer []coach.Advice) {
	for _, board := range q.Boards {
		move := 0
		for s.game.At(move).Board != board {
			move++
		}
		c, listed := s.strong[move]
		if !listed || q.Level == coach.Quick {
			c, listed = s.quick[move]
		}
		if !listed {
			c = chances{0.9999, 0.9999}
		}
		advice := coach.Advice{Target: q.Goal, Values: [4]float32{coach.Illegal, coach.Illegal, coach.Illegal, coach.Illegal}}
		for _, d := range reason.Likely(board) {
			advice.Values[d], advice.Chances[d] = riskOf(c.others), c.others
		}
		advice.Values[s.game.Direction(move)], advice.Chances[s.game.Direction(move)] = riskOf(c.played), c.played
		if s.target != nil {
			advice.Target = s.target(move)
		}
		if advice.Target == 0 {
			advice.Chances = [4]float32{}
		}
		answer = append(answer, advice)
	}
	return answer
}

func (s script) report(t testing.TB) *Report {
	t.Helper()
	r := NewReview(s.game)
	for q, more := r.Next(); more; q, more = r.Next() {
		before := r.Progress()
		if before >= 1 || r.Report() != nil {
			t.Fatal("the review was complete before its last answer")
		}
		r.Record(s.answer(q))
		if r.Progress() <= before {
			t.Fatalf("progress went from %v to %v", before, r.Progress())
		}
	}
	return r.Report()
}

// choice is the first move from this one on which there was a choice.
func choice(game *core.Game, move int) int {
	for len(reason.Likely(game.At(move).Board)) < 2 {
		move++
	}
	return move
}

func movesOf(faults []Fault) (moves []int) {
	for _, f := range faults {
		moves = append(moves, f.Move)
	}
	return moves
}

func TestGrades(t *testing.T) {
	for _, c := range []struct {
		name          string
		best, played  float32
		grade         Grade
		costly, right bool
	}{
		{"as good", 0.8, 0.8, Best, false, true},
		{"safe either way", 0.99999, 0.9999, Good, false, true},
		{"lost either way", 0.004, 0.001, Good, false, true},
		{"ten times a small risk", 0.999, 0.99, Slip, true, false},
		{"a few points", 0.8, 0.75, Inaccuracy, true, false},
		{"many points", 0.8, 0.65, Mistake, true, false},
		{"the game thrown", 0.8, 0, Blunder, true, false},
	} {
		advice := coach.Advice{Target: 11, Chances: [4]float32{c.best, c.played}, Values: [4]float32{riskOf(c.best), riskOf(c.played), coach.Illegal, coach.Illegal}}
		grade, costly, right := Judge(advice, core.Right), Costly(advice, core.Right), RightAnswers(advice)
		if grade != c.grade || costly != c.costly || right.Has(core.Right) != c.right || !right.Has(core.Up) || right.Has(core.Down) {
			t.Errorf("%s: grade %d, costly %v, right answers %b", c.name, grade, costly, right)
		}
	}
}

func TestNothingToJudge(t *testing.T) {
	if NewReview(core.New(core.Default(), 1)) != nil || NewReview(coretest.Play(core.New(coretest.Square(5), 1), 50)) != nil {
		t.Error("a game without moves or chances has a review")
	}
	report := script{game: cornering(100), target: func(int) core.Tile { return 0 }}.report(t)
	if report.Judged() || report.Story.Lost || len(report.Faults) > 0 || slices.Min(report.Graph) != NoChance {
		t.Errorf("without chances the report is %+v", report)
	}
}

func TestReviewWaitsForItsAnswerAndKeepsTheWholeLog(t *testing.T) {
	game := cornering(200)
	whole := game.Len()
	game.Seek(20)
	r := NewReview(game)
	q, _ := r.Next()
	r.Record(make([]coach.Advice, 1))
	if again, _ := r.Next(); !reflect.DeepEqual(again, q) || q.Goal != 11 || q.FourPercent != 10 || game.Cursor() != 20 {
		t.Fatal("the review moved on without its answer, or moved the game")
	}
	if report := (script{game: game}).report(t); report.Moves != whole || report.Accuracy != 100 || report.Story.Turn != NoTurn {
		t.Errorf("a faultless game has the report %+v", report)
	}
}

func TestTheStrongLevelHasTheLastWord(t *testing.T) {
	game := cornering(200)
	cleared, upheld := choice(game, 50), choice(game, 120)
	report := script{
		game:   game,
		quick:  map[int]chances{cleared: {0.5, 0.9}, upheld: {0.85, 0.9}},
		strong: map[int]chances{cleared: {0.9, 0.9}, upheld: {0.4, 0.9}},
	}.report(t)
	f, found := report.FaultAt(upheld)
	if len(report.Faults) != 1 || !found || f.Grade != Blunder || f.Chance != 40 || f.BetterChance != 90 || f.Better == f.Played || f.Right.Has(f.Played) {
		t.Errorf("faults are %+v", report.Faults)
	}
	if low := slices.Index(report.Graph, 40); low != upheld*len(report.Graph)/game.Len() {
		t.Errorf("the graph dips at point %d", low)
	}
}

func TestOneMoveForEachEpisode(t *testing.T) {
	game := cornering(250)
	slip, worst := choice(game, game.Len()-100), choice(game, game.Len()-12)
	quick := map[int]chances{slip: {0.99, 0.9995}}
	for move := game.Len() - 20; move < game.Len(); move++ {
		quick[move] = chances{0.5, 0.7}
	}
	quick[worst] = chances{0.2, 0.9}
	report := script{game: game, quick: quick}.report(t)
	if key := movesOf(report.KeyMoves()); !slices.Equal(key, []int{slip, worst}) || len(report.Faults) < 6 || report.Story.Turn != worst {
		t.Errorf("of %v, %v are singled out, and the turn is %d", movesOf(report.Faults), key, report.Story.Turn)
	}
}

func TestTheStoryWeighsLuck(t *testing.T) {
	game := cornering(150)
	turn := choice(game, game.Len()-20)
	for played, luck := range map[float32]int{0.9999: 100, 0.75: 75, 0.1: 10} {
		quick := map[int]chances{turn: {played, 0.9999}}
		for move := turn + 1; move < game.Len(); move++ {
			quick[move] = chances{0.05, 0.05}
		}
		story := script{game: game, quick: quick}.report(t).Story
		if !story.Lost || story.Fall != (Fall{Target: 11, From: turn, Chance: 99, Luck: luck}) || (story.Turn == turn) != (luck < 100) {
			t.Errorf("after a move to %v the story is %+v", played, story)
		}
	}
}

func TestTheStoryFindsTheCornerGivenUpForGood(t *testing.T) {
	start := core.Position{Board: coretest.Grid(". . . . / . . . . / . 4 . . / 1024 256 8 .")}
	for seed := uint64(0); ; seed++ {
		game, _ := core.NewAt(core.Default(), seed, start)
		_ = game.Move(core.Right)
		_ = game.Move(core.Up)
		coretest.Play(game, 1000)
		if game.Len() < 2*episode || (&Review{game: game}).lastInCorner() != 0 {
			continue
		}
		s := script{game: game, quick: map[int]chances{0: {0.99, 0.9995}, choice(game, game.Len()-15): {0.2, 0.9}}}
		if report := s.report(t); report.Story.Turn != 0 || !report.Story.ForGood || len(report.KeyMoves()) != 2 || report.Habits[Corner].Faults == 0 {
			t.Errorf("the report is %+v", report)
		}
		return
	}
}

func eventful(game *core.Game) script {
	s := script{game: game, quick: map[int]chances{}, target: func(move int) core.Tile { return core.Tile(11 + min(move/100, 1)) }}
	for move := 100; move < game.Len(); move++ {
		s.quick[move] = chances{0.5, 0.6}
	}
	return s
}

func TestEachStageHasItsAccuracy(t *testing.T) {
	game := cornering(250)
	report := eventful(game).report(t)
	first, second := report.Stages[0], report.Stages[1]
	if first != (Stage{11, 100, 100}) || second.Target != 12 || second.Moves != game.Len()-100 || second.Accuracy > report.Accuracy || report.Accuracy > 30 {
		t.Errorf("accuracy is %d, with stages %v", report.Accuracy, report.Stages)
	}
}

func TestAStageWithNothingToLoseIsNotRated(t *testing.T) {
	s := eventful(cornering(250))
	for move := range s.quick {
		s.quick[move] = chances{0.01, 0.01}
	}
	s.quick[choice(s.game, 50)] = chances{0.5, 0.9}
	if report := s.report(t); report.Stages[1].Target != 0 || report.Accuracy != report.Stages[0].Accuracy {
		t.Errorf("accuracy is %d, with stages %v", report.Accuracy, report.Stages)
	}
}

func TestOnASmallBoardOnlyTheChanceMakesASlip(t *testing.T) {
	game := coretest.Play(core.New(coretest.Square(3), 1), 30)
	harmful := choice(game, 2)
	costly := choice(game, harmful+1)
	report := script{game: game, quick: map[int]chances{harmful: {0.995, 0.9999}, costly: {0.5, 0.52}}}.report(t)
	if !slices.Equal(movesOf(report.Faults), []int{costly}) {
		t.Errorf("faults are %+v", report.Faults)
	}
}

func TestAReportIsKeptWhole(t *testing.T) {
	game := cornering(250)
	report := eventful(game).report(t)
	data := report.Encode()
	if got, err := DecodeReport(data, game); err != nil || !reflect.DeepEqual(got, report) || len(report.Faults) < 30 || len(data) > 2000 {
		t.Errorf("%d bytes came back as %+v, %v", len(data), got, err)
	}
	if got, err := DecodeSummary(report.Summary.Encode()); err != nil || got != report.Summary {
		t.Errorf("the summary came back as %+v, %v", got, err)
	}
	for cut := range data {
		if _, err := DecodeReport(data[:cut], game); err == nil {
			t.Fatalf("the first %d bytes were accepted", cut)
		}
	}
	if _, err := DecodeReport(append([]byte{version + 1}, data[1:]...), game); err == nil {
		t.Error("another version was accepted")
	}
	game.Seek(200)
	if _, err := DecodeReport(data, game.Played()); err == nil {
		t.Error("the report of another game was accepted")
	}
}

func FuzzDecodeReport(f *testing.F) {
	game := cornering(120)
	f.Add(eventful(game).report(f).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		report, err := DecodeReport(data, game)
		if err != nil {
			return
		}
		for _, fault := range report.Faults {
			fault.Reason(game)
		}
		if again, err := DecodeReport(report.Encode(), game); err != nil || !reflect.DeepEqual(again, report) {
			t.Errorf("%+v came back as %+v, %v", report, again, err)
		}
	})
}

func TestCostliestHabit(t *testing.T) {
	games := []Summary{
		{Habits: [Habits]Toll{NoHabit: {50, 500}, Corner: {1, 20}, Order: {9, 30}}},
		{Habits: [Habits]Toll{Corner: {2, 20}}},
	}
	if habit, faults := Costliest(games); habit != Corner || faults != 3 {
		t.Errorf("got %v with %d faults", habit, faults)
	}
	if habit, _ := Costliest(nil); habit != NoHabit {
		t.Errorf("no games have the habit %v", habit)
	}
	for kind := reason.OnlyMove + 1; kind < reason.Kinds; kind++ {
		if HabitOf(kind) == NoHabit {
			t.Errorf("%v has no habit", kind)
		}
	}
}
