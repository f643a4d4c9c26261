package main

import (
	"encoding/json"
	"time"

	"game2048/core"
	"game2048/scripts/internal/browser"
)

type object = map[string]any

// A command is one of W3C WebDriver's, by its path there and its name in
// Firefox's Marionette, which takes the same parameters.
type command struct{ path, marionette string }

var (
	navigate   = command{"/url", "Navigate"}
	execute    = command{"/execute/sync", "ExecuteScript"}
	perform    = command{"/actions", "PerformActions"}
	screenshot = command{"/screenshot", "TakeScreenshot"}
)

// A session is a running browser.
type session struct {
	t       browser.T
	version string
	send    func(command, object) (json.RawMessage, error)
}

// opened is the answer to a new session.
type opened struct {
	SessionID    string
	Capabilities struct{ BrowserVersion string }
}

func (s *session) do(c command, params object) json.RawMessage {
	value, err := s.send(c, params)
	if err != nil {
		s.t.Fatalf("%s: %v", c.marionette, err)
	}
	return value
}

func decode[V any](s *session, raw json.RawMessage) (value V) {
	browser.Check(s.t, json.Unmarshal(raw, &value))
	return value
}

func evaluate[V any](s *session, expression string) V {
	return decode[V](s, s.do(execute, object{"script": "return (" + expression + ")", "args": []any{}}))
}

// eventually reports whether a condition comes true within a minute.
func eventually(condition func() bool) bool {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if condition() {
			return true
		}
	}
	return false
}

func (s *session) waitFor(what, condition string) {
	if !eventually(func() bool { return evaluate[bool](s, "!!("+condition+")") }) {
		s.t.Fatalf("%s: waited in vain, and the page shows %+v", what, evaluate[browser.Mirror](s, browser.MirrorScript))
	}
}

func (s *session) act(device string, actions ...object) {
	s.do(perform, object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (s *session) press(d core.Direction) {
	arrow := [...]string{core.Up: "\ue013", core.Right: "\ue014", core.Down: "\ue015", core.Left: "\ue012"}[d]
	s.act("key", object{"type": "keyDown", "value": arrow}, object{"type": "keyUp", "value": arrow})
}

// drag presses the mouse on an element and lets go so far to the right; 0 is a click.
func (s *session) drag(selector string, dx int) {
	element := evaluate[json.RawMessage](s, browser.Query(selector))
	s.act("pointer",
		object{"type": "pointerMove", "origin": element, "x": 0, "y": 0}, object{"type": "pointerDown", "button": 0},
		object{"type": "pointerMove", "origin": element, "x": dx, "y": 0}, object{"type": "pointerUp", "button": 0})
}
