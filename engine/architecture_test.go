package engine_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests hold the direction of imports in the whole module.

const (
	module   = "reversi"
	rules    = "reversi/engine"
	kernels  = "reversi/engine/internal/bitboard"
	turning  = "reversi/engine/review/turning"
	tree     = "reversi/engine/tree"
	clock    = "reversi/engine/clock"
	match    = "reversi/relay/internal/match"
	relay    = "reversi/relay"
	protocol = "reversi/relay/protocol"
	room     = "reversi/relay/internal/room"
	page     = "reversi/wasm"
	worker   = "reversi/wasm/worker"
	app      = "reversi/wasm/internal/app"
	locale   = "reversi/wasm/internal/locale"
	ui       = "reversi/wasm/internal/ui"
	board    = "reversi/wasm/internal/board"
	news     = "reversi/wasm/internal/news"
	session  = "reversi/wasm/internal/session"
	roomView = "reversi/wasm/internal/roomview"
	workers  = "reversi/wasm/internal/workers"
	playing  = "reversi/wasm/internal/play"
	keep     = "reversi/wasm/internal/keep"
	mode     = "reversi/wasm/internal/mode"
	events   = "reversi/wasm/internal/events"
	records  = "reversi/wasm/internal/records"
	job      = "reversi/wasm/internal/job"
	browser  = "reversi/wasm/internal/browser"
)

type listedPackage struct {
	ImportPath, Dir string
	Standard        bool
	Imports, Deps   []string
}

type importGraph map[string]listedPackage

var (
	native      []string
	webAssembly = []string{"GOOS=js", "GOARCH=wasm"}
)

func listImports(t *testing.T, platform []string, patterns ...string) importGraph {
	t.Helper()
	var problems strings.Builder
	list := exec.Command("go", append([]string{"list", "-deps", "-json=ImportPath,Dir,Standard,Imports,Deps"}, patterns...)...)
	list.Env, list.Stderr = append(os.Environ(), platform...), &problems
	out, err := list.Output()
	require.NoError(t, err, problems.String())

	graph := importGraph{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listedPackage
		require.NoError(t, decoder.Decode(&p))
		graph[p.ImportPath] = p
		if within(p.ImportPath, module) {
			// Go's test cache notices a change only in what the test itself has opened.
			_, err := os.ReadDir(p.Dir)
			require.NoError(t, err)
		}
	}
	return graph
}

// within reports whether path is one of the roots or lies under one.
func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

func TestPurePackagesKnowOnlyTheLayersBelowAndDoNoIO(t *testing.T) {
	doesIO := []string{"os", "net", "syscall", "log", "database", "io/ioutil", "crypto/rand"}
	layers := map[string][]string{
		kernels:  nil,
		rules:    {kernels},
		clock:    {rules},
		protocol: {clock, rules},
		match:    {clock, protocol, rules},
		room:     {match, clock, rules, protocol, relay + "/internal/codec", relay + "/internal/letter", relay + "/internal/secret"},
		locale:   nil,
		job:      {rules, turning, tree},
		ui:       {locale, rules},
		board:    {ui, locale, rules},
		news:     {ui, board, rules},
		session:  {clock, ui, protocol, keep, news, rules},
		roomView: {mode, news, ui, protocol, clock, rules},
		workers:  {ui, job},
		keep:     {ui, news, protocol, rules, tree},
		playing:  {mode, keep, ui, board, news, job, rules, clock},
		mode:     {keep, ui, board, news, workers, job, protocol, rules, tree},
		records:  {mode, ui, news, job, rules, tree, keep},
		events:   {mode, keep, session, roomView, ui, job, protocol, clock, rules},
		app:      {events, mode, keep, records, ui, locale, board, news, workers, job, protocol, rules, tree},
	}
	layers[relay+"/internal/queue"] = []string{
		rules, clock, protocol, room, relay + "/internal/codec", relay + "/internal/letter", relay + "/internal/secret",
	}
	layers[relay+"/internal/event"] = []string{
		rules, clock, rules + "/tournament", protocol, relay + "/internal/codec", relay + "/internal/letter", relay + "/internal/secret",
	}
	drills := []string{page + "/internal/drill/score", page + "/internal/drill/lines"}
	for _, path := range append(drills, page+"/internal/drill/ending") {
		layers[path] = []string{rules, tree, rules + "/endgame"}
	}
	// No mode is on another's list, and only app may name them.
	for _, path := range modes(t) {
		layers[path] = []string{locale, rules + "/endgame", rules + "/puzzle", clock, mode, playing, keep, ui, board, news, job, session, protocol, rules, tree, roomView, events}
		layers[path] = append(layers[path], drills...)
		layers[app] = append(layers[app], path)
	}
	layers[mode+"/library"] = append(layers[mode+"/library"], rules+"/opening")
	layers[rules+"/library"] = []string{rules, tree, rules + "/opening", rules + "/record", "golang.org/x/text/unicode/norm"}
	for _, platform := range [][]string{native, webAssembly} {
		graph := listImports(t, platform, slices.Collect(maps.Keys(layers))...)
		for pure, known := range layers {
			for _, imported := range graph[pure].Imports {
				if graph[imported].Standard {
					assert.False(t, within(imported, doesIO...), "%s does I/O through %s", pure, imported)
				} else {
					assert.Contains(t, known, imported, "%s imports outside its layer", pure)
				}
			}
		}
	}
}

