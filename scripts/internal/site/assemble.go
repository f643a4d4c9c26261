package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"net/url"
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

const (
	// placeholderStyle goes into the page itself, so that the first response can be painted.
	placeholderStyle = "loader.css"
	// styleEnd is a property in the stylesheet's last rule, by which the loader knows that it has it all.
	styleEnd = "--stylesheet-end"
	// preview is the picture of a link to the site.
	preview = "preview.png"
)

// Assemble names each source after its content and points the sources that
// quote its plain name at the new one. Only the page, the service worker, the
// preview and the licences keep their names.
func (s Sources) Assemble() Site {
	a := assembly{site: Site{"LICENSES.txt": s["LICENSES.txt"], preview: s[preview]}, published: map[string]file{}}
	weights := map[string]file{}
	for _, name := range s.ending(".bin") {
		weights[strings.TrimSuffix(path.Base(name), ".bin")] = a.publish(name, s[name])
	}
	build := map[string]any{
		"version":  s.version(),
		"game":     a.precache("game.wasm", s["game.wasm"]),
		"renderer": a.precache("renderer.wasm", s["renderer.wasm"]),
		"style":    a.precache("style.css", s.stylesheet()),
		"styleEnd": styleEnd,
		"worker":   a.publish("worker.wasm", s["worker.wasm"]),
		"weights":  weights,
	}
	for _, name := range s.ending(".png") {
		if strings.HasPrefix(name, "icon-") {
			a.publish(name, s[name])
		}
	}
	a.precache(favicon, s[favicon])
	a.precache("files.js", declare("build", build, s["files.js"]))
	for _, name := range []string{"wasm_exec.js", "manifest.json", "placeholder.js", "loader.js", "coach.js"} {
		a.precache(name, a.link(s[name]))
	}
	a.site["index.html"] = bytes.Replace(a.link(s["index.html"]), []byte(`<link rel="stylesheet" href="`+placeholderStyle+`">`),
		fmt.Appendf(nil, "<style>\n%s</style>", s[placeholderStyle]), 1)
	page := describe("./", a.site["index.html"])
	a.site["sw.js"] = declare("page", page, declare("precached", a.precached, a.link(s["sw.js"])))
	return a.site
}

// Locate tells the page the address that it will have. Most apps show a link's
// picture only if the page gives its whole address.
func (s Sources) Locate(address string) error {
	folder, err := url.Parse(address)
	if err != nil || folder.Host == "" || folder.Scheme != "https" && folder.Scheme != "http" {
		return fmt.Errorf("%q is not an address such as https://example.org/2048/", address)
	}
	whole := html.EscapeString(folder.JoinPath(preview).String())
	s["index.html"] = bytes.ReplaceAll(s["index.html"], []byte(`"`+preview+`"`), []byte(`"`+whole+`"`))
	return nil
}

// stylesheet joins the game's styles in the order of their names.
func (s Sources) stylesheet() []byte {
	var joined []byte
	for _, name := range s.ending(".css") {
		if name != placeholderStyle {
			joined = append(joined, s[name]...)
		}
	}
	return fmt.Appendf(joined, ":root { %s: 1; }\n", styleEnd)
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
	precached []file          // what the service worker keeps as one version
}

func (a *assembly) publish(name string, content []byte) file {
	f, extension := describe("", content), path.Ext(name)
	f.URL = strings.ReplaceAll(strings.TrimSuffix(name, extension), "/", "-") + "." + shortHash(f.Hash) + extension
	a.site[f.URL], a.published[name] = content, f
	return f
}

func (a *assembly) precache(name string, content []byte) file {
	f := a.publish(name, content)
	a.precached = append(a.precached, f)
	return f
}

// link renames what text quotes of the files published so far.
func (a *assembly) link(text []byte) []byte {
	for name, f := range a.published {
		text = bytes.ReplaceAll(text, []byte(strconv.Quote(name)), []byte(strconv.Quote(f.URL)))
	}
	return text
}

func describe(address string, content []byte) file {
	hash := sha256.Sum256(content)
	return file{URL: address, Size: len(content), Hash: hash[:]}
}

func shortHash(hash []byte) string { return fmt.Sprintf("%x", hash[:6]) }

// declare puts a constant in front of a script.
func declare(name string, value any, script []byte) []byte {
	literal, _ := json.Marshal(value) // strings, numbers and bytes cannot fail
	return fmt.Appendf(nil, "const %s = %s;\n%s", name, literal, script)
}
