// Package layers holds the imports to the one direction that docs/design.md gives.
package layers

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// The first rule whose pattern matches a package lists what it may not import.
var rules = []struct{ pkg, barred string }{
	{`^game2048$`, `^game2048/(core|scripts)|^syscall/js$|ebiten`},
	{`^game2048/core$`, `^game2048/(core/[^i]|ui|wasm|scripts)|^(os|time|io|syscall/js|image|math/rand)|\.`},
	{`^game2048/core/`, `^game2048/(ui|wasm|scripts)|^(os|syscall/js)$|^github`},
	{`^game2048/ui/canvas$`, `^game2048/(ui$|core/|wasm|scripts)|^syscall/js$`},
	{`^game2048/ui/font/bake$`, `^game2048/(core|wasm|scripts)`},
	{`^game2048/ui$`, `^game2048/(ui/canvas|core/coach/|wasm|scripts)|^(os|syscall/js)$|^github`},
	{`^game2048/ui/`, `^game2048/(ui$|ui/canvas|core/|wasm|scripts)|^(os|syscall/js)$|^github`},
	{`^game2048/wasm/worker$`, `^game2048/(ui|wasm|core/save|scripts)|^github`},
	{`^game2048/wasm$`, `^game2048/(ui/canvas|core$|core/coach|scripts)|^github`},
}

func TestImportsRunOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".", "./core/...", "./ui/...", "./wasm/...")
	list.Dir, list.Env, list.Stderr = "../..", append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
packages:
	for line := range strings.Lines(string(output)) {
		names := strings.Fields(line)
		for _, rule := range rules {
			if !regexp.MustCompile(rule.pkg).MatchString(names[0]) {
				continue
			}
			barred := regexp.MustCompile(rule.barred)
			for _, imported := range names[1:] {
				if barred.MatchString(imported) {
					t.Errorf("%s imports %s", names[0], imported)
				}
			}
			continue packages
		}
		t.Errorf("%s has no rule", names[0])
	}
}
