//go:build !js

package e2e

import (
	"fmt"
	"testing"
)

// ffo40 is position 40 of the Fédération Française d'Othello's suite: a2 wins by 38.
const ffo40 = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X"

// secondsUntil follows a link, and returns when each condition first held.
func secondsUntil(p *player, link string, conditions ...string) (seconds []float64) {
	p.t.Helper()
	p.run(`window.reached = [], window.began = performance.now()`)
	for i, condition := range conditions {
		p.run(fmt.Sprintf(`new MutationObserver(() => { if (%s) reached[%d] ??= performance.now() - began })
			.observe(document, {subtree: true, childList: true, attributes: true})`, condition, i))
	}
	p.run(fmt.Sprintf(`location.hash = %q`, link))
	for i := range conditions {
		p.expect(fmt.Sprintf(`reached[%d] > 0`, i))
		seconds = append(seconds, read[float64](p, fmt.Sprintf(`reached[%d]`, i))/1000)
	}
	p.navigate("about:blank")
	return seconds
}

const allProven = `document.querySelector('[data-proven]') && !document.querySelector('[data-value]:not([data-proven])')`

// timeProof returns the seconds until a2 is proven the best, which takes the proof of
// every move. Warm workers have first solved another ending.
func timeProof(b *testing.B, cores int, warm bool) float64 {
	p := newPlayer(b).before(fmt.Sprintf(`Object.defineProperty(navigator, 'hardwareConcurrency', {value: %d})`, cores))
	if p.open(startFileHost(b).address); warm {
		p.run(`location.hash = 'analysis=` + drawOn8.first(40).moves + `'`)
		p.expect(allProven)
	}
	const a2 = `document.querySelector('[data-square=a2][data-proven][data-best][data-value="+38"]')`
	seconds := secondsUntil(p, "analysis="+ffo40, a2, a2+` && `+allProven)
	b.Logf("%d cores, warm %t: a2's value in %.2f s, all in %.2f s", cores, warm, seconds[0], seconds[1])
	return seconds[1]
}

// BenchmarkProof counts from the link, so it includes starting the workers.
func BenchmarkProof(b *testing.B) {
	const targetSeconds = 5
	var slowest float64
	for b.Loop() {
		slowest = max(slowest, timeProof(b, 2, false))
	}
	figure(b, slowest, "s", targetSeconds)
}

// BenchmarkTwoWorkers needs two idle cores.
func BenchmarkTwoWorkers(b *testing.B) {
	const targetSpeedUp = 1.6
	var byOne, byTwo []float64
	for b.Loop() {
		byOne, byTwo = append(byOne, timeProof(b, 1, true)), append(byTwo, timeProof(b, 2, true))
	}
	figure(b, quantile(byTwo, 0.5)/quantile(byOne, 0.5), "two/one", 1/targetSpeedUp)
}

// BenchmarkTurningPoints counts from the link to a full game's first turning points,
// and to when every move has had its last look.
func BenchmarkTurningPoints(b *testing.B) {
	const targetSeconds = 10
	var shown, settled float64
	for b.Loop() {
		seconds := secondsUntil(visit(b, startFileHost(b).address), "game="+drawOn8.moves,
			`document.querySelector('.point')`, `document.querySelector('[data-story=settled]')`)
		shown, settled = max(shown, seconds[0]), max(settled, seconds[1])
	}
	figure(b, shown, "s-shown", targetSeconds)
	figure(b, settled, "s-settled", targetSeconds)
}
