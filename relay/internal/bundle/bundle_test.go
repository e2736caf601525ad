package bundle_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/bundle"
)

const module = "/page.0123456789.wasm"

func files() fstest.MapFS {
	return fstest.MapFS{
		"index.html":  {Data: []byte(strings.Repeat("<p>Reversi</p>", 50))},
		"config.json": {Data: []byte(`{"relay": ""}`)},
		module[1:]:    {Data: []byte(strings.Repeat("module ", 20_000))},
		"icons/a.png": {Data: []byte("png")},
		".git/config": {Data: []byte("private")},
	}
}

func get(t *testing.T, h http.Handler, path string, header ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response := httptest.NewRecorder()
	h.ServeHTTP(response, request)
	return response
}

func TestOnlyFilesWithAHashedNameAreCachedForGood(t *testing.T) {
	h := bundle.Handler(files())
	assert.Contains(t, get(t, h, module).Header().Get("Cache-Control"), "immutable")
	assert.Equal(t, "application/wasm", get(t, h, module).Header().Get("Content-Type"))
	for _, path := range []string{"/", "/index.html", "/config.json"} {
		header := get(t, h, path).Header()
		assert.Equal(t, "no-cache", header.Get("Cache-Control"), path)
		assert.Equal(t, http.StatusNotModified, get(t, h, path, "If-None-Match", header.Get("ETag")).Code, path)
	}
}

func TestEachClientGetsAnEncodingThatItAccepts(t *testing.T) {
	h := bundle.Handler(files())
	for accepted, want := range map[string]string{
		"": "", "identity": "", "gzip": "gzip", "gzip, deflate, br, zstd": "br", "br;q=0, GZIP;q=0.5": "gzip",
	} {
		response := get(t, h, "/", "Accept-Encoding", accepted)
		require.Equal(t, want, response.Header().Get("Content-Encoding"), accepted)
		assert.Equal(t, "Accept-Encoding", response.Header().Get("Vary"))
		var body io.Reader = response.Body
		var err error
		switch want {
		case "br":
			body = brotli.NewReader(body)
		case "gzip":
			body, err = gzip.NewReader(body)
			require.NoError(t, err)
		}
		content, err := io.ReadAll(body)
		require.NoError(t, err)
		assert.Equal(t, files()["index.html"].Data, content, accepted)
	}
}

func TestALargeFileIsSentAsGzipUntilItsBrotliIsReady(t *testing.T) {
	h := bundle.Handler(files())
	encoding := func() string {
		return get(t, h, module, "Accept-Encoding", "gzip, br").Header().Get("Content-Encoding")
	}
	assert.Equal(t, "gzip", encoding())
	assert.Eventually(t, func() bool { return encoding() == "br" }, time.Minute, 10*time.Millisecond)
}

func TestFoldersAndHiddenFilesAreNotServed(t *testing.T) {
	h := bundle.Handler(files())
	for _, path := range []string{"/icons", "/icons/", "/.git/config", "/../index.html", "/missing.0123456789.js"} {
		response := get(t, h, path)
		assert.Equal(t, http.StatusNotFound, response.Code, path)
		assert.Empty(t, response.Header().Get("Cache-Control"), path)
	}
}

func TestThePolicyFollowsTheRelayOfAChangedConfiguration(t *testing.T) {
	folder := files()
	h := bundle.Handler(folder)
	const own = "connect-src 'self' ws://example.com wss://example.com"
	for config, want := range map[string]string{
		`{"relay": ""}`: own,
		`{"relay": "wss://relay.example:8443/ws"}`:     own + " wss://relay.example:8443",
		"\ufeff" + `{"relay": "ws://r.example/ws"}`:    own + " ws://r.example",
		`{"relay": "wss://relay.example;sandbox/ws"} `: own,
		`not JSON`: own,
	} {
		folder["config.json"] = &fstest.MapFile{Data: []byte(config), ModTime: time.Now()}
		policy := get(t, h, "/").Header().Get("Content-Security-Policy")
		assert.True(t, strings.HasSuffix(policy, want), "%s gave %s", config, policy)
		assert.Contains(t, policy, "script-src 'self' 'wasm-unsafe-eval';")
		assert.NotContains(t, policy, "unsafe-inline")
		assert.Equal(t, config, get(t, h, "/config.json").Body.String())
	}
}

func TestOnlyTheEmbedMayBeFramed(t *testing.T) {
	folder := files()
	folder["embed.html"], folder["icons/embed.html"] = folder["index.html"], folder["index.html"]
	h := bundle.Handler(folder)
	policy := func(path string) string { return get(t, h, path).Header().Get("Content-Security-Policy") }
	for _, path := range []string{"/", "/index.html", "/?embed.html", "/config.json", "/icons/embed.html", "/embed.html/"} {
		assert.Contains(t, policy(path), "frame-ancestors 'none'", path)
	}
	assert.Equal(t, strings.Replace(policy("/"), "frame-ancestors 'none'; ", "", 1), policy("/embed.html?lang=fr"))
}

func TestACachedPageIsStaleOnceItsPolicyChanges(t *testing.T) {
	folder := files()
	h := bundle.Handler(folder)
	cached := get(t, h, "/").Header().Get("ETag")
	folder["config.json"] = &fstest.MapFile{Data: []byte(`{"relay": "wss://relay.example/ws"}`)}
	assert.Equal(t, http.StatusOK, get(t, h, "/", "If-None-Match", cached).Code)
}
