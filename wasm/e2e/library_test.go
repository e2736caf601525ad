//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/require"
)

// referenceYears returns the WTHOR files of the shared data whose names fit a pattern.
func referenceYears(t testing.TB, pattern string) map[string][]byte {
	t.Helper()
	paths, _ := filepath.Glob("../../../shared/data/games/" + pattern)
	if len(paths) == 0 {
		t.Skip("the reference games are not in ../shared")
	}
	files := map[string][]byte{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		files[filepath.Base(path)] = content
	}
	return files
}

const (
	listIsCurrent = `!!document.querySelector('.place[aria-busy=false] .game-table')`
	// playerIsFound must hold before a click: the answer brings names and results, which move the controls.
	playerIsFound = `!!document.querySelector('.place[aria-busy=false] .found .results')?.textContent`
	wthorHeader   = 16
	wthorGame     = 68
)

// blackGames counts one player's games with Black in WTHOR files, with none of the page's code.
type blackGames struct{ games, wins, draws, perpendicular int }

func countBlackGames(files map[string][]byte, player int) (all int, found blackGames) {
	const even, d6 = 32, 64
	for _, file := range files {
		for at := wthorHeader; at < len(file); at += wthorGame {
			game := file[at:]
			if all++; int(game[2])|int(game[3])<<8 != player {
				continue
			}
			found.games++
			if game[6] > even {
				found.wins++
			} else if game[6] == even {
				found.draws++
			}
			if game[9] == d6 {
				found.perpendicular++
			}
		}
	}
	return all, found
}

func TestYearsOfGamesAreFilteredToAPlayerExploredAndFoundAfterARestart(t *testing.T) {
	files := referenceYears(t, "WTH_202[01].wtb")
	number, most := 0, blackGames{}
	for candidate := range 5000 {
		if _, found := countBlackGames(files, candidate); found.games > most.games {
			number, most = candidate, found
		}
	}
	all, _ := countBlackGames(files, number)

	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host, d := startFileHost(t), b.device(t)
		prepare := func(p *player, use func(selector string), typed func(key, text string)) {
			p.expect(listIsCurrent)
			p.reads("explorer.games.many", all)
			typed("filter.player", "#"+strconv.Itoa(number))
			p.expect(playerIsFound)
			use(`[data-choice="filter.colour"] [value=black]`)
			p.reads("import.found.many", most.games)
			p.reads("tally.wins.many", most.wins)
			p.reads("tally.losses.many", most.games-most.wins-most.draws)
			p.expect(noSidewaysScroll)
			use(`.found [data-icon=analysis]`)
			p.reads("explorer.count.many", most.games, all)
			p.expect(explorerIsCurrent)
			use(".played button")
			p.sees(game{start8.size, "f5"})
			p.expect(explorerIsCurrent)
			p.expect(`[...document.querySelectorAll('.played button')].some(b => b.textContent.startsWith('d6` + strconv.Itoa(most.perpendicular) + ` '))`)
		}

		p := d.tab().open(host.address)
		p.remember()
		p.press("library.title", "library.import")
		p.chooseFiles(files)
		p.reads("import.count.many", all)
		p.press("filter.more")
		prepare(p, p.clickOn, p.fill)
		p.press("study.save")
		p.fill("fact.name", "Zoé <b>")
		p.press("fact.save")
		p.hears("study.saved")

		d.restart()
		p = d.tab().on(shortPhone).open(host.address + "#library")
		p.awaitText(visibleText, "Zoé <b>", true)
		p.expect(listIsCurrent)
		p.hasInSight(".game-table tbody tr:nth-child(2)")
		p.on(desktop)
		if b.name == "chromium" {
			p.audit("library")
		}
		prepare(p, func(selector string) {
			if selector == `[data-choice="filter.colour"] [value=black]` {
				p.tabTo(`e.name == 'filter.colour'`)
				p.keys(input.ArrowRight)
				return
			}
			p.tabTo(`e == document.querySelector('` + selector + `')`)
			p.keys(input.Enter)
		}, func(key, text string) {
			p.tabTo(`e.id == '` + key + `'`)
			p.typeText(text)
		})
	})
}
