//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// moveOver slides the open dialog until one of its buttons covers a cell.
func (p *player) moveOver(square string, button control) {
	p.t.Helper()
	to, from := p.centre(square), p.centreOf(button.element)
	p.run(fmt.Sprintf(`dialog.style.translate = '%fpx %fpx'`, to.X-from.X, to.Y-from.Y))
}

func TestDoubleTapOnCancelDoesNotPlayTheCellUnderIt(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p, host := b.player(t).on(phone), startFileHost(t)
		// WebDriver sends the second tap once the first is handled, which on a busy machine is too late for a double tap.
		for try, quick := 0, false; !quick; try++ {
			require.Less(t, try, 5, "the taps never came within %v", doubleTapTime)
			p.open(host.address).press("new-game")
			p.moveOver("d3", p.button("cancel"))
			p.run(`window.taps = [], addEventListener('pointerdown', e => taps.push(e.timeStamp), true)`)
			p.doubleClick(p.button("cancel"))
			p.expect(`!dialog.open && taps.length == 2`)
			quick = read[float64](p, `taps[1] - taps[0]`) < float64(doubleTapTime.Milliseconds())
		}
		p.stillSees(start8)
		p.play(withPass.first(1))
	})
}

func TestDoubleTapOnTheLessonsContinueMakesOneStep(t *testing.T) {
	p := alone(t).on(shortPhone)
	p.press("lesson.start")
	p.button("lesson.stop")
	p.clickSquare("f5")
	p.doubleClick(p.button("lesson.next", enabled))
	p.reads("lesson.title", "The rules", 2, 5)
	p.settle()
	assert.Empty(t, p.focusedSquare(), "the second tap reached the board")
	p.button("lesson.next", disabled)
}

func TestDoubleTapInARoomDoesOneThing(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.host.on(phone)
	m.guest.on(phone)
	m.play(withPass.first(4))
	settlesOn := func(g game) {
		for _, p := range m.sides {
			p.sees(g)
			p.stillSees(g)
			p.lacksButton("request.withdraw")
			p.expect(`!dialog.open`)
		}
	}
	m.host.doubleClick(m.host.button("undo", enabled))
	m.host.button("request.withdraw")
	m.guest.doubleClick(m.guest.button("request.accept"))
	settlesOn(withPass.first(3))

	m.host.press("undo")
	m.guest.doubleClick(m.guest.button("request.decline"))
	m.host.hears("request.declined.mine")
	settlesOn(withPass.first(3))
}

func TestBothTapsOnAStepButtonCount(t *testing.T) {
	p := reviewing(t, withPass).on(phone)
	p.doubleClick(p.button("review.previous"))
	p.sees(withPass.first(6))
}

func TestRepeatedEnterOnUndoPlaysNoMove(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).open(startFileHost(t).address)
		p.play(withPass.first(1))
		p.run(p.button("undo", enabled).element + `.focus()`)
		require.NoError(t, p.driver.keys(input.Enter, input.Enter))
		p.stillSees(start8)
		p.expect(focusIsUsable)
	})
}
