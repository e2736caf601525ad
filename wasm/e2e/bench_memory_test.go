//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// watchMemory makes a page or a worker tell the size of its module's memory, which never shrinks.
const watchMemory = `;{
	let memory
	if (self.document) {
		self.workers = new Set()
		Worker = class extends Worker {
			constructor(address) { workers.add(super(address)) }
			terminate() { workers.delete(this), super.terminate() }
		}
	}
	for (const name of ['instantiate', 'instantiateStreaming']) {
		const real = WebAssembly[name]
		WebAssembly[name] = (...all) => real(...all).then(made => (memory = (made.instance ?? made).exports.mem, made))
	}
	const channel = new BroadcastChannel('memory')
	channel.onmessage = e => e.data == 'ask' && channel.postMessage([self.document ? 'page' : 'worker', memory?.buffer.byteLength ?? 0])
};`

// watchingMemory puts that script before the worker's, which no test can reach otherwise.
func watchingMemory(b *testing.B, host *fileHost) string {
	target, err := url.Parse(host.address)
	require.NoError(b, err)
	isWorker := func(r *http.Request) bool {
		matches, _ := path.Match("worker.*.js", path.Base(r.URL.Path))
		return matches
	}
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			if isWorker(r.In) {
				r.Out.Header.Del("Accept-Encoding")
			}
		},
		ModifyResponse: func(r *http.Response) error {
			if isWorker(r.Request) && r.StatusCode == http.StatusOK {
				script, err := io.ReadAll(r.Body)
				r.Body = io.NopCloser(bytes.NewReader(append([]byte(watchMemory), script...)))
				r.Header.Del("Content-Length")
				return err
			}
			return nil
		},
	})
	b.Cleanup(proxy.Close)
	return proxy.URL + "/"
}

// memories returns the megabytes of the page's module, and of each running worker's.
func (p *player) memories() (page float64, workers []float64) {
	p.run(`{
		window.sizes = {page: [], worker: []}
		window.asking ??= new BroadcastChannel('memory')
		asking.onmessage = e => sizes[e.data[0]].push(e.data[1] / 1e6)
		asking.postMessage('ask')
	}`)
	p.expect(`sizes.page.length > 0 && sizes.worker.length >= workers.size`)
	p.t.Logf("MB: %s", read[string](p, `JSON.stringify(sizes, (_, size) => size.toFixed?.(0) ?? size)`))
	return read[float64](p, `sizes.page[0]`), read[[]float64](p, `sizes.worker`)
}

// megabytes sums the memories of all modules.
func (p *player) megabytes() float64 {
	page, workers := p.memories()
	return page + sum(workers)
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

// BenchmarkWorkersMemory has an iPhone's four workers prove endings on both boards and under both
// counts, and then review a game, here and in the latest release.
func BenchmarkWorkersMemory(b *testing.B) {
	const boundMB = 256
	current, released := startFileHost(b), startFileHost(b)
	released.deploy(releasedBundle(b))
	var oursFirst, ours, theirsFirst, theirs float64
	for b.Loop() {
		oursFirst, ours = workersMemory(b, current)
		theirsFirst, theirs = workersMemory(b, released)
	}
	b.ReportMetric(oursFirst, "MB-first")
	b.ReportMetric(ours/theirs, "x-release")
	b.Logf("%.0f MB after the first proof and %.0f MB at most; the release %.0f MB and %.0f MB", oursFirst, ours, theirsFirst, theirs)
	figure(b, ours, "MB", boundMB)
}

// workersMemory returns what the workers hold together after the first step, and at most.
func workersMemory(b *testing.B, host *fileHost) (first, most float64) {
	const anIPhone = `Object.defineProperties(navigator, {hardwareConcurrency: {value: 4}, deviceMemory: {}})`
	p := newPlayer(b).before(anIPhone).before(watchMemory).open(watchingMemory(b, host))
	var totals []float64
	measureWhen := func(condition string) {
		p.expect(condition)
		_, workers := p.memories()
		totals = append(totals, sum(workers))
	}
	for range 2 {
		for _, ending := range []game{drawOn8.first(42), perfectOn6.first(14)} {
			p.run(fmt.Sprintf(`location.hash = 'analysis=%s'`, ending.moves))
			p.expect(fmt.Sprintf(`board.querySelectorAll('[data-square]').length == %d`, ending.size*ending.size))
			measureWhen(allProven)
			p.toggle("analysis.official")
			measureWhen(allProven)
		}
	}
	p.run(fmt.Sprintf(`location.hash = 'game=%s'`, drawOn8.moves))
	measureWhen(`!!document.querySelector('[data-story=settled]')`)
	p.navigate("about:blank")
	return totals[0], slices.Max(totals)
}
