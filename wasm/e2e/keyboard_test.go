//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
)

func TestWholeGameByKeyboardAlone(t *testing.T) {
	p := alone(t)
	for i := range wipeOut.length() {
		p.walkTo(wipeOut.square(i))
		p.keys([]input.Key{input.Enter, input.Space}[i%2])
		p.sees(wipeOut.first(i + 1))
		assert.Equal(t, wipeOut.square(i), p.focusedSquare())
	}
	p.pressByKeyboard("undo")
	p.sees(wipeOut.first(8))
	p.pressByKeyboard("new-game")
	p.pressByKeyboard("new-game.start")
	p.sees(start8)
}

func TestBoardIsOneTabStopThatRemembersItsCell(t *testing.T) {
	p := alone(t)
	p.walkTo("g7")
	p.keys(input.Tab)
	assert.Empty(t, p.focusedSquare())
	p.tabTo(`e.matches('[role=gridcell]')`)
	assert.Equal(t, "g7", p.focusedSquare())
}

func TestKeysOnAnIllegalCellNeitherPlayNorScroll(t *testing.T) {
	p := alone(t).on(phone)
	p.walkTo("a1")
	p.keys(input.Enter, input.Space, input.ArrowDown, input.ArrowDown, input.Space)
	p.stillSees(start8)
	assert.Equal(t, "a3", p.focusedSquare())
	assert.Zero(t, read[float64](p, `scrollY`))
}

func TestFocusIsNotLostWhenUndoDisablesItself(t *testing.T) {
	p := alone(t)
	p.play(withPass.first(1))
	p.pressByKeyboard("undo")
	p.sees(start8)
	p.expect(focusIsUsable)
}

const focusIsUsable = `(e => e != document.body && !e.disabled && e.checkVisibility())(document.activeElement)`

func TestCellsAreNamedByCoordinateAndContent(t *testing.T) {
	p := alone(t)
	p.play(withPass.first(1))
	names := p.names("gridcell")
	assert.Len(t, names, 64)
	assert.Subset(t, names, []string{"a1, empty", "d3, Player 1, last move", "d4, Player 1", "e5, Player 2"})
}

const liveRegions = `document.querySelectorAll('[aria-live], [role=status], [role=alert], [role=log], [role=timer], output').length`

func TestEachMovePassAndResultIsSpokenOnceInOrder(t *testing.T) {
	p := alone(t)
	assert.Equal(t, 1, read[int](p, liveRegions))
	p.listen()
	p.chooseSize(6)
	p.sees(start6)
	p.run(`spoken = []`)
	names := [2]string{"Player 1", "Player 2"}
	for i := range withPassesOn6.length() {
		before, after := withPassesOn6.first(i).state(t), withPassesOn6.first(i+1).state(t)
		outlook := p.text("turn.player", names[after.Player()])
		if after.Over() {
			outlook = p.text("won.player", names[0], 29, 3)
		} else if after.Player() == before.Player() {
			outlook = p.text("passed.player", names[after.Passed()], names[after.Player()])
		}
		p.clickSquare(withPassesOn6.square(i))
		p.heard(p.text("played.player", names[before.Player()], withPassesOn6.square(i)), outlook)
	}
}
