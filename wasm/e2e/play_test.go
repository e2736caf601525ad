//go:build !js

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestClocksRunOnOneDeviceAndAgainstTheComputer(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).on(shortPhone).inLanguage(b, startFileHost(t).address)
		const running = `/^0:5\d/.test(document.querySelector('[data-clock="0"]').textContent)`
		p.press("new-game")
		p.pick("clock", "1+0")
		p.audit("a game's choices")
		p.press("new-game.start")
		p.play(withPass.first(2))
		p.expect(running)
		p.audit("clocks")

		p.press("computer.open")
		p.pick("clock", "1+0")
		p.pick("opening", "balanced")
		p.press("new-game.start")
		p.awaitDiscs(12)
		p.playAnyMove()
		p.expect(`document.querySelectorAll('[data-move]').length >= 10`)
		p.expect(running)
	})
}

// playAnyMove waits for the person's turn, and plays the first legal cell.
func (p *player) playAnyMove() {
	p.t.Helper()
	p.expect(`!!document.querySelector('#board[data-movable]')`)
	p.clickSquare(legalSquares(p.gameSoFar().state(p.t))[0])
}

func (p *player) gameSoFar() game {
	p.t.Helper()
	return game{8, read[string](p, `[...document.querySelectorAll('[data-move]')].map(move => move.dataset.move).join('')`)}
}

func TestTheCoachStopsABlunderOfflineAndItComesBackToBePractised(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host := startFileHost(t)
		p := b.player(t).on(shortPhone).withServiceWorker().inLanguage(b, host.address)
		p.reads("offline.ready")
		host.stop()
		p.press("computer.open")
		p.pick("level", "7")
		p.toggle("coach.next")
		p.press("new-game.start")
		// Always taking the first legal cell soon gives much away.
		for warned := false; !warned; warned = read[bool](p, `!!document.querySelector('.coaching')`) {
			p.playAnyMove()
			p.expect(`!!document.querySelector('.coaching, #board[data-movable]')`)
		}
		p.hears("coach.offer")
		p.audit("the coach's warning")
		assert.True(t, read[bool](p, `document.querySelector('.coaching').getBoundingClientRect().bottom <= bar.getBoundingClientRect().top
			&& board.getBoundingClientRect().top >= 0`), "the words are in view with the board")
		blunder := p.gameSoFar()
		p.pressByKeyboard("coach.take-back")
		p.sees(blunder.first(blunder.length() - 1))

		p.press("games.open", "practice.start")
		p.reads("practice.task", blunder.square(blunder.length()-1))
		p.audit("practice")
		p.forgiveErrors() // WebKit reports each request that the stopped host refused
	})
}
