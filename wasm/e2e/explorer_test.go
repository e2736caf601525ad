//go:build !js

package e2e

import (
	"encoding/binary"
	"fmt"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

// yearOfGames returns the three WTHOR files of 300 games, and the games. Half open with
// the Tiger, and Émile has Black in the first.
func yearOfGames(t testing.TB) (files map[string][]byte, games []game) {
	t.Helper()
	header := func(games uint32, names byte) []byte {
		return append(binary.LittleEndian.AppendUint32([]byte{20, 24, 12, 31}, games), names, 0, 0xe8, 0x07, 8, 0, 0, 0)
	}
	names := func(width int, names ...string) []byte {
		file := header(0, byte(len(names)))
		for _, name := range names {
			file = slices.Concat(file, []byte(name), make([]byte, width-len(name)))
		}
		return file
	}
	random, year := rand.New(rand.NewPCG(1, 2)), header(300, 0)
	for n := range 300 {
		played, err := engine.Replay(engine.Size8, []string{"f5d6c3d3c4", "f5f6e6f4", "f5d6c3d3c4", "f5d6c5"}[n%4])
		require.NoError(t, err)
		for s := played.State(); !s.Over(); s = played.State() {
			legal := s.LegalMoves(s.Player())
			played, _ = played.Play(legal[random.IntN(len(legal))])
		}
		entry := []byte{0, 0, byte(min(n, 1)), 0, 2, 0, byte(played.State().OfficialScores()[engine.Black]), 0}
		for _, cell := range played.Moves() {
			entry = append(entry, byte(10*(cell/8+1)+cell%8+1))
		}
		year, games = slices.Concat(year, entry, make([]byte, 68-len(entry))), append(games, game{engine.Size8, played.Transcript()})
	}
	return map[string][]byte{"WTH_2024.wtb": year, "WTH.JOU": names(20, "\xc9mile", "Player A", "Player B"), "WTH.TRN": names(26, "Spring Open")}, games
}

const explorerIsCurrent = `!!document.querySelector('.explorer[aria-busy=false]')`

func TestAYearOfGamesIsOpenedAnOpeningFollowedAndAGamePicked(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		files, games := yearOfGames(t)
		for _, s := range []screen{phone, desktop} {
			p := b.player(t).on(s).open(startFileHost(t).address + "#analysis=")
			// A phone is tapped, and a desktop is used by its keyboard.
			use := func(selector string) {
				if p.expect(explorerIsCurrent); s == phone {
					p.clickOn(selector)
				} else {
					p.tabTo(fmt.Sprintf(`e == document.querySelector(%q)`, selector))
					p.keys(input.Enter)
				}
			}
			p.press("import.open")
			p.chooseFiles(files)
			p.reads("import.count.many", len(games))
			p.hears("import.official")
			if s == phone {
				p.press("filter.more")
			}
			p.fill("import.filter", "emile")
			p.reads("import.found.one", 1)
			p.screenshot(b.name + "-library")
			// The filter narrows the explorer too.
			p.press("library.clear")
			p.press("close")

			for moves := 1; moves <= 5; moves++ {
				use(".played button")
				p.sees(games[0].first(moves))
			}
			p.expect(`document.querySelector('[data-opening]').textContent == 'Tiger'`)
			p.reads("explorer.count.many", 150, 300)
			p.expect(noSidewaysScroll)
			p.screenshot(b.name + "-explorer")
			use(".explorer .games button")
			p.goToEndOf(games[0])
			p.awaitText(visibleText, "Émile", true)
			p.checkbox("analysis.official", checked)
			p.navigate("about:blank")
		}
	})
}

func TestTheExplorerAndThePicturesWorkOfflineAndPassTheAudit(t *testing.T) {
	p, host := installed(t)
	p.reads("offline.ready")
	p.goOffline(host)
	p.language = "fr"
	p.on(phone).open(host.address + "?lang=fr#analysis=f5d6")
	files, _ := yearOfGames(t)
	p.press("import.open")
	p.chooseFiles(files)
	p.expect(`document.querySelectorAll('.game-table tbody tr').length == 20`)
	p.audit("library")
	p.press("close")
	p.reads("explorer.count.many", 225, 300)
	p.centreOf(`document.querySelector(".explorer")`)
	p.audit("explorer")
	p.press("export.open")
	p.pick("export.format", "grid")
	p.expect(`document.querySelector('.picture img')?.naturalWidth > 0`)
	p.audit("picture")
}

func TestADeclaredCharsetIsReadAndAPictureSavedInEachBrowser(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		d := b.device(t)
		p := d.tab().open(startFileHost(t).address)
		p.press("import.open")
		p.chooseFiles(map[string][]byte{"a.sgf": []byte("(;GM[2]CA[no such];B[f5];W[d6])(;GM[2]CA[Shift_JIS]PB[\x94\x5c\x83\x5d];B[f5])")})
		p.reads("import.count.many", 2)
		p.clickOn(".game-table tbody tr:last-child button")
		p.awaitText(visibleText, "能ゾ", true)

		p.press("export.open")
		p.pick("export.format", "diagram")
		p.expect(`document.querySelector('.picture img')?.naturalWidth > 0`)
		p.screenshot(b.name + "-picture")
		p.press("export.download")
		_, err := png.Decode(strings.NewReader(d.downloaded("reversi.png")))
		assert.NoError(t, err)
	})
}

// followOpening presses the commonest move until there is none, and gives the slowest
// time from a press to the explorer's new answer.
const followOpening = `(async () => {
	let slowest = 0
	for (let move; move = document.querySelector('.played button');) {
		const answered = new Promise(done => new MutationObserver((_, observer) => {
			if (` + explorerIsCurrent + `) { observer.disconnect(); done() }
		}).observe(document.querySelector('.explorer'), {attributeFilter: ['aria-busy']}))
		const began = performance.now()
		move.click()
		await answered
		slowest = Math.max(slowest, performance.now() - began)
		await new Promise(done => setTimeout(done, 100))
	}
	window.slowest = slowest
})() && true`

// BenchmarkExplorer follows the main line to its end, with all the reference games
// open and the engine searching meanwhile.
func BenchmarkExplorer(b *testing.B) {
	const targetMilliseconds = 100
	files := referenceYears(b, "*.wtb")
	var slowest float64
	for b.Loop() {
		p := newPlayer(b).open(startFileHost(b).address + "#analysis=")
		p.press("import.open")
		p.chooseFiles(files)
		began := read[float64](p, `performance.now()`)
		p.reads("import.count.many", 41632)
		b.Logf("read in %.1f s", (read[float64](p, `performance.now()`)-began)/1000)
		p.press("close")
		p.expect(explorerIsCurrent)
		p.run(followOpening)
		p.expect(`window.slowest > 0`)
		slowest = max(slowest, read[float64](p, `slowest`))
		p.navigate("about:blank")
	}
	figure(b, slowest, "ms", targetMilliseconds)
}
