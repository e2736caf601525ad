//go:build !js

package e2e

import (
	"io/fs"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

const subPath = "/games/board/reversi/"

// fileHost is the barest of web hosts: the bundle under a sub-path, with no
// compression, no relay, and the wrong type for WebAssembly.
type fileHost struct {
	address string // of the page
	server  *httptest.Server

	mu       sync.Mutex
	dir      string
	caching  string
	handlers map[string]http.HandlerFunc // by a pattern of file names
	requests []string
}

func startFileHost(t testing.TB) *fileHost {
	t.Helper()
	h := &fileHost{dir: bundleDir(t), handlers: map[string]http.HandlerFunc{}}
	h.server = httptest.NewServer(h)
	h.address = h.server.URL + subPath
	t.Cleanup(func() {
		h.server.CloseClientConnections()
		h.server.Close()
	})
	return h
}

// stop drops every request from now on. It keeps the port, lest the browser
// reach whoever takes it next.
func (h *fileHost) stop() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.handlers = map[string]http.HandlerFunc{"*": hangUp}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// deploy replaces all the files.
func (h *fileHost) deploy(dir string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.dir = dir
}

// cacheEverything tells browsers to keep every file, as a careless CDN does.
func (h *fileHost) cacheEverything() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.caching = "max-age=31536000"
}

func (h *fileHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.handlerFor(w, r)(w, r)
}

func (h *fileHost) handlerFor(w http.ResponseWriter, r *http.Request) http.HandlerFunc {
	h.mu.Lock()
	defer h.mu.Unlock()
	w.Header().Set("Cache-Control", h.caching)
	h.requests = append(h.requests, r.Method+" "+r.URL.RequestURI())
	for pattern, handler := range h.handlers {
		if matches, _ := path.Match(pattern, path.Base(r.URL.Path)); matches {
			return handler
		}
	}
	return h.serveFile
}

func (h *fileHost) serveFile(w http.ResponseWriter, r *http.Request) {
	name, inside := strings.CutPrefix(r.URL.Path, subPath)
	if name == "" {
		name = "index.html"
	}
	content, err := h.read(name)
	if !inside || err != nil {
		http.NotFound(w, r)
		return
	}
	kind := mime.TypeByExtension(path.Ext(name))
	if path.Ext(name) == ".wasm" {
		kind = "application/octet-stream"
	}
	w.Header().Set("Content-Type", kind)
	_, _ = w.Write(content) // the browser may have gone
}

func (h *fileHost) read(name string) ([]byte, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return fs.ReadFile(os.DirFS(h.dir), name)
}

// intercept answers for the files whose name matches, until undo is called.
func (h *fileHost) intercept(pattern string, handler http.HandlerFunc) (undo func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.handlers[pattern] = handler
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.handlers, pattern)
	}
}

// delay holds back the files whose name matches, until release is called.
func (h *fileHost) delay(pattern string) (release func()) {
	released := make(chan struct{})
	h.intercept(pattern, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-released:
			h.serveFile(w, r)
		case <-r.Context().Done():
		}
	})
	return func() { close(released) }
}

// stall sends the first bytes of the files whose name matches, and then nothing.
func (h *fileHost) stall(pattern string, bytes int) (undo func()) {
	return h.intercept(pattern, func(w http.ResponseWriter, r *http.Request) {
		if content, err := h.read(path.Base(r.URL.Path)); err == nil && bytes > 0 {
			_, _ = w.Write(content[:bytes])
			w.(http.Flusher).Flush()
		}
		<-r.Context().Done()
	})
}

// trickle sends the files whose name matches in ten parts, over this long.
func (h *fileHost) trickle(pattern string, over time.Duration) {
	h.intercept(pattern, func(w http.ResponseWriter, r *http.Request) {
		content, _ := h.read(path.Base(r.URL.Path)) // an empty file fails the test
		for part := range slices.Chunk(content, len(content)/10+1) {
			select {
			case <-time.After(over / 10):
				_, _ = w.Write(part)
				w.(http.Flusher).Flush()
			case <-r.Context().Done():
				return
			}
		}
	})
}

// useRelay names the relay at a page address in config.json.
func (h *fileHost) useRelay(address string) {
	h.intercept("config.json", answer(configFor(address)))
}

func configFor(address string) string {
	return `{"relay": "ws` + strings.TrimPrefix(address, "http") + `ws"}`
}

// requested returns the method and target of each request so far.
func (h *fileHost) requested() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}

func answer(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(body)) }
}
