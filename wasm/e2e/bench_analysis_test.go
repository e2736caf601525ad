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

// reviewedGames are a careless game, then the first three of 2024 in WTHOR, the database of
// the Fédération Française d'Othello.
var reviewedGames = []string{
	drawOn8.moves,
	"f5d6c3d3c4f4f6g5e6f7d7c5g3f3c6e7f8b4g6b6e8c7h4c8b3d2d8g8a4a5a3b5g4e3f2g2e2e1c1d1h1g1c2f1g7b2a1a2b1h8h7h6h5h2h3a6a7a8b7b8",
	"f5d6c3d3c4f4f6g5e6d7c7g6f7c5g3b5c6e3d2e7f8d8a6c1f2e8c8e2g8c2f1b3h6e1h5g4d1b4a5a3h3b6b1g2f3h4g1g7h8h7a7h1h2a1b7b2a2a4a8b8",
	"f5d6c3d3c4f4f6g5e6f7c6c5g3f3e3b4g6e2h4g4f2h3c2f1d2b3h2e1d1h6f8d7e8e7c7b6a6c1d8b7b5b8g2h7a3c8a8a4h5g8g1h1g7a7h8a5b2a1b1a2",
}

// BenchmarkTurningPoints counts from a game's link to when its turning points are known, and
// to when every move has had its last look, here and in the latest release. It needs two idle cores.
func BenchmarkTurningPoints(b *testing.B) {
	const targetRatio = 0.5
	current, released := startFileHost(b), startFileHost(b)
	released.deploy(releasedBundle(b))
	var shown, settled [2]float64
	for b.Loop() {
		for number, moves := range reviewedGames {
			var seconds [2][]float64
			for i, address := range []string{current.address, released.address} {
				seconds[i] = secondsUntil(visit(b, address), "game="+moves,
					`document.querySelector('[data-story]')`, `document.querySelector('[data-story=settled]')`)
				shown[i], settled[i] = shown[i]+seconds[i][0], settled[i]+seconds[i][1]
			}
			b.Logf("game %d: shown and settled after %.1f s; the release %.1f s", number+1, seconds[0], seconds[1])
		}
	}
	reviews := float64(b.N * len(reviewedGames))
	b.ReportMetric(shown[0]/reviews, "s-shown")
	b.ReportMetric(settled[0]/reviews, "s-settled")
	b.ReportMetric(shown[0]/shown[1], "x-release-shown")
	figure(b, settled[0]/settled[1], "x-release-settled", targetRatio)
}
