package ui

import (
	"strconv"
	"time"

	"game2048/core"
	"game2048/core/coach"
	"game2048/core/save"
	"game2048/ui/scene"
)

// A replay is a copy of a game to look through. Nothing in it is stored.
type replay struct {
	save.Record
	marks     []scene.Mark
	review    *coach.Review // nil until asked for
	reviewing bool
}

// watch opens a game in replay, at its last move.
func (a *App) watch(r *save.Record) {
	const firstMark = 5 // 32: smaller tiles come too close together
	a.stopClock()
	game := r.Game.Played()
	a.replay, a.mode, a.panels = &replay{Record: save.Record{Entry: r.Entry, Game: game}}, replayPaused, nil
	for tile := max(firstMark, game.Start().Board.Top()+1); tile <= game.Now().Board.Top(); tile++ {
		a.replay.marks = append(a.replay.marks, scene.Mark{At: game.Reached(tile), Tile: tile})
	}
	a.animate(scene.Deal, core.Step{})
	a.announce(a.say("Replay: %s, %d moves.", a.gameName(r.Ref), game.Len()))
}

func (a *App) watchFromStart(r *save.Record) {
	a.watch(r)
	a.replay.Game.Seek(0)
}

func (a *App) closeReplay() {
	if !playable(a.game.Ref) {
		a.resumeOrDeal(playable)
	} else {
		a.mode, a.replay = manual, nil
		a.animate(scene.Deal, core.Step{})
	}
	a.announce(a.say("Back to your game."))
}

func (a *App) seek(move int) {
	a.replay.Game.Seek(move)
	a.mode, a.motion.Kind = replayPaused, scene.Still
}

func (a *App) scrub(value string) {
	if move, err := strconv.Atoi(value); err == nil {
		a.seek(move)
	}
}

func (a *App) startReplay() {
	if !a.canRedo() {
		a.seek(0)
	}
	a.mode, a.nextStep = replayRunning, a.host.Now().Add(a.pace().interval)
}

// runReplay shows the next move or, at the top pace, the next frame's worth.
func (a *App) runReplay() {
	const frame, perFrame = 16 * time.Millisecond, 8
	game := a.replay.Game
	if a.pace().interval == 0 {
		game.Seek(game.Cursor() + perFrame)
		a.motion.Kind, a.nextStep = scene.Still, a.host.Now().Add(frame)
	} else if a.canRedo() {
		a.animate(scene.Slide, game.Step(game.Cursor()))
		game.Seek(game.Cursor() + 1)
		a.stepped()
	}
	if !a.canRedo() {
		a.mode = replayPaused
		a.announce(a.say("End of the replay.") + " " + a.ending())
	}
}

// playOn forks a practice game from the replay's position.
func (a *App) playOn() {
	if !a.coachBarred(&a.replay.Entry) {
		a.practise(a.replay.Rules, a.replay.Game.Now())
	}
}

// playSameSeed begins the replayed game again, with the same luck.
func (a *App) playSameSeed() {
	if a.coachBarred(&a.replay.Entry) {
		return
	}
	game := a.replay.Game
	again, _ := core.NewAt(game.Rules(), game.Seed(), game.Start()) // this start has begun a game before
	a.beginPractice(again)
}
