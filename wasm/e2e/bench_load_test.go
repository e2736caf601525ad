//go:build !js

package e2e

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// BenchmarkFirstLoad weighs all that a first visit fetches before its first
// move, as the relay sends it.
func BenchmarkFirstLoad(b *testing.B) {
	const targetKB = 850
	relay := startRelay(b)
	total := 0
	for b.Loop() {
		total = 0
		for _, address := range fetchedBeforeFirstMove(b, relay) {
			size := compressedSize(b, address)
			b.Logf("%7d  /%s", size, strings.TrimPrefix(address, relay.address))
			total += size
		}
	}
	figure(b, float64(total)/1000, "kB", targetKB)
}

// BenchmarkFirstClick times a first visit on a slow mobile network, up to the
// first click that places a disc, against the start of an empty Go module.
func BenchmarkFirstClick(b *testing.B) {
	const targetRatio = 1.4
	ours, empty := startRelay(b), startRelay(b, "-bundle", emptyModule(b))
	for _, address := range append(fetchedBeforeFirstMove(b, ours), empty.address+"empty.wasm", empty.address+"wasm_exec.js") {
		compressedSize(b, address) // the relays must have done compressing
	}
	var ourTimes, emptyTimes []float64
	for b.Loop() {
		for range 5 {
			ourTimes = append(ourTimes, firstClick(b, ours.address))
			p := onSlowNetwork(b)
			p.navigate(empty.address)
			p.expect(`'workedAt' in window`)
			emptyTimes = append(emptyTimes, read[float64](p, `workedAt`))
		}
	}
	b.Logf("%.0f ms, against %.0f ms for an empty module", quantile(ourTimes, 0.5), quantile(emptyTimes, 0.5))
	figure(b, quantile(ourTimes, 0.5)/quantile(emptyTimes, 0.5), "x-empty", targetRatio)
}

func firstClick(b *testing.B, address string) float64 {
	p := onSlowNetwork(b).before(`new MutationObserver(() => {
		if (document.querySelector('[data-last]')) window.workedAt ??= performance.now()
	}).observe(document, {subtree: true, attributeFilter: ['data-last']})`)
	p.navigate(address)
	p.expect(`!!` + cell("d3"))
	for deadline := time.Now().Add(patience); !read[bool](p, `'workedAt' in window`); time.Sleep(20 * time.Millisecond) {
		require.True(b, time.Now().Before(deadline), "no click works")
		p.clickSquare("d3")
	}
	workedAt := read[float64](p, `workedAt`)
	p.navigate("about:blank") // so that it takes no processor from the next visit
	return workedAt
}

func onSlowNetwork(b *testing.B) *player {
	const bytesPerSecond = 1_600_000 / 8
	p := newPlayer(b)
	p.call(proto.NetworkSetExtraHTTPHeaders{Headers: proto.NetworkHeaders{}}) // take brotli, as a real browser does
	p.call(proto.NetworkEmulateNetworkConditions{Latency: 150, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond})
	return p
}

func fetchedBeforeFirstMove(b *testing.B, relay *process) []string {
	p := visit(b, relay.address)
	p.play(withPass.first(1))
	fetched := slices.DeleteFunc(p.traffic(), func(address string) bool { return !strings.HasPrefix(address, "http") })
	p.navigate("about:blank")
	return fetched
}

// compressedSize accepts only brotli, which makes the relay finish compressing.
func compressedSize(b *testing.B, address string) int {
	request, err := http.NewRequestWithContext(b.Context(), http.MethodGet, address, nil)
	require.NoError(b, err)
	request.Header.Set("Accept-Encoding", "br")
	response, err := http.DefaultClient.Do(request)
	require.NoError(b, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(b, err)
	require.Equal(b, http.StatusOK, response.StatusCode, address)
	return len(body)
}

// emptyModule builds a page that loads a Go module with nothing in it.
func emptyModule(b *testing.B) string {
	dir := b.TempDir()
	require.NoError(b, os.CopyFS(dir, os.DirFS("testdata/empty")))
	require.NoError(b, goTool([]string{"GOOS=js", "GOARCH=wasm"},
		"build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "empty.wasm"), "./wasm/e2e/testdata/empty"))
	root, err := exec.Command("go", "env", "GOROOT").Output()
	require.NoError(b, err)
	support, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec.js"))
	require.NoError(b, err)
	require.NoError(b, os.WriteFile(filepath.Join(dir, "wasm_exec.js"), support, 0o600))
	return dir
}

// figure reports a measure, and fails the benchmark if it is above its target.
func figure(b *testing.B, value float64, unit string, target float64) {
	b.Helper()
	b.ReportMetric(0, "ns/op") // the time of the whole benchmark means nothing
	b.ReportMetric(value, unit)
	b.Logf("%.2f %s", value, unit) // a benchmark that fails prints no metric
	if value > target {
		b.Errorf("%.2f %s is above the target of %.2f", value, unit, target)
	}
}

func quantile(values []float64, q float64) float64 {
	return slices.Sorted(slices.Values(values))[int(q*float64(len(values)-1))]
}
