package ui_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/ui"
)

func TestADoubleTapIsCloseInBothTimeAndPlace(t *testing.T) {
	first := ui.Tap{Time: ui.Second, X: 100, Y: 100}
	assert.True(t, ui.Tap{Time: 1300 * ui.Millisecond, X: 124, Y: 100}.Near(first))
	assert.False(t, ui.Tap{Time: 1301 * ui.Millisecond, X: 100, Y: 100}.Near(first))
	assert.False(t, ui.Tap{Time: ui.Second, X: 118, Y: 118}.Near(first))
}

func TestOnlyWhatStayedPutTakesASecondTap(t *testing.T) {
	assert.True(t, ui.Target{Same: true}.Takes(), "a step button")
	assert.True(t, ui.Target{Cell: true}.Takes(), "the next cell")
	assert.False(t, ui.Target{Same: true, Cell: true}.Takes(), "the cell just played")
	assert.False(t, ui.Target{Cell: true, Arrived: true}.Takes(), "a cell under a closed dialog")
	assert.False(t, ui.Target{Same: true, Arrived: true}.Takes(), "a button that moved")
}

func TestAHeldKeyRepeatsHoweverLate(t *testing.T) {
	first := ui.Keystroke{Time: ui.Second}
	assert.True(t, ui.Keystroke{Time: 1200 * ui.Millisecond}.Repeats(first))
	assert.True(t, ui.Keystroke{Time: 9 * ui.Second, Held: true}.Repeats(first))
	assert.False(t, ui.Keystroke{Time: 2 * ui.Second}.Repeats(first))
}

func TestAnotherKeyIsNoRepeatHoweverSoon(t *testing.T) {
	assert.False(t, ui.Keystroke{Key: " ", Time: ui.Second}.Repeats(ui.Keystroke{Key: "Enter", Time: ui.Second}))
}
