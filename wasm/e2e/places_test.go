//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
)

// smallTexts lists the texts of a place that are under 12 px.
const smallTexts = `[...document.querySelectorAll('#place *')].filter(e => e.checkVisibility() && e.innerText &&
	parseFloat(getComputedStyle(e).fontSize) < 12).map(e => e.innerText)`

// isAt waits for a place, with its small boards and without the game.
func (p *player) isAt(titleKey, fragment string) {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, `document.getElementById('place-title')?.textContent ?? ''`, p.text(titleKey))
	awaitValue(p.t, p.evaluate, `location.hash`, fragment)
	p.expect(`!board.checkVisibility() && !rules.checkVisibility() && !dialog.open`)
}

func TestEachPlaceFollowsBackForwardAndReloadAndPassesTheAudit(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).on(shortPhone).open(startFileHost(t).address)
		p.remember()
		game := withPass.first(2)
		p.play(game)
		for _, place := range []struct {
			title, fragment string
			open            func()
		}{
			{"lesson.open", "#lessons", func() { p.press("lesson.open") }},
			{"puzzle.open", "#puzzles", func() { p.press("puzzle.open") }},
			{"games.title", "#games", func() { p.press("games.open") }},
			{"library.title", "#library", func() { p.paste(wipeOut.moves + "\n" + withPass.moves) }},
		} {
			p.run(`scrollTo(0, 200)`)
			place.open()
			p.isAt(place.title, place.fragment)
			p.expect(`document.activeElement.id == 'place-title' && !!document.querySelector('#place :is(.small-board, .game-table)')`)
			p.hasInSight("#place-title")
			p.audit("place-" + place.fragment[1:])
			assert.Empty(t, read[[]string](p, smallTexts), place.fragment)

			p.run(`history.back()`)
			p.expect(`board.checkVisibility() && location.hash == ''`)
			p.sees(game)
			p.run(`history.forward()`)
			p.isAt(place.title, place.fragment)
			p.reload()
			p.isAt(place.title, place.fragment)
			p.press("close")
			p.expect(`board.checkVisibility() && location.hash == ''`)
			p.sees(game)
		}
	})
}

func TestTheLeadingActionOfALongDialogIsInView(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).open(startFileHost(t).address + "?lang=fr")
		p.language = "fr"
		for _, s := range []screen{shortPhone, sideways} {
			for _, dialog := range []string{"computer.open", "online.open"} {
				p.on(s).press(dialog)
				p.hasInSight("dialog [data-lead]")
				p.keys(input.Escape)
			}
		}
	})
}