// modes lists the packages below mode, so that a new one is held to the rules unasked.
func modes(t *testing.T) (paths []string) {
	t.Helper()
	for path := range listImports(t, native, mode+"/...") {
		if path != mode && within(path, mode) {
			paths = append(paths, path)
		}
	}
	require.NotEmpty(t, paths)
	return paths
}

func TestTheBrowserPackageKnowsOnlyAppAndUI(t *testing.T) {
	for _, imported := range listImports(t, webAssembly, browser)[browser].Imports {
		if within(imported, module) {
			assert.Contains(t, []string{app, ui, locale}, imported)
		}
	}
}

func TestNothingUnderEngineKnowsThePageOrTheRelay(t *testing.T) {
	for path := range listImports(t, native, rules+"/...") {
		assert.False(t, within(path, module) && !within(path, rules), "engine/... links %s", path)
	}
}

// Package charset borrows the browser's TextDecoder, and nothing else.
func TestOnlyTheBrowserPackageAndTheWorkerTouchJavaScript(t *testing.T) {
	// -e lets go list go past libraries of the relay that do not build for WebAssembly.
	graph := listImports(t, webAssembly, "-e", module+"/...")
	require.Contains(t, graph[browser].Imports, "syscall/js")
	for path, p := range graph {
		if within(path, module) && path != browser && path != worker && path != rules+"/internal/charset" {
			assert.NotContains(t, p.Imports, "syscall/js", path)
		}
	}
}

func TestNeitherTheRelayNorThePageLinksSearchReviewOrRecords(t *testing.T) {
	for program, platform := range map[string][]string{relay: native, page: webAssembly} {
		linked := listImports(t, platform, program)[program].Deps
		require.Contains(t, linked, rules)
		for _, path := range linked {
			assert.False(t, path != turning && within(path, rules+"/ai", rules+"/review", rules+"/record"), "%s links %s", program, path)
		}
	}
}

func TestTheRelayLinksNoCertificateAuthority(t *testing.T) {
	linked := listImports(t, native, relay)[relay].Deps
	require.Contains(t, linked, relay+"/internal/certificate")
	for _, path := range linked {
		assert.False(t, within(path, "github.com/letsencrypt/pebble"), "the relay links %s", path)
	}
}

func TestOnlyTestsUseTheSimulatedRelay(t *testing.T) {
	const simulated, simulation, scenario = "reversi/relay/simulated", "reversi/wasm/internal/simulation", "reversi/wasm/internal/scenario"
	for _, platform := range [][]string{native, webAssembly} {
		graph := listImports(t, platform, "-e", module+"/...")
		require.Contains(t, graph, simulated)
		for path, p := range graph {
			assert.False(t, slices.Contains(p.Deps, simulated) && path != simulation && path != scenario, "%s links %s", path, simulated)
		}
	}
}

// Each of these would add from 36 kB (time) to 1.7 MB (net/http) to what is fetched before the first move.
func TestThePageLinksNoHeavyLibrary(t *testing.T) {
	heavy := []string{"fmt", "encoding/json", "regexp", "net/http", "net/url", "crypto/rand", "encoding/hex", "time"}
	for path, p := range listImports(t, webAssembly, page) {
		for _, imported := range p.Imports {
			assert.NotContains(t, heavy, imported, "the page links it through %s", path)
		}
	}
}
