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

// timeProof returns the seconds until a2's value is proven, and until every other
// move's is too, which proves it the best.
func timeProof(b *testing.B, cores int) (value, all float64) {
	p := newPlayer(b).before(fmt.Sprintf(`Object.defineProperty(navigator, 'hardwareConcurrency', {value: %d})`, cores))
	seconds := secondsUntil(p.open(startFileHost(b).address), "analysis="+ffo40,
		`document.querySelector('[data-square=a2][data-proven][data-best][data-value="+38"]')`,
		`document.querySelector('[data-proven]') && !document.querySelector('[data-value]:not([data-proven])')`)
	b.Logf("%d cores: a2 in %.2f s, all moves in %.2f s", cores, seconds[0], seconds[1])
	return seconds[0], seconds[1]
}

// BenchmarkProof counts from the link, so it includes starting the workers.
func BenchmarkProof(b *testing.B) {
	const targetSeconds, targetSpeedUp = 5, 1.6
	var valueByOne, allByOne, valueByTwo, allByTwo []float64
	for b.Loop() {
		value, all := timeProof(b, 1)
		valueByOne, allByOne = append(valueByOne, value), append(allByOne, all)
		value, all = timeProof(b, 2)
		valueByTwo, allByTwo = append(valueByTwo, value), append(allByTwo, all)
	}
	median := func(values []float64) float64 { return quantile(values, 0.5) }
	figure(b, median(valueByTwo), "s-best", targetSeconds)
	figure(b, median(allByTwo), "s-all", targetSeconds)
	figure(b, median(valueByTwo)/median(valueByOne), "two/one-best", 1/targetSpeedUp)
	figure(b, median(allByTwo)/median(allByOne), "two/one-all", 1/targetSpeedUp)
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
