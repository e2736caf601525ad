//go:build !js

package e2e

import (
	"net/http"
	"path"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
)

// cutShortOnce sends half of the first file whose name matches, as if that were all of it.
func (h *fileHost) cutShortOnce(pattern string) {
	var sent atomic.Bool
	h.intercept(pattern, func(w http.ResponseWriter, r *http.Request) {
		content, _ := h.read(path.Base(r.URL.Path)) // an empty file fails the test
		if !sent.Swap(true) {
			content = content[:len(content)/2]
		}
		_, _ = w.Write(content) // the browser may have gone
	})
}

func TestDamagedCopiesOfTheWorkersFilesAreReplaced(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	host.cacheEverything()
	for _, file := range []string{vectorModule, plainModule, "weights6.*"} {
		host.cutShortOnce(file)
	}
	p := visit(t, host.address)
	reply := func() {
		t.Helper()
		p.challenge(6, "second", 1)
		p.awaitDiscs(5)
	}
	reply()
	assert.Equal(t, []int{1, 2, 2}, []int{host.timesRequested(vectorModule), host.timesRequested(plainModule), host.timesRequested("weights6.*")})

	// The browser's cache still has half of the vector module.
	p.install(host.address + "?installed")
	p.run(`caches.keys().then(([name]) => caches.open(name)).then(async cache =>
		cache.put((await cache.keys()).find(request => request.url.includes('weights6')), new Response('RVW2')))`)
	reply()
	p.goOffline(host)
	p.reload()
	reply()
}
