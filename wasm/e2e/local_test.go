//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// alone is a player at a bare file host, with no relay anywhere.
func alone(t *testing.T) *player {
	t.Helper()
	t.Parallel()
	return visit(t, startFileHost(t).address)
}

func TestPageOpensOnAPlayableGame(t *testing.T) {
	t.Parallel()
	p := visit(t, startRelay(t).address)
	assert.Equal(t, "Reversi", read[string](p, `document.title`))
	p.sees(start8)
	p.reads("turn.player", "Player 1")
	p.play(withPass.first(1))
	p.reads("turn.player", "Player 2")
}

func TestWholeGameOn6IsPlayedByTouch(t *testing.T) {
	t.Parallel()
	p := newPlayer(t).on(phone).open(startFileHost(t).address)
	p.chooseSize(6)
	p.sees(start6)
	p.play(perfectOn6)
	p.hears("won.player", "Player 2", 20, 16)
}

func TestClickOnAnIllegalCellSaysWhyAndPlaysNothing(t *testing.T) {
	p := alone(t)
	for _, square := range []string{"a1", "d4", "e4", "e3"} {
		p.clickSquare(square)
		p.reads(map[bool]string{true: "illegal.occupied", false: "illegal.no-flip"}[square[1] == '4'], square)
		p.stillSees(start8)
	}
}

func TestEarlyEndShowsTheResultWithoutCoveringTheBoard(t *testing.T) {
	p := alone(t)
	p.play(wipeOut)
	p.reads("won.player", "Player 1", 13, 0)
	p.expect(`[...document.querySelectorAll('[role=gridcell]')].every(cell => {
		const box = cell.getBoundingClientRect()
		return document.elementFromPoint(box.x + box.width/2, box.y + box.height/2) == cell
	})`)
	p.clickSquare("a1")
	p.stillSees(wipeOut)
}

func TestUndoHasTheColourOfTheLastMoverAndRestoresAPass(t *testing.T) {
	p := alone(t)
	wears := func(want string) {
		awaitValue(t, p.evaluate, `getComputedStyle(`+p.button("undo").element+`).color`, want)
	}
	p.play(withPass.then("e3"))
	p.press("undo")
	p.sees(withPass)
	p.hears("passed.player", "Player 1", "Player 2")
	wears(red) // the player to move, who also moved last
	p.press("undo")
	p.sees(withPass.first(7))
	p.noLongerReads("passed.player", "Player 1", "Player 2")
	wears(blue)
}

func TestNewGameAlwaysAsksAndCancellingKeepsGameAndSize(t *testing.T) {
	p := alone(t)
	p.press("new-game", "cancel")
	p.play(withPass.first(2))
	for _, cancel := range []func(){func() { p.press("cancel") }, func() { p.keys(input.Escape) }} {
		p.press("new-game")
		p.expect(`!!document.querySelector('dialog[open]')`)
		p.size(8, checked)
		p.chooseSize(6)
		cancel()
		p.button("new-game", focused)
		p.stillSees(withPass.first(2))
		p.size(8, checked)
	}
	p.press("new-game", "new-game.start")
	p.sees(start8)
}

func TestSameDevicePlayStoresAndSendsNothing(t *testing.T) {
	t.Parallel()
	relay := startRelay(t)
	p := visit(t, relay.address)
	p.toggle("aid")
	p.play(wipeOut)
	p.press("undo", "new-game", "new-game.start")
	p.play(withPass)
	p.keptNothing(relay.address)
	p.reload()
	p.sees(start8)
}

// keptNothing checks that the profile holds nothing of the player's, and that
// the page asked for nothing but the program's own files.
func (p *player) keptNothing(site string) {
	p.t.Helper()
	assert.Zero(p.t, read[int](p, `indexedDB.databases().then(all => all.length + localStorage.length + sessionStorage.length)`))
	var jar proto.NetworkGetCookiesResult
	p.ask(proto.NetworkGetCookies{}, &jar)
	assert.Empty(p.t, jar.Cookies)
	assert.Equal(p.t, site, read[string](p, `location.href`))

	require.NotEmpty(p.t, p.traffic())
	for _, sent := range p.traffic() {
		if sent != site {
			assert.FileExists(p.t, bundleDir(p.t)+"/"+strings.TrimPrefix(sent, site), "the page sent %s", sent)
		}
	}
}
