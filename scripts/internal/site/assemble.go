package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

// A Site is the files to host, by name. They all lie in one folder.
type Site map[string][]byte

// A file is what the site's scripts know about a published source.
type file struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
	Hash []byte `json:"hash"` // SHA-256
}

// placeholderStyle goes into the page itself, so that the first response can be painted.
const placeholderStyle = "loader.css"

// Assemble names each source after its content and points the sources that
// quote its plain name at the new one. Only the page, the service worker and the
// licences keep their names.
func (s Sources) Assemble() Site {
	a := assembly{site: Site{"LICENSES.txt": s["LICENSES.txt"]}, published: map[string]file{}}
	build := map[string]any{
		"version": s.version(),
		"worker":  a.publish("worker.wasm", s["worker.wasm"]),
		"weights": a.publish("weights.bin", s["weights.bin"]),
	}
	var precached []file
	for _, name := range slices.Concat(s.ending(".png"), s.ending(".css"), []string{"game.wasm", "wasm_exec.js"}) {
		if name != placeholderStyle {
			precached = append(precached, a.publish(name, s[name]))
		}
	}
	build["game"] = a.published["game.wasm"]
	precached = append(precached, a.publish("files.js", declare("build", build, s["files.js"])))
	for _, name := range []string{"manifest.json", "loader.js", "coach.js"} {
		precached = append(precached, a.publish(name, a.link(s[name])))
	}
	a.site["index.html"] = bytes.Replace(a.link(s["index.html"]), []byte(`<link rel="stylesheet" href="`+placeholderStyle+`">`),
		fmt.Appendf(nil, "<style>\n%s</style>", s[placeholderStyle]), 1)
	page := describe("./", a.site["index.html"])
	a.site["sw.js"] = declare("page", page, declare("precached", precached, a.link(s["sw.js"])))
	return a.site
}

// ending lists the names with this suffix, in order.
func (s Sources) ending(suffix string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(name string) bool { return !strings.HasSuffix(name, suffix) })
}

// version changes whenever any source does.
func (s Sources) version() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write(s[name])
	}
	return shortHash(hash.Sum(nil))
}

type assembly struct {
	site      Site
	published map[string]file // by plain name
}

func (a assembly) publish(name string, content []byte) file {
	f, extension := describe("", content), path.Ext(name)
	f.URL = strings.TrimSuffix(name, extension) + "." + shortHash(f.Hash) + extension
	a.site[f.URL], a.published[name] = content, f
	return f
}

// link renames what text quotes of the files published so far.
func (a assembly) link(text []byte) []byte {
	for name, f := range a.published {
		text = bytes.ReplaceAll(text, []byte(strconv.Quote(name)), []byte(strconv.Quote(f.URL)))
	}
	return text
}

func describe(url string, content []byte) file {
	hash := sha256.Sum256(content)
	return file{URL: url, Size: len(content), Hash: hash[:]}
}

func shortHash(hash []byte) string { return fmt.Sprintf("%x", hash[:6]) }

// declare puts a constant in front of a script.
func declare(name string, value any, script []byte) []byte {
	literal, _ := json.Marshal(value) // strings, numbers and bytes cannot fail
	return fmt.Appendf(nil, "const %s = %s;\n%s", name, literal, script)
}
