//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/endgame"
	"reversi/engine/puzzle"
)

func (p *player) signIn(name, pin string) {
	p.t.Helper()
	p.click(p.find("button", name))
	p.fill("pin.field", pin)
	p.audit("secret number")
	p.press("pin.submit")
	p.button("class.not-you")
}

// solveFirstPuzzle plays the best move whenever the board waits for one.
func (p *player) solveFirstPuzzle() {
	p.t.Helper()
	file, err := os.ReadFile(filepath.Join(moduleRoot, "engine/puzzle/puzzles.txt"))
	require.NoError(p.t, err)
	puzzles, err := puzzle.Read(file)
	require.NoError(p.t, err)
	game := engine.GameFrom(puzzles[0].Position.State())
	for own := game.State().Player(); !game.State().Over(); {
		best, _ := endgame.Best(game.State())
		if game.State().Player() == own {
			awaitValue(p.t, p.evaluate, shownPosition, positionOf(game.State()))
			p.clickSquare(engine.Size8.Square(best))
		}
		game, err = game.Play(best)
		require.NoError(p.t, err)
	}
}

func TestTwoPupilsShareATabletAndOneFinishesOffline(t *testing.T) {
	relay := startRelay(t)
	way := startLine(t, relay)
	teacher := visit(t, relay.address+"#organise")
	teacher.fill("organise.name", "4B")
	teacher.pick("organise.system", "class")
	teacher.press("organise.create", "roster.add.class")
	teacher.fill("list.field", "Zoé\nBo")
	teacher.press("list.add")
	teacher.reads("roster.title.class", 2)
	teacher.clickOn(`.place .tiles [data-icon=lesson]`)
	teacher.clickOn(`.picks button`)
	teacher.audit("picking lessons")
	teacher.press("assign.submit")
	teacher.reads("grid.title")
	teacher.clickOn(`.place .tiles [data-icon=puzzle]`)
	teacher.fill("assign.numbers", "1")
	teacher.audit("picking puzzles")
	teacher.press("assign.submit")

	tablet := newPlayer(t).speaking("fr").on(phone).open(strings.Replace(teacher.field("event.link.class").Value, relay.address, way.address, 1))
	tablet.reads("class.who")
	tablet.audit("who are you")
	tablet.signIn("Zoé", "1234")
	tablet.expect(`document.querySelectorAll('.place .small-board .first[d]').length == 2`) // so the course and the puzzles have come
	way.set(cut)
	tablet.reads("event.cut-off")
	tablet.clickOn(`.board-card:last-child button`)
	tablet.solveFirstPuzzle()
	tablet.button("class.next")
	tablet.audit("a solved task")
	tablet.press("class.back")
	tablet.reads("class.kept.one", 1)
	tablet.audit("homework offline")
	tablet.press("class.not-you")
	tablet.reads("class.work-waits")

	way.set(flowing)
	const grid = `[...document.querySelectorAll('.class-grid td[data-grade]')].map(cell => cell.dataset.grade).join('')`
	awaitValue(t, teacher.evaluate, grid, "0300")
	tablet.noLongerReads("event.cut-off")
	tablet.signIn("Bo", "5678")
	tablet.reads("class.progress", 0, 2)
	tablet.press("class.start", "hint")
	awaitValue(t, teacher.evaluate, grid, "0310")
	teacher.run(`scrollTo(0, 0)`)
	teacher.audit("the grid")
	teacher.on(phone).audit("the grid")
	tablet.press("class.back", "class.not-you")
	awaitValue(t, tablet.evaluate, `indexedDB.databases().then(all => all.length)`, 0)
	tablet.expect(`/^reversi-tab 2\nroles=\w{12}$/.test(Object.values(sessionStorage).join())`) // the class's code, and no key
}
