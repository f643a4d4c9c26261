package ui

import (
	"game2048/ui/door"
	"game2048/ui/voice"
)

// consultCoach asks the first of the questions that wait, if the coach is free.
func (a *App) consultCoach() {
	if !a.coach.Free() {
		return
	}
	request := a.advisor.Request(a.env.Host.Now())
	if asker, asks := a.env.Session.Exercise().(door.Asker); asks && request.Answer == nil {
		request = asker.Request()
	}
	if request.Answer == nil {
		request = a.review.Request()
	}
	a.coach.Ask(request)
}

// CoachLoading reports how much of what the worker needs has arrived.
func (a *App) CoachLoading(share float64) {
	before, wasLoading := a.coach.Loading()
	a.coach.Progress(share)
	if !wasLoading || int(before*100) != int(share*100) {
		a.react(func() {})
	}
}

// CoachReported takes a word from the worker.
func (a *App) CoachReported(word string) { a.react(func() { a.loseCoachOn(a.coach.Report(word)) }) }

// CoachAnswered takes the worker's answer.
func (a *App) CoachAnswered(data []byte) {
	a.react(func() {
		a.env.Keeper.Follow()
		a.loseCoachOn(a.coach.Receive(data))
	})
}

// loseCoachOn takes an error from the link, if any. It stops whatever was
// waiting for the coach, and offers to begin that again.
func (a *App) loseCoachOn(err error) {
	if err == nil {
		return
	}
	retries := []func(){a.advisor.Abandon(), a.review.Abandon()}
	if asker, asks := a.env.Session.Exercise().(door.Asker); asks {
		retries = append(retries, asker.Abandon())
	}
	a.shell.voice.Complain(voice.Complaint{Text: a.env.Form().Explain(err), Retry: func() {
		a.shell.Complain("")
		for _, retry := range retries {
			retry()
		}
	}})
}
