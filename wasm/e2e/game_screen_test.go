//go:build !js

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// gameScreens are the least and the most room that a game is laid out for, either way up.
var gameScreens = []screen{shortPhone, tallPhone, {560, 300, true}, {568, 304, true}, laptop}

// textsUnder12px lists those of the game's screen, the ones that the style sheet writes included.
const textsUnder12px = `[...document.querySelectorAll('#game *')].filter(e => e.checkVisibility()).flatMap(e => [
	[[...e.childNodes].some(n => n.nodeType == Node.TEXT_NODE && n.data.trim()), getComputedStyle(e)],
	...['::before', '::after'].map(part => getComputedStyle(e, part)).map(style => [!['none', 'normal', '""'].includes(style.content), style]),
].filter(([hasText, style]) => hasText && parseFloat(style.fontSize) < 12).map(() => e.outerHTML.slice(0, 80)))`

const (
	smallestClock = `Math.min(...[...document.querySelectorAll('[data-clock]')].map(clock => parseFloat(getComputedStyle(clock).fontSize)))`
	resultLines   = `(result => Math.round(result.offsetHeight / parseFloat(getComputedStyle(result).lineHeight) - .3))(document.querySelector('#status strong'))`
)

// onEachGameScreen checks that the board is in view together with what a selector matches, and can be read.
func (p *player) onEachGameScreen(selector string, more func(s screen)) {
	p.t.Helper()
	for _, s := range gameScreens {
		p.on(s).run(`scrollTo(0, 0)`)
		p.awaitStillness()
		p.hasInSight("#board, [data-score], #bar button, " + selector)
		p.expect(noSidewaysScroll + " && " + boardIsUncut)
		assert.Empty(p.t, read[[]string](p, textsUnder12px), s)
		assert.Empty(p.t, read[[]string](p, cutShort), s)
		least := 40.0
		if s.height < 348 {
			least = 34
		}
		assert.GreaterOrEqual(p.t, read[float64](p, smallestCell), least, s)
		more(s)
	}
}

func TestAGameIsInViewAndCanBeReadOnEveryScreen(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host := visit(t, startRelay(t).address)
		host.press("online.open")
		host.pick("room.pace", "25+0")
		host.press("online.create")
		guest := b.player(t).open(host.field("invitation.link").Value)
		m := &match{host: host, guest: guest, sides: [2]*player{host, guest}}
		m.join()
		guest.press("other-language") // French has the longer words
		guest.language = "fr"
		guest.expect(`board.dataset.you == '1'`)
		clocksAreLarge := func(s screen) { assert.GreaterOrEqual(t, read[float64](guest, smallestClock), 28.0, s) }

		m.play(wipeOut.first(3))
		guest.onEachGameScreen("[data-clock], #status strong", clocksAreLarge)

		host.press("undo")
		guest.button("request.decline")
		guest.onEachGameScreen("[data-clock], .request p:not(.countdown), .request button", clocksAreLarge)
		guest.press("request.decline")

		m.playFrom(3, wipeOut)
		guest.onEachGameScreen("#status strong, #offers button", func(s screen) {
			assert.Equal(t, 1, read[int](guest, resultLines), s)
			assert.Equal(t, []string{guest.text("play-again")}, read[[]string](guest, `[...game.querySelectorAll('[data-lead]')].filter(e => e.checkVisibility()).map(e => e.innerText)`), s)
		})
	})
}
