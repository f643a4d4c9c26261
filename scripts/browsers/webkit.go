package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"strings"

	"game2048/scripts/internal/browser"
)

// startWebKit speaks W3C WebDriver to the driver of WebKitGTK's MiniBrowser.
func startWebKit(t browser.T) *session {
	port := freePort(t)
	connection := startOnScreen(t, exec.Command("WebKitWebDriver", fmt.Sprint("--port=", port)), port)
	address := fmt.Sprintf("http://%s/session", connection.RemoteAddr())
	s := &session{t: t, send: func(c command, params object) (json.RawMessage, error) {
		if params == nil {
			return request(http.MethodGet, address+c.path, http.NoBody)
		}
		return request(http.MethodPost, address+c.path, strings.NewReader(browser.Quote(params)))
	}}
	answer := decode[opened](s, s.do(command{"", "NewSession"}, object{"capabilities": object{}}))
	s.version = answer.Capabilities.BrowserVersion
	address += "/" + answer.SessionID
	t.Cleanup(func() { request(http.MethodDelete, address, http.NoBody) })
	return s
}

func request(method, address string, body io.Reader) (json.RawMessage, error) {
	call, err := http.NewRequest(method, address, body)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(call)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode == http.StatusOK {
		return answer.Value, err
	}
	return nil, fmt.Errorf("%s: %s", response.Status, answer.Value)
}
