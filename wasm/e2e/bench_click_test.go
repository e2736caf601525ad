//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// clickTimer notes for each tap the main thread's work: the task that delivers
// it, then the next frame. That task is more than the click's handlers: it moves
// the focus before them, and Chromium does style and layout in it after them.
// The idle wait for the frame is left out, since it depends only on when in a
// frame the tap falls.
const clickTimer = `window.clicks = []
const afterThisTask = then => {
	const channel = new MessageChannel()
	channel.port1.onmessage = then
	channel.port2.postMessage(0)
}
addEventListener('mousedown', () => { window.tappedAt = performance.now() }, true)
addEventListener('click', event => {
	const Handlers = performance.now() - tappedAt
	let idleAt = Infinity
	afterThisTask(() => { idleAt = performance.now() })
	requestAnimationFrame(() => {
		const frameAt = performance.now(), Shown = !!event.target.closest('[data-last]')
		const delivery = Math.min(idleAt, frameAt) - tappedAt
		afterThisTask(() => clicks.push({Shown, Handlers, Work: delivery + performance.now() - frameAt}))
	})
})`

// BenchmarkClickToDrawn plays a whole game on a phone with a processor four
// times slower than this one.
func BenchmarkClickToDrawn(b *testing.B) {
	const frameMs = 1000.0 / 60
	host := startFileHost(b)
	var work, handlers []float64
	for b.Loop() {
		p := newPlayer(b).on(phone).before(clickTimer).open(host.address)
		p.call(proto.EmulationSetCPUThrottlingRate{Rate: 4})
		for i := range drawOn8.length() {
			p.clickSquare(drawOn8.square(i))
			p.awaitStillness()
		}
		p.sees(drawOn8)
		for i, click := range read[[]struct {
			Shown          bool
			Handlers, Work float64
		}](p, `clicks`) {
			require.True(b, click.Shown, "move %d is not in the first frame after its click", i+1)
			work, handlers = append(work, click.Work), append(handlers, click.Handlers)
		}
		p.call(proto.EmulationSetCPUThrottlingRate{Rate: 1})
	}
	b.Logf("median %.1f ms, of which %.1f ms in the handlers; 90th percentile %.1f ms",
		quantile(work, 0.5), quantile(handlers, 0.5), quantile(work, 0.9))
	figure(b, quantile(work, 0.5), "ms-median", frameMs)
}
