//go:build !js

package e2e

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"reversi/engine"
)

// variedYears returns WTHOR files of 10,000 games. Each has the players and the first 20 to 40
// moves of a reference game, and then seeded legal moves.
func variedYears(b *testing.B, games int) map[string][]byte {
	const perFile = 10_000
	var reference [][]byte
	years := referenceYears(b, "*.wtb")
	for _, name := range slices.Sorted(maps.Keys(years)) {
		reference = slices.AppendSeq(reference, slices.Chunk(years[name][wthorHeader:], wthorGame))
	}
	random, files := rand.New(rand.NewPCG(1, 2)), map[string][]byte{}
	for year := 2000; len(files)*perFile < games; year++ {
		file := binary.LittleEndian.AppendUint32([]byte{20, 24, 12, 31}, perFile)
		file = append(binary.LittleEndian.AppendUint16(append(file, 0, 0), uint16(year)), 8, 0, 0, 0)
		for range perFile {
			game, kept := slices.Clone(reference[random.IntN(len(reference))]), 20+random.IntN(21)
			state, _ := engine.Initial(engine.Size8)
			moves := slices.Clone(game[8:])
			clear(game[8:])
			for ply := 0; !state.Over(); ply++ {
				cell := engine.Size8.Cell(int(moves[ply]/10)-1, int(moves[ply]%10)-1)
				if ply >= kept || moves[ply] == 0 {
					legal := state.LegalMoves(state.Player())
					cell = legal[random.IntN(len(legal))]
				}
				state, _ = state.Play(cell)
				game[8+ply] = byte(10*(cell/8+1) + cell%8 + 1)
			}
			game[6] = byte(state.OfficialScores()[engine.Black])
			file = append(file, game...)
		}
		files[fmt.Sprintf("WTH_%d.wtb", year)] = file
	}
	return files
}

// millisecondsToList runs a statement, and times the list's next answer.
func (p *player) millisecondsToList(statement string) float64 {
	p.run(`(() => {
		window.took = 0
		const began = performance.now()
		;` + statement + `
		new MutationObserver((_, observer) => {
			if (` + listIsCurrent + `) { observer.disconnect(); window.took = performance.now() - began }
		}).observe(document.body, {subtree: true, childList: true, attributeFilter: ['aria-busy']})
	})()`)
	p.expect(`window.took > 0`)
	return read[float64](p, `took`)
}

func typing(field, text string) string {
	return fmt.Sprintf(`{ const e = document.getElementById(%q); e.value = %q; e.dispatchEvent(new Event('input', {bubbles: true})) }`, field, text)
}

// BenchmarkLibrary fills a library from files, and then measures it after a reload. It needs
// a -patience of some minutes.
func BenchmarkLibrary(b *testing.B) {
	for _, games := range []int{20_000, 200_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			address := watchingMemory(b, startFileHost(b))
			none, p := newPlayer(b), newPlayer(b)
			for _, p := range []*player{none, p} {
				p.before(watchMemory)
				p.open(address).remember()
			}
			p.press("import.open")
			files, began := variedYears(b, games), time.Now()
			p.chooseFiles(files)
			p.reads("import.count.many", games)
			figure(b, time.Since(began).Seconds(), "import-s", math.Inf(1))
			p.expect(listIsCurrent)
			figure(b, p.megabytes(), "import-MB", 150)
			p.press("close")
			p.toggle("aid") // its write follows those of the files
			p.expect(`!sessionStorage.length || !Object.values(sessionStorage).join().includes('choice/')`)

			p.reload()
			opening := p.millisecondsToList(`location.hash = 'library'`)
			var slowest float64
			for _, step := range []string{
				typing("filter.player", "1"), typing("filter.player", ""), typing("filter.from", "2001"), typing("filter.from", ""),
				typing("filter.opening", "Tiger"), typing("filter.opening", ""), typing("import.filter", "f5d6"), typing("import.filter", ""),
				`document.querySelector('th.black button').click()`, `document.querySelector('th.result button').click()`,
			} {
				took := p.millisecondsToList(step)
				b.Logf("%4.0f ms: %s", took, step)
				slowest = max(slowest, took)
			}
			memory := p.megabytes()

			p.press("close")
			starts := startTimes(none, p)
			figure(b, opening, "open-ms", 1000)
			figure(b, slowest, "filter-ms", 100)
			figure(b, memory, "MB", 150)
			figure(b, quantile(starts[1], 0.5)/quantile(starts[0], 0.5), "start-x-none", 1.1)
		})
	}
}
