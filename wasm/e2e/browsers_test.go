//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"reversi/engine"
)

// A browser takes long to start, so its games share one.
func TestEachModeIsPlayedInEachBrowser(t *testing.T) {
	inEach(t, allBrowsers, func(t *testing.T, b browser) {
		tab := b.start(t)
		for name, play := range map[string]func(*testing.T, *player){
			"on one device": playOnOneDevice,
			"in a room":     playInARoom,
			"the computer":  playAgainstTheComputer,
			"a review":      playThroughAReview,
		} {
			t.Run(name, func(t *testing.T) {
				p := playerAt(t, tab)
				p.navigate("about:blank")
				play(t, p)
			})
		}
	})
}

func playOnOneDevice(t *testing.T, p *player) {
	p.open(startFileHost(t).address).chooseSize(6)
	p.play(withPassesOn6)
	p.hears("won.player", "Player 1", 29, 3)
	p.press("undo")
	p.sees(withPassesOn6.first(withPassesOn6.length() - 1))

	// Firefox restores form controls on a reload.
	p.toggle("aid")
	p.seesLegal("e3")
	p.reload()
	p.sees(start8)
	p.checkbox("aid", unchecked)
	p.size(8, checked)
	p.seesLegal()

	p.walkTo("d3")
	p.keys(input.Enter)
	p.typeText("c3")
	p.sees(withPass.first(2))
}

func playInARoom(t *testing.T, guest *player) {
	m := meet(visit(t, startRelay(t).address), guest.on(tallPhone))
	m.play(wipeOut.first(5))
	guest.reload()
	guest.hears("turn.you")
	m.playFrom(5, wipeOut)
	guest.hears("won.opponent", "", 13, 0)
	m.rematch(guest, m.host)
	m.play(wipeOut.first(2))
}

func playAgainstTheComputer(t *testing.T, p *player) {
	p.on(tallPhone).open(startFileHost(t).address).challenge(6, "first", 2)
	p.sees(start6)
	key, values := resultAgainstComputer(p.playTheComputer(6, engine.Black).state(t), engine.Black)
	p.hears(key, values...)
}

func playThroughAReview(t *testing.T, p *player) {
	p.open(startFileHost(t).address).press("import.open")
	p.chooseFile(wipeOut.moves)
	p.hears("review.done")
	p.sees(wipeOut.first(8)) // the costliest mistake
	p.press("review.next")
	p.sees(wipeOut)
	p.goToMove(3)
	p.sees(wipeOut.first(3))
	p.seesMarked("data-value", legalSquares(wipeOut.first(3).state(t))...)
}
