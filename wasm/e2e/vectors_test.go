//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/wasm/internal/job"
)

const (
	vectorModule, plainModule = "worker.*.wasm", "worker-plain.*.wasm"
	// withoutVectors makes a script's browser an old one.
	withoutVectors = "WebAssembly.validate = () => false;\n"
	searcherSource = "wasm/e2e/testdata/searcher"
)

// buildSearchers compiles the stand-in for the worker as the bundler does the worker: with vectors, and without.
var buildSearchers = sync.OnceValue(func() error {
	settings, err := os.ReadFile(filepath.Join(moduleRoot, "static/cmd/bundle/vectors.env"))
	if err == nil {
		err = buildSearcher(moduleRoot, "vector", strings.Fields(string(settings))...)
	}
	if err == nil {
		err = buildSearcher(moduleRoot, "plain")
	}
	return err
})

func buildSearcher(root, name string, settings ...string) error {
	root, err := filepath.Abs(root)
	if err != nil {
		return err
	}
	return goTool(append(settings, "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), "build", "-C", root, "-trimpath", "-o", searcherFile(name), "./"+searcherSource)
}

func searcherFile(name string) string { return filepath.Join(scratch, "searcher-"+name+".wasm") }

func (h *fileHost) serveSearcher(module, name string) {
	h.intercept(module, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, searcherFile(name)) })
}

// startBothWorkers starts the page's loader twice, once in a browser that seems to have no
// vectors. Then `ask(vector, message)` and `ask(plain, message)` give a worker's reply.
func (p *player) startBothWorkers(host *fileHost) {
	p.t.Helper()
	loaders, err := filepath.Glob(filepath.Join(bundleDir(p.t), "worker.*.js"))
	require.NoError(p.t, err)
	loader := filepath.Base(loaders[0])
	host.intercept("bare.html", answer("<!doctype html><title>Workers</title><link rel=icon href=data:,>"))
	host.intercept("old-browser.js", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		answer(withoutVectors+`importScripts("`+loader+`")`)(w, r)
	})
	p.navigate(host.address + "bare.html")
	p.run(`void Object.assign(window, {
		vector: new Worker("` + loader + `"),
		plain: new Worker("old-browser.js"),
		ask(worker, message) {
			window.reply = undefined
			worker.onmessage = ({data}) => { if (data) reply = data instanceof Uint8Array ? [...data] : data }
			worker.postMessage(message)
		},
	})`)
}

// replyOf sends a worker the value of a JavaScript expression.
func replyOf[T any](p *player, worker, message string) T {
	p.t.Helper()
	p.run(`ask(` + worker + `, ` + message + `)`)
	p.expect(`!!reply`)
	return read[T](p, `reply`)
}

// seededSearch is what the stand-in for the worker is asked, and searchResult its answer.
type (
	seededSearch struct{ Seed, Empties, Depth, Certainty int }
	searchResult struct {
		Report         string
		Seconds, Nodes float64
	}
)

func (s seededSearch) by(p *player, worker string) searchResult {
	p.t.Helper()
	message, err := json.Marshal(s)
	require.NoError(p.t, err)
	return replyOf[searchResult](p, worker, string(message))
}

func TestTheVectorAndPlainWorkersSearchAlike(t *testing.T) {
	inEach(t, allBrowsers, func(t *testing.T, b browser) {
		p, host := b.player(t), startFileHost(t)
		p.startBothWorkers(host)
		game, err := engine.Replay(engine.Size8, "f5d6c3d3c4f4f6f3e6e7d7g6")
		require.NoError(t, err)
		request := job.Request{ID: job.ID{Request: 1}, Kind: job.Analyse, Record: job.RecordOf(game), Move: engine.NoCell, Depth: 6}
		message := "new Uint8Array(" + strings.ReplaceAll(fmt.Sprint(request.Encode()), " ", ",") + ")"
		reply := job.DecodeReply(replyOf[[]byte](p, "vector", message))
		assert.NotEmpty(t, reply.Verdict.Values)
		plain := job.DecodeReply(replyOf[[]byte](p, "plain", message))
		reply.Megabytes = plain.Megabytes // the two modules differ in size
		assert.Equal(t, reply, plain)
		p.run(`void (plain.onmessage = ({data}) => window.alive = data === null, plain.postMessage(new Uint8Array()))`)
		p.expect(`window.alive === true`)
		assert.Equal(t, []int{1, 1}, []int{host.timesRequested(vectorModule), host.timesRequested(plainModule)})

		require.NoError(t, buildSearchers())
		host = startFileHost(t)
		host.serveSearcher(vectorModule, "vector")
		host.serveSearcher(plainModule, "plain")
		p.startBothWorkers(host)
		for _, search := range []seededSearch{{1, 50, 8, 0}, {2, 40, 9, 0}, {3, 28, 10, 0}, {4, 18, 0, 73}, {5, 15, 0, 0}} {
			report := search.by(p, "vector").Report
			assert.Regexp(t, `[1-9]\d{2,} nodes: `, report)
			assert.Equal(t, report, search.by(p, "plain").Report, "%+v", search)
		}
	})
}

func (h *fileHost) timesRequested(pattern string) (times int) {
	for _, request := range h.requested() {
		if matches, _ := path.Match(pattern, path.Base(request)); matches {
			times++
		}
	}
	return times
}

func TestOnlyTheWorkerThatTheBrowserCanRunIsDownloaded(t *testing.T) {
	p, host := installed(t)
	p.challenge(6, "second", 3)
	p.awaitDiscs(5)
	assert.Positive(t, host.timesRequested(vectorModule))
	assert.Zero(t, host.timesRequested(plainModule))
}

// Only the service worker is told that there are no vectors, as if the browser had been updated since.
func TestAnOldBrowserKeepsOnlyThePlainWorkerWhichStillServesAfterAnUpdate(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	host.intercept("sw.js", func(w http.ResponseWriter, r *http.Request) {
		script, _ := host.read("sw.js") // an empty script fails the test
		w.Header().Set("Content-Type", "text/javascript")
		answer(withoutVectors+string(script))(w, r)
	})
	p := install(t, host.address)
	assert.Zero(t, host.timesRequested(vectorModule))
	p.goOffline(host)
	p.reload()
	p.challenge(6, "second", 3)
	p.awaitDiscs(5)
}
