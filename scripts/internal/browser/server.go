package browser

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"game2048/scripts/internal/site"
)

// Folder is where a Server hosts the site: not at the root, as on GitHub Pages.
const Folder = "/games/2048/"

var gather = sync.OnceValues(func() (site.Sources, error) {
	root, err := site.Root()
	if err != nil {
		return nil, err
	}
	// The compiler reads these in another process. Listing them here makes
	// `go test` drop its cached result when one changes.
	for _, source := range []string{"main.go", "go.mod", "core", "ui", "wasm"} {
		filepath.WalkDir(filepath.Join(root, source), func(string, fs.DirEntry, error) error { return nil })
	}
	return site.Gather()
})

// Sources returns the site's sources, which are compiled once a process. Do not change them.
func Sources(t T) site.Sources {
	t.Helper()
	sources, err := gather()
	Check(t, err)
	return sources
}

var siteHandler = sync.OnceValue(func() http.Handler {
	sources, _ := gather()
	return sources.Assemble().Handler()
})

// Site returns the handler of the built site.
func Site(t T) http.Handler {
	t.Helper()
	Sources(t) // reports a failed build
	return siteHandler()
}

// A Server hosts sites on loopback, at an origin of its own.
type Server struct {
	Origin string
	server *httptest.Server

	mu       sync.Mutex
	folders  map[string]http.Handler
	requests []string
	sent     atomic.Int64
}

// Serve hosts a site in Folder until the test ends.
func Serve(t T, site http.Handler) *Server {
	s := &Server{folders: map[string]http.Handler{Folder: site}}
	s.server = httptest.NewServer(http.HandlerFunc(s.route))
	s.Origin = s.server.URL
	t.Cleanup(s.Stop)
	return s
}

// Host serves a site from a folder, in place of what was there.
func (s *Server) Host(folder string, site http.Handler) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.folders[folder] = site
}

// Requests lists the paths asked for so far that contain part.
func (s *Server) Requests(part string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.requests), func(path string) bool { return !strings.Contains(path, part) })
}

// Sent is the size of all response bodies so far, as they went over the wire.
func (s *Server) Sent() int64 { return s.sent.Load() }

// Stop takes the server off the network for good.
func (s *Server) Stop() {
	s.server.CloseClientConnections()
	s.server.Close()
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	folder, site := "", http.NotFoundHandler()
	s.mu.Lock()
	s.requests = append(s.requests, r.URL.Path)
	for hosted, handler := range s.folders {
		if strings.HasPrefix(r.URL.Path, hosted) && len(hosted) > len(folder) {
			folder, site = hosted, handler
		}
	}
	s.mu.Unlock()
	http.StripPrefix(strings.TrimSuffix(folder, "/"), site).ServeHTTP(countingWriter{w, &s.sent}, r)
}

type countingWriter struct {
	http.ResponseWriter
	count *atomic.Int64
}

func (w countingWriter) Write(data []byte) (int, error) {
	w.count.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}

func (w countingWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
