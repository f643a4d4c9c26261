package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// contentTypes are fixed because the system's own table may be wrong, as it
// often is for scripts on Windows.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".wasm": "application/wasm",
}

// Handler serves the site as GitHub Pages does: gzipped, and fresh for ten minutes.
func (s Site) Handler() http.Handler {
	handlers := map[string]http.Handler{}
	for name, content := range s {
		handlers[name] = fileHandler(name, content)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if handler, found := handlers[cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")]; found {
			handler.ServeHTTP(w, r)
		} else {
			http.NotFound(w, r)
		}
	})
}

func fileHandler(name string, content []byte) http.HandlerFunc {
	tag := fmt.Sprintf(`W/"%x"`, sha256.Sum256(content))
	contentType := cmp.Or(contentTypes[path.Ext(name)], http.DetectContentType(content))
	gzipped := compress(content)
	return func(w http.ResponseWriter, r *http.Request) {
		body, header := content, w.Header()
		header.Set("Cache-Control", "max-age=600")
		header.Set("Content-Type", contentType)
		header.Set("ETag", tag)
		header.Set("Vary", "Accept-Encoding")
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			body = gzipped
			header.Set("Content-Encoding", "gzip")
			header.Set("Content-Length", strconv.Itoa(len(body)))
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
	}
}

// compress uses gzip at the default level, as hosts do on the fly.
func compress(content []byte) []byte {
	var gzipped bytes.Buffer
	writer := gzip.NewWriter(&gzipped)
	writer.Write(content) // a buffer cannot fail
	writer.Close()
	return gzipped.Bytes()
}
