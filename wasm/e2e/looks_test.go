//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
)

const (
	blue = "rgb(35, 101, 160)"
	red  = "rgb(174, 68, 51)"
)

// discStyle returns a CSS property of what is drawn in a cell.
func (p *player) discStyle(square, property string) string {
	p.t.Helper()
	return read[string](p, `getComputedStyle(`+cell(square)+`, '::before').`+property)
}

// inView is true if all that a selector matches is on screen, whole.
func inView(selector string) string {
	return `[...document.querySelectorAll('` + selector + `')].map(e => e.getBoundingClientRect()).every(box =>
		box.width > 0 && box.left >= 0 && box.top >= 0 && box.right <= visualViewport.width && box.bottom <= visualViewport.height)`
}

const (
	smallestCell     = `Math.min(...[...document.querySelectorAll('[role=gridcell]')].map(cell => cell.getBoundingClientRect().width))`
	noSidewaysScroll = `document.documentElement.scrollWidth <= document.documentElement.clientWidth`
	boardIsUncut     = `(frame => frame.scrollWidth <= frame.clientWidth)(document.getElementById('frame'))`
)

func TestSidesDifferInShapeAsWellAsColour(t *testing.T) {
	p := alone(t)
	assert.Equal(t, blue, p.discStyle("e4", "backgroundColor"))
	assert.Equal(t, red, p.discStyle("d4", "backgroundColor"))
	assert.NotEqual(t, p.discStyle("e4", "backgroundImage"), p.discStyle("d4", "backgroundImage"))
	p.awaitText(visibleText, "a b c d e f g h 1 2 3 4 5 6 7 8", true)
}

func TestLastDiscAloneHasAGoldOutlineWithADarkKeyline(t *testing.T) {
	p := alone(t)
	p.play(withPass.first(2))
	const gold, keyline = "rgb(245, 197, 66)", "rgb(43, 36, 16)"
	assert.Contains(t, p.discStyle("c3", "boxShadow"), gold)
	assert.Contains(t, p.discStyle("c3", "boxShadow"), keyline)
	assert.NotContains(t, p.discStyle("d3", "boxShadow"), gold)
}

func TestLegalCellsAreGreenWithADot(t *testing.T) {
	p := alone(t)
	p.toggle("aid")
	p.seesLegal("d3", "c4", "f5", "e6")
	rgb := read[[]int](p, `getComputedStyle(`+cell("d3")+`).backgroundColor.match(/\d+/g).map(Number)`)
	assert.Greater(t, rgb[1], max(rgb[0], rgb[2]))
	assert.NotEqual(t, "none", p.discStyle("d3", "content"))
	assert.Equal(t, "none", p.discStyle("a1", "content"))
}

// freezeAnimations holds each animation at its start, however slow the machine.
func (p *player) freezeAnimations() {
	p.t.Helper()
	p.call(proto.AnimationSetPlaybackRate{PlaybackRate: 0})
}

func TestDiscsFlipOutwardFromTheMove(t *testing.T) {
	p := alone(t)
	p.play(wipeOut.first(8))
	p.awaitStillness()
	p.freezeAnimations()
	p.clickSquare("c5")
	p.sees(wipeOut)
	timings := read[map[string][2]float64](p, `Object.fromEntries(document.getAnimations().map(({effect}) =>
		[effect.target.dataset.square, [effect.getTiming().delay, effect.getTiming().duration].map(Math.round)]))`)
	for i, square := range []string{"d5", "e5", "f5"} {
		assert.Equal(t, [2]float64{40 * float64(i), 260}, timings[square], square)
	}
}

func TestAnimationSwallowsNoInput(t *testing.T) {
	p := alone(t)
	p.freezeAnimations()
	p.play(wipeOut)
	assert.NotZero(t, read[int](p, `document.getAnimations().length`))
}

func TestNothingMovesUnderReducedMotion(t *testing.T) {
	p := alone(t).preferring("prefers-reduced-motion", "reduce")
	p.freezeAnimations()
	p.play(wipeOut.first(2))
	assert.Zero(t, read[int](p, `document.getAnimations().length`))
}

func TestScoresAndWholeBoardFitTheScreen(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(t *testing.T, language string) {
		p := newPlayer(t).speaking(language).open(startFileHost(t).address)
		for _, s := range []screen{phone, sideways, zoomed, desktop} {
			p.on(s).expect(inView("[role=grid], [data-score], [role=status]"))
			p.expect(noSidewaysScroll + " && " + boardIsUncut)
			assert.GreaterOrEqual(t, read[float64](p, smallestCell), 40.0, s)
			p.screenshot("start")
		}
	})
}

func TestOnANarrowScreenTheBoardScrollsInItsOwnFrame(t *testing.T) {
	p := alone(t).on(screen{width: 280, height: 640})
	assert.GreaterOrEqual(t, read[float64](p, smallestCell), 40.0)
	p.expect(noSidewaysScroll)
	p.expect("!" + inView("[data-square=h8]"))
	p.walkTo("h8")
	p.expect(inView("[data-square=h8]"))
	assert.Zero(t, read[int](p, `scrollX`))
}

func TestRulesComeBetweenBoardAndOptionsAndTipsLast(t *testing.T) {
	p := alone(t).on(phone)
	const parts = `[...document.querySelectorAll('#board, #rules, #options, #tips')]`
	assert.Equal(t, []string{"board", "rules", "options", "tips"}, read[[]string](p, parts+`.map(e => e.id)`))
	assert.IsIncreasing(t, read[[]float64](p, parts+`.map(e => e.getBoundingClientRect().top)`))
}
