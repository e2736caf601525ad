//go:build !js

package e2e

import (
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

// BenchmarkWholeMove plays a game with a processor four times slower than this
// one, here and in the latest release. It reads a trace, because no script can
// tell when a frame has been painted.
func BenchmarkWholeMove(b *testing.B) {
	b.Run("tap", func(b *testing.B) { wholeMove(b, phone) })
	b.Run("mouse", func(b *testing.B) { wholeMove(b, desktop) })
}

func wholeMove(b *testing.B, s screen) {
	const targetMs = 35
	current, released := startFileHost(b), startFileHost(b)
	released.deploy(releasedBundle(b))
	var ours, theirs []float64
	for b.Loop() {
		ours = append(ours, timeMoves(b, s, current.address)...)
		theirs = append(theirs, timeMoves(b, s, released.address)...)
	}
	b.ReportMetric(quantile(ours, 0.9), "ms-p90")
	b.ReportMetric(quantile(ours, 0.5)/quantile(theirs, 0.5), "x-release")
	b.Logf("median %.1f ms, 90th percentile %.1f ms; the release %.1f ms and %.1f ms",
		quantile(ours, 0.5), quantile(ours, 0.9), quantile(theirs, 0.5), quantile(theirs, 0.9))
	figure(b, quantile(ours, 0.5), "ms-median", targetMs)
}

// releasedBundle takes the latest release's page from the repository's history.
func releasedBundle(b testing.TB) string {
	commit, err := os.ReadFile(filepath.Join(moduleRoot, ".ci/release"))
	require.NoError(b, err)
	dir := b.TempDir()
	archive := filepath.Join(dir, "bundle.tar")
	output, err := exec.Command("git", "-C", moduleRoot, "archive", "-o", archive, strings.TrimSpace(string(commit))+":static/dist").CombinedOutput()
	require.NoError(b, err, "this needs a clone with its history: %s", output)
	require.NoError(b, exec.Command("tar", "-xf", archive, "-C", dir).Run())
	return dir
}

// stampChanges marks the trace whenever a disc, a score or the status changes.
const stampChanges = `(observer => {
	observer.observe(document.querySelector('[role=grid]'), {subtree: true, attributeFilter: ['data-disc']})
	for (const text of document.querySelectorAll('[data-score], [role=status]'))
		observer.observe(text, {subtree: true, childList: true, characterData: true})
})(new MutationObserver(() => console.timeStamp('changed')))`

// timeMoves returns the main thread's work for each move: from its click to the
// Commit, which hands over a painted frame, that follows the last of its changes.
func timeMoves(b *testing.B, s screen, address string) (ms []float64) {
	p := newPlayer(b).on(s).open(address)
	p.run(stampChanges)
	trace := clickSlowly(p)
	p.sees(drawOn8)
	p.navigate("about:blank")

	var click, painted span
	var changed bool
	for _, s := range append(slices.Clone(trace), span{Name: "end"}) {
		switch {
		case s.isClick() || s.Name == "end":
			if click.isClick() {
				require.True(b, !changed && painted.Start > click.Start, "move %d is not painted", len(ms)+1)
				ms = append(ms, trace.busyMs(click, painted))
			}
			click = s
		case s.Name == "TimeStamp":
			changed = true
		case s.Name == "Commit" && changed:
			painted, changed = s, false
		}
	}
	require.Len(b, ms, drawOn8.length())
	return ms
}

func clickSlowly(p *player) timeline {
	p.call(proto.EmulationSetCPUThrottlingRate{Rate: 4})
	defer p.call(proto.EmulationSetCPUThrottlingRate{Rate: 1})
	return p.trace(func() {
		for i := range drawOn8.length() {
			at := p.centre(drawOn8.square(i))
			if !p.screen.touch {
				p.call(proto.InputDispatchMouseEvent{Type: "mouseMoved", X: at.X, Y: at.Y})
			}
			p.awaitStillness()
			// The pauses keep our own questions, and the frames that they ask for, away from the click.
			time.Sleep(100 * time.Millisecond)
			p.clickAt(at)
			time.Sleep(250 * time.Millisecond)
		}
	})
}
