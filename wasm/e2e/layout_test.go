//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/engine"
)

// outOfSight lists what a selector matches that is off screen, scrolled out of
// its box or covered, judged along its four edges.
func outOfSight(selector string) string {
	return fmt.Sprintf(`(all => !all.length ? 'nothing matches' : all.filter(e => {
		const {left, top, right, bottom} = e.getBoundingClientRect(), x = (left + right) / 2, y = (top + bottom) / 2
		// WebKitGTK's overlay scroll bar is invisible, but answers for the last 21 px.
		return right > innerWidth || [[x, top + 2], [x, bottom - 2], [left + 2, y], [Math.max(x, right - 22), y]].some(at => !e.contains(document.elementFromPoint(...at)))
	}).map(e => e.id || e.textContent).join(' | '))([...document.querySelectorAll(%q)])`, selector)
}

func (p *player) hasInSight(selector string) {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, outOfSight(selector), "")
}

func TestBoardAndItsWordsAreInViewTogether(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).open(startFileHost(t).address + "?lang=fr#game=" + wipeOut.moves)
		p.language = "fr"
		mistake := p.firstMistake(engine.White)
		for _, s := range []screen{shortPhone, sideways} {
			p.on(s).goToMove(1)
			p.goToMove(mistake)
			p.sees(wipeOut.first(mistake))
			p.hasInSight("#board, .coach > p")
		}
		p.press("review.close")
		for _, s := range []screen{shortPhone, sideways} {
			p.on(s).press("lesson.start")
			p.button("lesson.stop")
			p.hasInSight("#board, #panel p")
			p.press("lesson.stop")
		}
	})
}

// cutShort lists the texts that do not fit their box.
const cutShort = `[...document.querySelectorAll('.name, .caption, h2, button')].filter(e => e.checkVisibility() && e.innerText &&
	(e.scrollWidth > e.clientWidth + 1 || getComputedStyle(e).overflowY != 'visible' && e.scrollHeight > e.clientHeight + 1)).map(e => e.innerText)`

func TestLongNamesAreShownWhole(t *testing.T) {
	const black, white = "Marie-Antoinette de La Rochefoucauld", "Wolfeschlegelsteinhausenbergerdorff"
	p := alone(t)
	p.paste(fmt.Sprintf("[Black %q]\n[White %q]\n\n%s", black, white, wipeOut.moves))
	p.goToEndOf(wipeOut)
	for _, s := range []screen{shortPhone, sideways, desktop} {
		p.on(s).settle()
		assert.Equal(t, []string{black, white}, read[[]string](p, `[...document.querySelectorAll('.player .name')].map(e => e.innerText)`))
		assert.Empty(t, read[[]string](p, cutShort), s)
	}
}

func TestNothingSlidesOverTheBoardAsARoomsPageScrolls(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	p := m.host.on(laptop)
	for _, part := range []float64{0.25, 0.5, 1} {
		p.run(fmt.Sprintf(`scrollTo({top: %g * (document.documentElement.scrollHeight - innerHeight), behavior: 'instant'})`, part))
		assert.Empty(t, read[[]string](p, `[...document.querySelectorAll('[role=gridcell]')].filter(cell => {
			const box = cell.getBoundingClientRect(), top = document.elementFromPoint(box.x + box.width/2, box.y + box.height/2)
			return top && top != cell
		}).map(cell => cell.dataset.square)`), "covered at %g of the page", part)
	}
}

func TestTheWholeMenuIsInViewOnALaptop(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).on(laptop).open(startFileHost(t).address + "?lang=fr#analysis=f5")
		p.hasInSight("#menu button, #language")
	})
}

func TestDialogIsAsTallAsItsContent(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).open(startFileHost(t).address)
		for _, s := range []screen{desktop, tallPhone} {
			for _, opener := range []string{"new-game", "computer.open", "import.open"} {
				p.on(s).press(opener)
				p.button("cancel")
				p.awaitStillness()
				spare := read[float64](p, `dialog.offsetHeight - [...dialog.querySelectorAll('.content > *')].reduce((sum, e) => sum + e.offsetHeight, 0)`)
				assert.Less(t, spare, 160.0, "%s at %v holds more than its gaps and padding", opener, s)
				assert.Less(t, read[int](p, `dialog.offsetHeight`), s.height*3/4, "%s at %v", opener, s)
				p.press("cancel")
			}
		}
	})
}

// buttonsInView leaves out the entries of the move list.
func (p *player) buttonsInView() []string {
	p.t.Helper()
	return read[[]string](p, `(`+listControls+`)('button').filter(({element}) =>
		!element.dataset.move && (box => box.top < innerHeight && box.bottom > 0)(element.getBoundingClientRect())).map(c => c.name)`)
}

func TestPhoneHasAtMostSevenButtonsInViewDuringAGame(t *testing.T) {
	t.Parallel()
	m := invite(t)
	check := func(p *player) {
		for _, s := range []screen{shortPhone, tallPhone, sideways} {
			p.on(s).run(`scrollTo(0, 0)`)
			buttons := p.buttonsInView()
			assert.Contains(t, buttons, "Menu", s)
			assert.LessOrEqual(t, len(buttons), 7, "%v at %v", buttons, s)
		}
	}
	p := visit(t, m.relay.address)
	check(p)
	p.play(withPass.first(2))
	p.clickSquare("a1")
	p.button("aid.offer")
	check(p)
	p.challenge(8, "second", 1)
	p.awaitDiscs(5)
	check(p)

	m.join()
	m.play(withPass.first(2))
	check(m.host)
	m.guest.press("undo")
	m.host.button("request.accept")
	check(m.host)
	for _, s := range []screen{shortPhone, sideways} {
		m.host.on(s).hasInSight("#board, .request p:not(.countdown), .request button")
	}
}
