//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

// holdFrames keeps the page from learning of any frame, so that a tap stays as
// its first frame shows it.
func (p *player) holdFrames() {
	p.t.Helper()
	p.run(`void (requestAnimationFrame = () => 0)`)
}

// colourAt returns the colour that is on the screen in the middle of a cell.
func (p *player) colourAt(square string) string {
	p.t.Helper()
	at := p.centre(square)
	picture, err := png.Decode(bytes.NewReader(p.capture()))
	require.NoError(p.t, err)
	r, g, b, _ := picture.At(int(at.X), int(at.Y)).RGBA()
	return fmt.Sprintf("rgb(%d, %d, %d)", r>>8, g>>8, b>>8)
}

const focusRingShows = `document.activeElement.matches(':focus-visible')`

func TestTheFirstFrameAfterATapShowsItsDisc(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		screen screen
		game   game
		colour string
	}{
		"first move on a phone": {phone, withPass.first(1), blue},
		"after a pass":          {phone, withPass.then("e3"), red},
		"6 × 6 on a desktop":    {desktop, perfectOn6.first(2), red},
	} {
		t.Run(name, func(t *testing.T) {
			p := alone(t).on(test.screen)
			if test.game.size == engine.Size6 {
				p.chooseSize(engine.Size6)
			}
			last := test.game.length() - 1
			p.play(test.game.first(last))
			assert.NotEqual(t, test.colour, p.colourAt(test.game.square(last)))
			p.holdFrames()
			p.clickSquare(test.game.square(last))
			assert.Equal(t, test.colour, p.colourAt(test.game.square(last)))
			p.sees(test.game.first(last))
		})
	}
}

func TestATapLeavesNoDiscWhereThereIsNone(t *testing.T) {
	p := alone(t)
	empty := p.colourAt("a1")
	p.play(withPass.first(1))
	p.press("undo")
	p.sees(start8)
	assert.Equal(t, empty, p.colourAt("d3"))

	p.on(phone).holdFrames()
	p.clickSquare("h8")
	assert.Equal(t, "h8", p.focusedSquare())
	assert.NotEqual(t, blue, p.colourAt("h8"))
}

func TestInputThatComesBeforeTheFrameFollowsTheTap(t *testing.T) {
	p := alone(t)
	p.holdFrames()
	p.clickSquare("d3")
	p.clickSquare("c3")
	p.keys(input.ArrowLeft, input.Enter)
	p.sees(withPass.first(3))
	assert.Equal(t, "b3", p.focusedSquare())

	p.clickSquare("b2")
	p.press("undo")
	p.hears("undone")
	p.sees(withPass.first(3))
	assert.Equal(t, "undo", read[string](p, `document.activeElement.id`))
}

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

func TestATapDoesNotWaitForAFrameInAHiddenTab(t *testing.T) {
	p := alone(t)
	p.holdFrames()
	p.run(`Object.defineProperty(document, 'hidden', {value: true}), document.dispatchEvent(new Event('visibilitychange'))`)
	p.play(withPass.first(1))
}
