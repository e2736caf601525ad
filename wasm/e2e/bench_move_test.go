//go:build !js

package e2e

import (
	"cmp"
	"flag"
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

var against = flag.String("against", "", "compare with the bundle of this `commit`, and not the latest release's")

// moveWork is the main thread's work for each move, in milliseconds: until the move is
// painted, and until its flips have ended.
type moveWork struct{ painted, settled []float64 }

// settling is how long a move's flips take at most.
const settling = 500 * time.Millisecond

func wholeMove(b *testing.B, s screen) {
	const targetMs = 35
	current, released := startFileHost(b), startFileHost(b)
	released.deploy(releasedBundle(b))
	var ours, theirs moveWork
	for b.Loop() {
		ours.time(b, s, current.address)
		theirs.time(b, s, released.address)
	}
	median := func(ms []float64) float64 { return quantile(ms, 0.5) }
	b.ReportMetric(quantile(ours.painted, 0.9), "ms-p90")
	b.ReportMetric(median(ours.painted)/median(theirs.painted), "x-release")
	b.ReportMetric(median(ours.settled)/median(theirs.settled), "x-release-settled")
	b.Logf("medians: %.1f ms until painted and %.1f ms until settled; the release %.1f ms and %.1f ms",
		median(ours.painted), median(ours.settled), median(theirs.painted), median(theirs.settled))
	figure(b, median(ours.painted), "ms-median", targetMs)
}

func releasedBundle(b testing.TB) string { return releasedFiles(b, "static/dist") }

// releasedFiles takes a folder of the latest release from the repository's history.
func releasedFiles(b testing.TB, folder string) string {
	commit, err := os.ReadFile(filepath.Join(moduleRoot, ".ci/release"))
	require.NoError(b, err)
	dir := b.TempDir()
	archive := filepath.Join(dir, "bundle.tar")
	output, err := exec.Command("git", "-C", moduleRoot, "archive", "-o", archive, cmp.Or(*against, strings.TrimSpace(string(commit)))+":"+folder).CombinedOutput()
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

// time adds a game. A move is painted at the Commit, which hands over a frame, that
// follows the last of its changes.
func (w *moveWork) time(b *testing.B, s screen, address string) {
	p := newPlayer(b).on(s).open(address)
	p.run(stampChanges)
	trace := clickSlowly(p)
	p.sees(drawOn8)
	p.navigate("about:blank")

	var click, painted span
	var changed bool
	var ms []float64
	for _, s := range append(slices.Clone(trace), span{Name: "end"}) {
		switch {
		case s.isClick() || s.Name == "end":
			if click.isClick() {
				require.True(b, !changed && painted.Start > click.Start, "move %d is not painted", len(ms)+1)
				ms = append(ms, trace.busyMs(click.Start, painted.Start))
				w.settled = append(w.settled, trace.busyMs(click.Start, max(painted.Start, click.Start+float64(settling.Microseconds()))))
			}
			click = s
		case s.Name == "TimeStamp":
			changed = true
		case s.Name == "Commit" && changed:
			painted, changed = s, false
		}
	}
	require.Len(b, ms, drawOn8.length())
	w.painted = append(w.painted, ms...)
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
			time.Sleep(settling)
		}
	})
}
