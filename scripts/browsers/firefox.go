package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"

	"game2048/scripts/internal/browser"
)

// startFirefox speaks Marionette to the browser itself, as Debian has no geckodriver.
func startFirefox(t browser.T) *session {
	profile, port := t.TempDir(), freePort(t)
	preferences := fmt.Appendf(nil, `user_pref("marionette.port", %d); user_pref("webgl.force-enabled", true);`, port)
	browser.Check(t, os.WriteFile(filepath.Join(profile, "user.js"), preferences, 0o644))
	connection := startOnScreen(t, exec.Command("firefox-esr", "--marionette", "--no-remote", "--profile", profile), port)
	m := marionette{bufio.NewReader(connection), connection}
	browser.Check(t, m.receive(new(any))) // a greeting

	s := &session{t: t, send: func(c command, params object) (json.RawMessage, error) {
		all := object{"full": false} // makes a screenshot show the viewport
		maps.Copy(all, params)
		var result struct{ Value json.RawMessage }
		err := m.call("WebDriver:"+c.marionette, all, &result)
		return result.Value, err
	}}
	var answer opened
	browser.Check(t, m.call("WebDriver:NewSession", object{}, &answer))
	s.version = answer.Capabilities.BrowserVersion
	return s
}

// Marionette's messages are JSON after their length and a colon. A call is
// [0, id, name, parameters] and its answer [1, id, error, result].
type marionette struct {
	in  *bufio.Reader
	out io.Writer
}

func (m marionette) call(name string, params object, result any) error {
	message := browser.Quote([]any{0, 1, name, params})
	if _, err := fmt.Fprintf(m.out, "%d:%s", len(message), message); err != nil {
		return err
	}
	var failure object
	if err := m.receive(&[]any{nil, nil, &failure, result}); err != nil || failure == nil {
		return err
	}
	return fmt.Errorf("%v: %v", failure["error"], failure["message"])
}

func (m marionette) receive(into any) error {
	var length int64
	if _, err := fmt.Fscanf(m.in, "%d:", &length); err != nil {
		return err
	}
	return json.NewDecoder(io.LimitReader(m.in, length)).Decode(into)
}
