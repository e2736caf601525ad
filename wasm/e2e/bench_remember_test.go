//go:build !js

package e2e

import (
	"fmt"
	"hash/fnv"
	"strings"
	"testing"
	"time"
)

// fileOfGames is a saved file of finished games, a minute apart.
func fileOfGames(count int) string {
	var lines strings.Builder
	for i := range count {
		at := time.Now().Add(-time.Duration(i) * time.Minute).UnixMilli()
		fmt.Fprintf(&lines, "game/%d\tmoves=%s&finished=1&kind=local&at=%d&order=%d\n", i+1, drawOn8.moves, at, at)
	}
	sum := fnv.New32a()
	_, _ = sum.Write([]byte(lines.String())) // a hash cannot fail
	return fmt.Sprintf("reversi-saved 2\n%send %d\n", lines.String(), sum.Sum32())
}

// playAtOnce plays d3 as soon as the board is ready, and notes when its disc is there.
const playAtOnce = `new MutationObserver(() => {
	if (document.querySelector('[data-last]')) window.workedAt ??= performance.now()
	else if (!window.workedAt && ` + boardIsReady + `) document.querySelector('[data-square=d3]').click()
}).observe(document, {subtree: true, attributeFilter: ['aria-busy', 'data-last']})`

// startTimes reloads two pages in turn, and returns when each could take its first move.
func startTimes(none, many *player) (times [2][]float64) {
	none.before(playAtOnce)
	many.before(playAtOnce)
	for range 15 {
		for i, p := range []*player{none, many} {
			p.reload()
			p.sees(withPass.first(1))
			times[i] = append(times[i], read[float64](p, `workedAt`))
			p.press("undo") // or the next start would bring this game back
			p.sees(start8)
		}
	}
	return times
}

// BenchmarkStartWithManyGames compares the time from asking for the page to a
// board that takes a move, with 5,000 finished games remembered and with none.
// The page stores them itself, from a file.
func BenchmarkStartWithManyGames(b *testing.B) {
	host := startFileHost(b)
	none, many := visit(b, host.address), visit(b, host.address)
	many.press("games.open")
	many.chooseFile(fileOfGames(5000))
	many.reads("games.loaded")
	many.press("close")
	times := startTimes(none, many)
	b.ReportMetric(0, "ns/op") // the time of the whole benchmark means nothing
	b.ReportMetric(quantile(times[1], 0.5), "ms")
	b.ReportMetric(quantile(times[1], 0.5)/quantile(times[0], 0.5), "x-none")
	start := time.Now()
	many.press("games.open")
	many.reads("draw", 32, 32)
	b.ReportMetric(time.Since(start).Seconds()*1000, "list-ms")
}
