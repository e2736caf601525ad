//go:build !js

package e2e

import (
	"slices"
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
// move, whichever screen the rule is for. So the least of three moves shows it, whatever else falls on one of them.
func TestAMoveRestylesLittleMoreThanWhatItChanges(t *testing.T) {
	const played, most = 40, 60
	t.Parallel()
	// A trace holds the clicks of every tab, so this one has a browser to itself.
	p := chromium.device(t).tab().on(phone).open(startFileHost(t).address)
	for i := range played {
		p.run(cell(drawOn8.square(i)) + `.click()`)
	}
	var counts []int
	for i := range 3 {
		counts = append(counts, p.mostRestyledBy(drawOn8.first(played+i+1)))
	}
	assert.Positive(t, slices.Min(counts))
	assert.LessOrEqual(t, slices.Min(counts), most, "elements restyled at once: %v", counts)
}

// mostRestyledBy plays a game's last move, and returns the most elements whose style was worked out at once.
func (p *player) mostRestyledBy(g game) (most int) {
	p.t.Helper()
	at := p.centre(g.square(g.length() - 1))
	p.awaitStillness()
	for _, s := range p.trace(func() {
		p.clickAt(at)
		p.sees(g)
		p.settle()
	}) {
		if s.Name == "UpdateLayoutTree" {
			most = max(most, s.Args.ElementCount)
		}
	}
	return most
}
