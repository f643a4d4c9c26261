// Package browser drives the built site in real Chromium, for the tests and the benchmark.
//
//	p := browser.Open(t, "#seed=7")
//	p.Press("ArrowLeft", "Ctrl+z")
//	if p.Mirror().Moves != 0 { ... }
//
// Whatever goes wrong fails the test: a command, a wait, an error on the
// console, a request to another origin.
package browser

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// T is the part of *testing.T that this package needs.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
	TempDir() string
}

// Check ends the test on an error.
func Check(t T, err error) {
	if t.Helper(); err != nil {
		t.Fatalf("%v", err)
	}
}

// launch starts the browser named by $CHROME, or else the one found in the usual
// places. Chromedp turns the sandbox off only for root, who cannot use it.
func launch(extra ...chromedp.ExecAllocatorOption) (context.Context, error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], extra, []chromedp.ExecAllocatorOption{
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	if path := os.Getenv("CHROME"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	// Cancelling the browser's own context, as chromedp.Cancel does, frees both.
	allocator, _ := chromedp.NewExecAllocator(context.Background(), options...)
	process, _ := chromedp.NewContext(allocator)
	if err := chromedp.Do(process); err != nil {
		return nil, fmt.Errorf("cannot start a browser: install Chromium or Google Chrome "+
			"(scripts/test.sh does on Debian and Ubuntu), or set CHROME to its path: %w", err)
	}
	return process, nil
}

var (
	sharedProcess context.Context
	launchShared  = sync.OnceValue(func() (err error) {
		sharedProcess, err = launch()
		return err
	})
)

// Shutdown closes the browser that pages share. Call it once, when all are done.
func Shutdown() {
	if sharedProcess != nil {
		chromedp.Cancel(sharedProcess)
	}
}

// A profile holds tabs that share storage with each other and with no one else.
type profile struct {
	process context.Context
	id      cdp.BrowserContextID // empty for the process's own profile
}

func (o Options) newProfile(t T) profile {
	t.Helper()
	if o.OwnProcess || o.ForcedScale != 0 {
		process, err := launch(chromedp.Flag("force-device-scale-factor", fmt.Sprint(cmp.Or(o.ForcedScale, 1))))
		Check(t, err)
		t.Cleanup(func() { chromedp.Cancel(process) })
		return profile{process: process}
	}
	Check(t, launchShared())
	private, err := chromedp.CallBrowser(sharedProcess, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	Check(t, err)
	t.Cleanup(func() {
		chromedp.CallBrowser(sharedProcess, target.DisposeBrowserContext, target.DisposeBrowserContextParams(private))
	})
	return profile{sharedProcess, private.BrowserContextID}
}
