package browser

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// executable is the browser named by $CHROME, or else Google Chrome, or else ""
// for chromedp to look. That would take `chromium` first, which does not start
// on Ubuntu: it is a snap or, on GitHub's runners, a build that AppArmor stops.
func executable() string {
	chrome, _ := exec.LookPath("google-chrome")
	return cmp.Or(os.Getenv("CHROME"), chrome)
}

// launch starts a browser that reaches only loopback. As it opens nothing but
// the tests' own pages, it does without the sandbox, which most containers refuse.
func launch(extra ...chromedp.ExecAllocatorOption) (context.Context, error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], extra, []chromedp.ExecAllocatorOption{
		chromedp.NoSandbox,
		chromedp.StartTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	if path := executable(); path != "" {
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
// It has either a folder and a process of its own, or an id in the shared process.
type profile struct {
	process context.Context
	folder  string
	id      cdp.BrowserContextID
}

func (o Options) newProfile(t T) profile {
	t.Helper()
	if o.OwnProcess || o.ForcedScale != 0 {
		return o.openProfile(t, newFolder(t))
	}
	Check(t, launchShared())
	private, err := chromedp.CallBrowser(sharedProcess, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	Check(t, err)
	t.Cleanup(func() {
		chromedp.CallBrowser(sharedProcess, target.DisposeBrowserContext, target.DisposeBrowserContextParams(private))
	})
	return profile{process: sharedProcess, id: private.BrowserContextID}
}

// newFolder is like TempDir, but lets a closed browser's last processes finish writing.
func newFolder(t T) string {
	folder, err := os.MkdirTemp("", "game2048-profile")
	Check(t, err)
	t.Cleanup(func() {
		for deadline := time.Now().Add(patience); os.RemoveAll(folder) != nil && time.Now().Before(deadline); {
			time.Sleep(pollInterval)
		}
	})
	return folder
}

func (o Options) openProfile(t T, folder string) profile {
	t.Helper()
	process, err := launch(chromedp.UserDataDir(folder),
		chromedp.Flag("force-device-scale-factor", fmt.Sprint(cmp.Or(o.ForcedScale, 1))))
	Check(t, err)
	t.Cleanup(func() { chromedp.Cancel(process) })
	return profile{process: process, folder: folder}
}

// KillBrowser kills every process of the page's browser, which leaves it no time
// to write anything. It then starts the browser again on the same profile, and
// returns a blank tab there. The page must have been opened with OwnProcess.
func (p *Page) KillBrowser() *Page {
	p.t.Helper()
	if p.profile.folder == "" {
		p.t.Fatalf("only a page with OwnProcess can kill its browser")
	}
	for _, info := range CallBrowser(p, systeminfo.GetProcessInfo, cdp.Empty{}).ProcessInfo {
		process, err := os.FindProcess(int(info.ID))
		if err == nil && info.ID > 0 { // one that is still starting has no id
			process.Kill() // fails only if it has ended by itself
		}
	}
	chromedp.FromContext(p.profile.process).Allocator.Wait()
	return p.options.newTab(p.t, p.options.openProfile(p.t, p.profile.folder))
}
