//go:build !js

package e2e

import (
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// bareBoard is the least that a page can do for a click: colour a square.
const bareBoard = `
	document.head.innerHTML = '<meta name="viewport" content="width=device-width">'
	document.body.style = 'display: grid; grid-template-columns: repeat(8, 42px); grid-auto-rows: 42px; user-select: none; -webkit-tap-highlight-color: transparent'
	for (const row of '12345678') for (const column of 'abcdefgh')
		document.body.insertAdjacentHTML('beforeend', '<div role="gridcell" data-square="' + column + row + '"></div>')
	void document.body.addEventListener('click', event => { event.target.style.background = 'blue' })`

// BenchmarkClickToDrawn plays a whole game with a processor four times slower
// than this one. It reads a trace, because no script can tell when a click's
// task ends: Chromium holds other tasks back until the next frame.
func BenchmarkClickToDrawn(b *testing.B) {
	b.Run("tap", func(b *testing.B) { clickToDrawn(b, phone) })
	b.Run("mouse", func(b *testing.B) { clickToDrawn(b, desktop) })
}

func clickToDrawn(b *testing.B, s screen) {
	const frameMs = 1000.0 / 60
	host := startFileHost(b)
	var disc, move, bare []float64
	for b.Loop() {
		p := newPlayer(b).on(s).open(host.address)
		game := clickSlowly(p)
		p.sees(drawOn8)
		// The click's handler shows the disc, and a timer makes the move.
		disc = append(disc, workUntil(b, game, "Commit")...)
		move = append(move, workUntil(b, game, "TimerFire", "Commit")...)

		p.navigate("about:blank")
		p.expect(`location.href == 'about:blank'`)
		p.run(bareBoard)
		bare = append(bare, workUntil(b, clickSlowly(p), "Commit")...)
	}
	b.ReportMetric(quantile(disc, 0.9), "ms-p90")
	b.ReportMetric(quantile(disc, 0.5)/quantile(bare, 0.5), "x-bare")
	b.ReportMetric(quantile(move, 0.5), "ms-whole-move")
	b.Logf("median %.1f ms, 90th percentile %.1f ms; a bare page %.1f ms; the whole move %.1f ms",
		quantile(disc, 0.5), quantile(disc, 0.9), quantile(bare, 0.5), quantile(move, 0.5))
	figure(b, quantile(disc, 0.5), "ms-median", frameMs)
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

// workUntil returns the main thread's work from each click until the steps have
// followed it, in order. A Commit hands a painted frame to the compositor.
func workUntil(b *testing.B, t timeline, steps ...string) (ms []float64) {
	for _, click := range t {
		if !click.isClick() {
			continue
		}
		last := click
		for _, step := range steps {
			next, found := t.next(step, last)
			require.True(b, found, "no %s follows click %d", step, len(ms)+1)
			last = next
		}
		ms = append(ms, t.busyMs(click, last))
	}
	require.Len(b, ms, drawOn8.length())
	return ms
}
