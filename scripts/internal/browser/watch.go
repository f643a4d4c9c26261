package browser

import (
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// watch fails the test on console errors, Go panics and requests to another origin.
func (p *Page) watch() {
	var watchers sync.WaitGroup
	messages, requests := chromedp.Console(p.tab), chromedp.Events(p.tab, network.RequestWillBeSent)
	watchers.Go(func() {
		for message, err := range messages {
			if err == nil && isError(message) && !p.expects(message) {
				p.t.Errorf("console %v %s", message, message.URL)
			}
		}
	})
	watchers.Go(func() {
		for event, err := range requests {
			if err == nil && strings.HasPrefix(event.Request.URL, "http") && !strings.HasPrefix(event.Request.URL, p.URL("/")) {
				p.t.Errorf("request to another origin: %s", event.Request.URL)
			}
		}
	})
	p.t.Cleanup(func() {
		p.close()
		watchers.Wait()
	})
}

// isError also counts the lines of a Go panic, which come as plain logs.
func isError(message chromedp.ConsoleMessage) bool {
	return message.Type == chromedp.ConsoleError || message.IsException() ||
		message.Type == chromedp.ConsoleLog && strings.Contains(message.URL, "wasm_exec")
}

func (p *Page) expects(message chromedp.ConsoleMessage) bool {
	return slices.ContainsFunc(p.options.Expect, func(part string) bool {
		return strings.Contains(message.Text+" "+message.URL, part)
	})
}
