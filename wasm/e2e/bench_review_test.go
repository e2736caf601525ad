//go:build !js

package e2e

import "testing"

// reviewTimer notes the worker's first reply, which shows that it is ready, and
// from there the time to the first values and to the whole judgement.
const reviewTimer = `window.times = {}
Worker = class extends Worker {
	constructor(address) {
		super(address)
		this.addEventListener('message', ({data}) => { if (data) times.ready ??= performance.now() })
	}
}
new MutationObserver(() => {
	if (!times.ready) return
	const since = performance.now() - times.ready
	if (document.querySelector('[data-value]')) times.values ??= since
	if (` + gameIsJudged + `) times.judged ??= since
}).observe(document, {subtree: true, childList: true, attributeFilter: ['data-value']})`

// timeReview pastes a game, so that the worker's first reply needs no weights,
// and returns one of the times in seconds.
func timeReview(b *testing.B, g game, which string) float64 {
	p := newPlayer(b).before(reviewTimer).open(startFileHost(b).address)
	p.paste(g.moves)
	p.expect(`times.` + which + ` > 0`)
	seconds := read[float64](p, `times.`+which) / 1000
	p.navigate("about:blank")
	return seconds
}

// BenchmarkFirstValues opens a review in the middle game.
func BenchmarkFirstValues(b *testing.B) {
	const targetSeconds = 1
	var slowest float64
	for b.Loop() {
		slowest = max(slowest, timeReview(b, drawOn8.first(30), "values"))
	}
	figure(b, slowest, "s", targetSeconds)
}

// BenchmarkGameJudged reviews a game that fills the board, on each size.
func BenchmarkGameJudged(b *testing.B) {
	const targetSeconds = 15
	var slowest float64
	for b.Loop() {
		on8, on6 := timeReview(b, drawOn8, "judged"), timeReview(b, perfectOn6, "judged")
		b.Logf("%.1f s on 8 × 8, %.1f s on 6 × 6", on8, on6)
		slowest = max(slowest, on8, on6)
	}
	figure(b, slowest, "s", targetSeconds)
}
