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

// One broad selector after :has() makes Chromium work out the style of the whole page at every
// move, whichever screen the rule is for.
func TestAMoveRestylesLittleMoreThanWhatItChanges(t *testing.T) {
	const moves, most = 40, 60
	t.Parallel()
	for _, s := range []screen{phone, desktop} {
		// A trace holds the clicks of every tab, so this one has a browser to itself.
		p := chromium.device(t).tab().on(s).open(startFileHost(t).address)
		for i := range moves {
			p.run(cell(drawOn8.square(i)) + `.click()`)
		}
		at := p.centre(drawOn8.square(moves))
		p.awaitStillness()
		restyled := 0
		for _, step := range p.trace(func() {
			p.clickAt(at)
			p.sees(drawOn8.first(moves + 1))
			p.settle()
		}) {
			if step.Name == "UpdateLayoutTree" {
				restyled = max(restyled, step.Args.ElementCount)
			}
		}
		assert.Positive(t, restyled)
		assert.LessOrEqual(t, restyled, most, "elements restyled at once, %d px wide", s.width)
	}
}
