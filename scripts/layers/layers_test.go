// Package layers holds the imports to the one direction that docs/design.md gives.
package layers

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

// allowed lists what each package may import beside the light standard ones. A
// name that ends in "/..." stands for a folder and all under it, and a package
// without a line takes that of the nearest folder above it.
var allowed = map[string]string{
	".": "wasm",

	"core":                "core/internal/...",
	"core/internal":       "",
	"core/coretest":       "core",
	"core/exchange":       "core core/internal/...",
	"core/save":           "core core/internal/... core/exchange",
	"core/coach":          "core core/internal/...",
	"core/coach/training": "core core/coach/... golang.org/x/sys/cpu",
	"core/coach/...":      "core core/internal/... core/coach/... " + heavy,
	"core/reason":         "core",
	"core/review":         "core core/internal/... core/coach core/reason",
	"core/puzzle":         "core core/save",
	"core/lesson":         "core core/save core/puzzle",
	"core/drill":          "core core/save core/puzzle core/coach core/review",
	"core/save/savetest":  "core core/save",

	"ui/markup":       "",
	"ui/phrase":       "",
	"ui/host":         "",
	"ui/voice":        "",
	"ui/shape":        "unsafe",
	"ui/theme":        "core",
	"ui/input":        "core",
	"ui/work":         "ui/phrase",
	"ui/coachlink":    "core/coach",
	"ui/font":         "ui/font/... ui/shape",
	"ui/font/bake":    "ui/font/... github.com/hajimehoshi/bitmapfont/v3 golang.org/x/image/... " + heavy,
	"ui/font/charset": "",
	"ui/font/digits":  "",
	"ui/canvas":       "ui/font ui/shape github.com/hajimehoshi/ebiten/v2 image/...",
	"ui/labels":       "core core/save ui/font/charset",
	"ui/scene":        "core ui/font/charset ui/font/digits ui/markup ui/shape ui/theme",
	"ui/settings":     "core/coach core/save ui/host ui/phrase ui/theme",
	"ui/session":      "core core/save ui/settings",
	"ui/advisor":      pageCore + "ui/coachlink ui/session ui/settings",
	"ui/feel":         "core ui/host ui/scene ui/session ui/settings",
	"ui/words":        pageCore + "ui/coachlink ui/labels ui/phrase",
	"ui/form":         "core ui/input ui/markup ui/phrase ui/theme ui/words",
	"ui/door":         feature,
	"ui/poster":       feature,
	"ui/panels":       feature + "ui/labels ui/poster",
	"ui/review":       feature,
	"ui/learn":        feature + "ui/review",
	"ui/screen":       feature + "ui/advisor ui/feel ui/learn ui/poster ui/review ui/scene",
	"ui":              feature + "ui/advisor ui/feel ui/labels ui/learn ui/panels ui/review ui/scene ui/screen ui/voice",
	"ui/uitest":       feature + "ui core/save/savetest testing",

	"wasm":          "syscall/js core/save ui ui/host ui/input ui/markup ui/scene ui/session wasm/bridge wasm/stage",
	"wasm/bridge":   "syscall/js",
	"wasm/stage":    "syscall/js core ui/scene ui/shape wasm/bridge",
	"wasm/renderer": "syscall/js ui/canvas ui/shape wasm/bridge wasm/renderer/...",
	"wasm/worker":   "syscall/js core core/coach/... wasm/bridge runtime/...",
}

const (
	// light packages add little to the game's download. fmt, reflect and encoding/json are not among them.
	light = "bytes cmp embed encoding/ascii85 encoding/base64 errors hash/... iter maps math math/bits math/rand/v2 " +
		"slices strconv strings sync/... time unicode/... "
	heavy = "bufio compress/... encoding/binary fmt image/... io log os path/filepath runtime sort unsafe "

	// pageCore leaves out the coach's engine.
	pageCore = "core core/coach core/drill core/exchange core/lesson core/puzzle core/reason core/review core/save "
	feature  = pageCore + "ui/coachlink ui/door ui/form ui/host ui/input ui/markup ui/phrase ui/session ui/settings ui/theme ui/words ui/work "
)

// ruleFor finds the line of a package. Each folder of ui and wasm needs its own.
func ruleFor(pkg string) (rule string, found bool) {
	rule, found = allowed[pkg]
	for above := path.Dir(pkg); !found && strings.Contains(above, "/"); above = path.Dir(above) {
		rule, found = allowed[above+"/..."]
		if !found {
			rule, found = allowed[above]
		}
	}
	return rule, found
}

func permits(rule, imported string) bool {
	imported = strings.TrimPrefix(imported, "game2048/")
	return slices.ContainsFunc(strings.Fields(light+rule), func(name string) bool {
		folder, wide := strings.CutSuffix(name, "/...")
		return imported == folder || wide && strings.HasPrefix(imported, folder+"/")
	})
}

// faults reads the source itself, so that Go's test cache knows what the result depends on.
func faults(t *testing.T, project fs.FS) (found []string) {
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		switch {
		case err != nil:
			return err
		case entry.IsDir() && !slices.Contains([]string{".", "core", "ui", "wasm"}, top):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(project, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		rule, known := ruleFor(path.Dir(name))
		if !known {
			found = append(found, name+" has no rule")
		}
		for _, spec := range file.Imports {
			if imported, _ := strconv.Unquote(spec.Path.Value); !permits(rule, imported) {
				found = append(found, name+" imports "+imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestImportsRunOneWay(t *testing.T) {
	for _, fault := range faults(t, os.DirFS("../..")) {
		t.Error(fault)
	}
}

func TestAForbiddenImportIsFound(t *testing.T) {
	got := faults(t, fstest.MapFS{
		"ui/session/a.go": {Data: []byte(`package session; import ("time"; "fmt"; "game2048/ui/words")`)},
		"ui/new/a.go":     {Data: []byte(`package new`)},
	})
	want := []string{"ui/new/a.go has no rule", "ui/session/a.go imports fmt", "ui/session/a.go imports game2048/ui/words"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
