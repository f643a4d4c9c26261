package browser

import (
	"os"
	"path/filepath"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Upload chooses a file with this content in a file input. The page reads it in its own time.
func (p *Page) Upload(selector string, content []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "upload")
	Check(p.t, os.WriteFile(path, content, 0o644))
	field := run(p, chromedp.Evaluate[*runtime.RemoteObject](Query(selector)))
	Call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: field.ObjectID})
}

// Download runs a step that saves a file, and returns the file's name and content.
func (p *Page) Download(step func()) (name string, content []byte) {
	p.t.Helper()
	dir := p.t.TempDir()
	CallBrowser(p, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, BrowserContextID: p.profile.id, DownloadPath: dir,
	})
	step()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(pollInterval) {
		entries, err := os.ReadDir(dir)
		Check(p.t, err)
		// An unfinished download is hidden or has a suffix.
		if len(entries) == 1 && entries[0].Name()[0] != '.' && filepath.Ext(entries[0].Name()) != ".crdownload" {
			content, err = os.ReadFile(filepath.Join(dir, entries[0].Name()))
			Check(p.t, err)
			return entries[0].Name(), content
		}
	}
	p.t.Fatalf("no file was downloaded")
	return "", nil
}
