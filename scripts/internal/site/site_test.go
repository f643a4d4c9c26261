package site

import (
	"bytes"
	"compress/gzip"
	"image/png"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestOnlyAChangedFileAndThoseThatNameItAreRenamed(t *testing.T) {
	sources := Sources{"index.html": []byte(`<link href="game.wasm">`), "game.wasm": []byte("old")}
	before := sources.Assemble()
	sources["game.wasm"] = []byte("new")
	after := sources.Assemble()

	var renamed []string
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if _, kept := before[name]; !kept {
			renamed = append(renamed, name)
		}
	}
	const newGame = "game.11507a0e2f5e.wasm" // the SHA-256 of "new" begins so
	if len(renamed) != 2 || !strings.HasPrefix(renamed[0], "files.") || renamed[1] != newGame {
		t.Errorf("renamed %v, want the script that holds the version, and %s", renamed, newGame)
	}
	if page := string(after["index.html"]); page != `<link href="`+newGame+`">` {
		t.Errorf("the page is %s", page)
	}
	if bytes.Equal(before["sw.js"], after["sw.js"]) {
		t.Error("the service worker is the same, so no browser would update")
	}
}

// published is the content of the file whose name begins so.
func published(s Site, prefix string) string {
	for name, content := range s {
		if strings.HasPrefix(name, prefix) {
			return string(content)
		}
	}
	return ""
}

func TestStylesAreJoinedInOrderWithoutThePlaceholders(t *testing.T) {
	built := Sources{"panel.css": []byte("c{}"), "board.css": []byte("a{}"), "loader.css": []byte("b{}")}.Assemble()
	if style := published(built, "style."); !strings.HasPrefix(style, "a{}c{}:root") {
		t.Errorf("the stylesheet is %s", style)
	}
}

func TestWeightsAreListedByNameAndNotPrecached(t *testing.T) {
	built := Sources{"weights/3x3.bin": []byte("new")}.Assemble()
	const address = "weights-3x3.11507a0e2f5e.bin"
	if script := published(built, "files."); !strings.Contains(script, `"weights":{"3x3":{"url":"`+address+`","size":3,`) {
		t.Errorf("the scripts are told %s", script)
	}
	if string(built[address]) != "new" || bytes.Contains(built["sw.js"], []byte(address)) {
		t.Errorf("want %s hosted and left out of %s", address, built["sw.js"])
	}
}

func TestThePreviewGetsTheSitesAddress(t *testing.T) {
	for address, want := range map[string]string{
		"https://example.org/2048": `"https://example.org/2048/preview.png"`,
		"https://example.org/a&b/": `"https://example.org/a&amp;b/preview.png"`,
		"example.org/2048":         "",
	} {
		sources := Sources{"index.html": []byte(`"preview.png"`)}
		err := sources.Locate(address)
		if got := string(sources.Assemble()["index.html"]); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("at %s the page says %s (error: %v)", address, got, err)
		}
	}
}

func TestWriteReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "dist")
	must(t, Site{"index.html": nil, "old.js": nil}.Write(dir))
	must(t, os.WriteFile(filepath.Join(dir, "CNAME"), nil, 0o644))
	must(t, Site{"index.html": nil, "new.js": nil}.Write(dir))
	if got, want := list(t, dir), []string{inventory, "CNAME", "index.html", "new.js"}; !slices.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestWriteRefusesSomeoneElsesFolder(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "thesis.txt"), nil, 0o644))
	if err := (Site{"index.html": nil}).Write(dir); err == nil {
		t.Error("no error")
	}
	if got := list(t, dir); !slices.Equal(got, []string{"thesis.txt"}) {
		t.Errorf("the folder holds %v", got)
	}
}

func TestHandlerGzipsOnRequest(t *testing.T) {
	handler := Site{"index.html": []byte("page"), "game.wasm": []byte("program")}.Handler()
	get := func(path, encoding string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequest("GET", path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", encoding)
		handler.ServeHTTP(response, request)
		return response
	}
	if got := get("/", "").Body.String(); got != "page" {
		t.Errorf("the folder answers %q", got)
	}
	if got := get("/missing", "").Code; got != http.StatusNotFound {
		t.Errorf("a missing file answers %d", got)
	}
	response := get("/game.wasm", "br, gzip")
	unzipped, err := gzip.NewReader(response.Body)
	must(t, err)
	program, err := io.ReadAll(unzipped)
	must(t, err)
	if kind := response.Header().Get("Content-Type"); string(program) != "program" || kind != "application/wasm" {
		t.Errorf("got %q as %s", program, kind)
	}
}

func TestMaskableIconKeepsItsArtworkInTheSafeCircle(t *testing.T) {
	icon, err := png.Decode(bytes.NewReader(pictures()["icon-maskable.png"]))
	must(t, err)
	side := icon.Bounds().Dx()
	for y := range side {
		for x := range side {
			dx, dy, radius := x-side/2, y-side/2, side*2/5
			if dx*dx+dy*dy > radius*radius && icon.At(x, y) != icon.At(0, 0) {
				t.Fatalf("pixel %d,%d is not the background", x, y)
			}
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func list(t *testing.T, dir string) (names []string) {
	entries, err := os.ReadDir(dir)
	must(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}
