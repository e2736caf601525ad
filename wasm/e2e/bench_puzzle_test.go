//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"reversi/engine/endgame"
)

// untilShown gives the milliseconds from an action to the frame after a condition comes true.
const untilShown = `new Promise(done => {
	const since = performance.now()
	const observer = new MutationObserver(() => {
		if (!(%s)) return
		observer.disconnect()
		requestAnimationFrame(() => done(performance.now() - since))
	})
	observer.observe(board, {subtree: true, attributes: true});
	%s
})`

func slowPage(b *testing.B, address string) *player {
	p := visit(b, address).on(phone)
	p.call(proto.EmulationSetCPUThrottlingRate{Rate: 4})
	return p
}

// BenchmarkPuzzleOpens times the press on Puzzles in a first visit, download included.
func BenchmarkPuzzleOpens(b *testing.B) {
	const targetMilliseconds = 1000
	var times []float64
	for b.Loop() {
		p := slowPage(b, startFileHost(b).address)
		times = append(times, read[float64](p, fmt.Sprintf(untilShown, `document.querySelector('.boards')`, p.button("puzzle.open").element+`.click()`)))
	}
	figure(b, quantile(times, 0.5), "ms", targetMilliseconds)
}

// BenchmarkPuzzleAnswers times the reply to the first move, the hardest to find, of the
// first 40 puzzles where the opponent has one. The pause before a reply is included.
func BenchmarkPuzzleAnswers(b *testing.B) {
	const targetMilliseconds, sample = 300, 40
	var times []float64
	p := slowPage(b, startFileHost(b).address)
	for b.Loop() {
		for _, each := range shippedPuzzles(b)[:sample] {
			start := each.Position.State()
			move, _ := endgame.Best(start)
			if after, _ := start.Play(move); after.Player() == start.Player() {
				continue
			}
			p.run(fmt.Sprintf(`location.hash = 'puzzle=%d'`, each.Number))
			p.expect(fmt.Sprintf(`panel.innerText.includes(' %d ')`, each.Number))
			p.settle()
			answered := fmt.Sprintf(`board.querySelectorAll('[data-disc]').length == %d`, start.Size().Cells()-start.Empties()+2)
			times = append(times, read[float64](p, fmt.Sprintf(untilShown, answered, cell(start.Size().Square(move))+`.click()`)))
		}
	}
	b.Logf("median %.0f ms, slowest %.0f ms", quantile(times, 0.5), quantile(times, 1))
	figure(b, quantile(times, 0.95), "ms-p95", targetMilliseconds)
}
