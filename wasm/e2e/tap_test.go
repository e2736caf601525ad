//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
)

const focusRingShows = `document.activeElement.matches(':focus-visible')`

func TestATapMovesTheFocusButOnlyAKeyShowsItsRing(t *testing.T) {
	p := alone(t)
	for i := range 2 {
		p.clickSquare(withPass.square(i))
		p.sees(withPass.first(i + 1))
		assert.Equal(t, withPass.square(i), p.focusedSquare())
		assert.False(t, read[bool](p, focusRingShows))
		p.keys(input.ArrowUp)
		assert.True(t, read[bool](p, focusRingShows))
	}
}

func TestAScriptReadsItsMoveAsSoonAsItHasClicked(t *testing.T) {
	p := alone(t)
	assert.Equal(t, positionOf(withPass.first(1).state(t)), read[position](p, cell("d3")+`.click(), `+shownPosition))
}
