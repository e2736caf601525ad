// Package bundle serves the page's files over HTTP: compressed, with cache
// headers and a content security policy.
package bundle

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"
)

// hashedName matches files whose name changes with their content.
var hashedName = regexp.MustCompile(`\.[0-9a-f]{10}\.[^./]+$`)

// contentTypes come before the system's table, which differs between machines
// and on some gives a type that browsers refuse to run.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

type handler struct {
	files fs.FS

	mu     sync.Mutex
	assets map[string]*asset
}

// Handler serves files. It reads each when first asked for it, and again if
// the file changes.
func Handler(files fs.FS) http.Handler {
	return &handler{files: files, assets: map[string]*asset{}}
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	policy := h.policy(r.Host, r.URL.Path)
	header.Set("Content-Security-Policy", policy)

	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	a := h.find(name)
	if a == nil {
		http.NotFound(w, r)
		return
	}
	header.Set("Cache-Control", "no-cache")
	if hashedName.MatchString(name) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	header.Set("Content-Type", contentType(name))
	header.Set("Vary", "Accept-Encoding")
	encoding, body := a.encoded(r.Header.Get("Accept-Encoding"))
	if encoding != "" {
		header.Set("Content-Encoding", encoding)
	}
	// Weak, because it stands for the content in any encoding. It covers the
	// policy, since a cache on the way may keep its old headers after a 304.
	header.Set("ETag", fmt.Sprintf(`W/"%s-%08x"`, a.hash, crc32.ChecksumIEEE([]byte(policy))))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

func contentType(name string) string {
	extension := path.Ext(name)
	if known, ok := contentTypes[extension]; ok {
		return known
	}
	if guessed := mime.TypeByExtension(extension); guessed != "" {
		return guessed
	}
	return "application/octet-stream"
}

// find returns nil for anything but a readable file that is not hidden.
func (h *handler) find(name string) *asset {
	if strings.Contains("/"+name, "/.") {
		return nil
	}
	info, err := fs.Stat(h.files, name)
	h.mu.Lock()
	defer h.mu.Unlock()
	if err != nil || !info.Mode().IsRegular() {
		delete(h.assets, name)
		return nil
	}
	if a := h.assets[name]; a != nil && a.modified.Equal(info.ModTime()) && int64(len(a.plain)) == info.Size() {
		return a
	}
	content, err := fs.ReadFile(h.files, name)
	if err != nil {
		return nil
	}
	h.assets[name] = newAsset(content, info.ModTime())
	return h.assets[name]
}
