// Package site builds the static site, writes it to a folder and serves it.
package site

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// Sources are the ingredients of the site, by the plain names under which they
// refer to each other.
type Sources map[string][]byte

// programs are the packages that run in the browser.
var programs = map[string]string{
	"game.wasm":     "game2048",
	"renderer.wasm": "game2048/wasm/renderer",
	"worker.wasm":   "game2048/wasm/worker",
}

// copied are the files that are taken as they are, and what goes before their plain names.
var copied = []struct{ pattern, prefix string }{
	{"index.html", ""},
	{"wasm/static/*", ""},
	{"ui/font/LICENSES.txt", ""},
	{"wasm/worker/weights/*.bin", "weights/"},
}

// Gather compiles the programs, draws the pictures and reads every other source
// of the module around the working directory.
func Gather() (Sources, error) {
	root, err := Root()
	if err != nil {
		return nil, err
	}
	sources := pictures()
	for _, files := range copied {
		if err := sources.read(os.DirFS(root), files.pattern, files.prefix); err != nil {
			return nil, err
		}
	}
	sources["wasm_exec.js"], err = Runtime()
	if err != nil {
		return nil, err
	}
	for name, pkg := range programs {
		sources[name], err = Compile(pkg)
		if err != nil {
			return nil, err
		}
	}
	return sources, nil
}

func (s Sources) read(module fs.FS, pattern, prefix string) error {
	names, err := fs.Glob(module, pattern)
	if err != nil || len(names) == 0 {
		return cmp.Or(err, fmt.Errorf("no file matches %s", pattern))
	}
	for _, name := range names {
		s[prefix+path.Base(name)], err = fs.ReadFile(module, name)
		if err != nil {
			return err
		}
	}
	return nil
}

// Root is the folder of the module around the working directory.
func Root() (string, error) {
	goMod, err := goTool(nil, "env", "GOMOD")
	return filepath.Dir(goMod), err
}

// Runtime is wasm_exec.js, which must come from the Go that compiles the programs.
func Runtime() ([]byte, error) {
	goRoot, err := goTool(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
}

// hotPackages alone are compiled with inlining. Doing without it elsewhere makes
// a program about a tenth smaller gzipped.
var hotPackages = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/goarch", "math", "math/bits", "sync/...", "image/...",
	"github.com/hajimehoshi/ebiten/...", "game2048/core", "game2048/core/coach/...", "game2048/wasm/worker",
	"game2048/ui/scene", "game2048/ui/shape", "game2048/ui/canvas", "game2048/ui/font/...",
}

// Compile builds a package for the browser. The result holds no path, time or
// commit, so an unchanged program keeps its name and is not downloaded again.
func Compile(pkg string, linkerFlags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "game2048-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "program.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w " + strings.Join(linkerFlags, " "), "-o", program}
	args = append(args, "-gcflags=all=-l")
	for _, hot := range hotPackages {
		args = append(args, "-gcflags="+hot+"=")
	}
	if _, err := goTool([]string{"GOOS=js", "GOARCH=wasm"}, append(args, pkg)...); err != nil {
		return nil, err
	}
	linked, err := os.ReadFile(program)
	if err != nil {
		return nil, err
	}
	return joinSegments(linked)
}

func goTool(env []string, args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(output)), nil
}
