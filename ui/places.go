package ui

import (
	"game2048/ui/door"
	"game2048/ui/panels"
	"game2048/ui/session"
)

// places holds the panels whose drafts outlive them.
type places struct {
	history  *panels.History
	room     *panels.Room
	practice *panels.Practice
	labels   *panels.Labels
	backup   *panels.Backup
}

func newPlaces(env door.Env, importData func([]byte)) places {
	return places{
		&panels.History{Env: env}, &panels.Room{Env: env}, &panels.Practice{Env: env},
		&panels.Labels{Env: env}, &panels.Backup{Env: env, Import: importData},
	}
}

// visit opens a place.
func (a *App) visit(place door.Place) {
	a.narrator.catchUp() // a game that has just opened closes the panels before this one, not after
	switch env := a.env; place {
	case door.Menu:
		env.Open(panels.Menu{Env: env})
	case door.Rules:
		env.Open(panels.Rules{Env: env})
	case door.Daily:
		env.Open(panels.NewDaily(env, env.Today()))
	case door.Day:
		env.Open(panels.NewDaily(env, env.Session.Game().Day()))
	case door.History:
		env.Open(a.places.history.FromTop())
	case door.Records:
		env.Open(panels.NewRecords(env, a.review.Records))
	case door.Practice:
		env.Open(a.places.practice.Resume())
	case door.Labels:
		env.Open(a.places.labels)
	case door.Share:
		env.Open(panels.Share{Env: env})
	case door.Backup:
		env.Open(a.places.backup)
	case door.Room:
		env.Open(a.places.room)
	case door.Settings:
		env.Open(panels.Settings{Env: env})
	case door.Help:
		env.Open(panels.Help{Env: env})
	case door.Learn:
		a.learn.Open()
	case door.Review:
		a.openReview()
	case door.Guide:
		a.toggleGuide()
	case door.Relearn:
		a.review.Relearn()
	}
}

func (a *App) openReview() {
	play := a.env.Session
	if play.Mode() == session.Exercising {
		a.env.Games.Leave()
	}
	if !a.coachAllowed() {
		return
	}
	if play.Replay() == nil {
		play.Watch(play.Game())
		a.narrator.catchUp()
	}
	a.review.Open()
}
