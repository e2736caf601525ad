//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/tree"
)

const (
	// leastFontSize also measures the texts that the style sheet adds, such as the moves' numbers.
	leastFontSize = `Math.min(...[...document.querySelectorAll('#game *')].filter(e => e.checkVisibility()).flatMap(e =>
		[null, '::before', '::after'].map(part => getComputedStyle(e, part)).filter((style, i) =>
			i ? /^(attr|"[^"])/.test(style.content) : e.innerText).map(style => parseFloat(style.fontSize))))`

	// scrollers lists the boxes that scroll up and down inside the page.
	scrollers = `[...document.querySelectorAll('#game *')].filter(e =>
		/auto|scroll/.test(getComputedStyle(e).overflowY) && e.scrollHeight > e.clientHeight + 1).map(e => e.id || e.classList[1])`

	movesInSight = `[...document.querySelectorAll('[data-move]')].filter(e => (box =>
		[box.top + 2, box.bottom - 2].every(y => e == document.elementFromPoint(box.left + 8, y)))(e.getBoundingClientRect())).length`

	leadingActions = `[...document.querySelectorAll('[data-lead]')].filter(e => e.checkVisibility()).length`
)

// beforeEnding counts the moves of drawOn8 that endingsReview leaves out.
const beforeEnding = 48

// endingsReview returns the fragment of a review with mistakes that the solver judges at once.
func endingsReview(t *testing.T) string {
	t.Helper()
	ending, err := engine.GameFrom(drawOn8.first(beforeEnding).state(t)).PlayTranscript(drawOn8.moves[2*beforeEnding:])
	require.NoError(t, err)
	return "game=" + tree.New(ending).String()
}

// showsTogether checks a study's screen from the top of the page.
func (p *player) showsTogether(s screen, name, selector string) {
	p.t.Helper()
	p.on(s).run(`scrollTo(0, 0)`)
	p.expect(`!!document.querySelector('` + selector + `')`)
	p.hasInSight("#board, [data-score], " + selector)
	p.expect(inView("#bar"))
	name = fmt.Sprintf("%s at %d × %d in %s", name, s.width, s.height, p.language)
	assert.GreaterOrEqual(p.t, read[float64](p, leastFontSize), 12.0, name)
	assert.LessOrEqual(p.t, read[int](p, leadingActions), 1, name)
	mayScroll := []string{}
	if s == laptop {
		mayScroll = []string{"moves", "explorer"}
	}
	assert.Subset(p.t, mayScroll, read[[]string](p, scrollers), name)
	p.audit(name)
}

func TestAReviewOpensOnItsTurningPointWithAllThatBelongsInView(t *testing.T) {
	link := "?lang=fr#" + endingsReview(t)
	lowPhone := screen{568, 304, true}
	phones := []screen{shortPhone, tallPhone, lowPhone}
	const words = "[data-graph], .coach > p, .coach .top"
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).on(laptop).open(startFileHost(t).address + link)
		p.language = "fr"
		p.expect(gameIsJudged)
		p.sees(drawOn8.first(beforeEnding + read[int](p, `+document.querySelector('.point button').textContent.match(/\d+/)`)))
		p.hasInSight("[data-move][aria-current]")

		for _, language := range []string{"fr", "en"} {
			p.showsTogether(laptop, "review", words+", .point")
			assert.GreaterOrEqual(t, read[int](p, movesInSight), 8)
			assert.Equal(t, 1, read[int](p, leadingActions))
			for _, s := range phones {
				p.showsTogether(s, "review", words+", .to-story")
				p.press("story.open")
				p.hasInSight(".story h2, .top + .point")
				p.clickOn(".top + .point button")
				p.hasInSight("#board, " + words)
			}
			if language == "fr" {
				p.run(`document.getElementById('language').click()`)
				p.language = "en"
			}
		}

		p.press("story.try-this")
		p.showsTogether(lowPhone, "drill", ".task")
		files, _ := yearOfGames(t)
		p.on(laptop).press("import.open")
		p.chooseFiles(files)
		p.reads("import.count.many", 300)
		p.run(`location.hash = 'analysis=f5'`)
		const explorer = ".explorer h2, .played li:first-child"
		for _, s := range append(phones, laptop) {
			p.showsTogether(s, "explorer", explorer)
		}
		p.run(`location.hash = 'game=f5d6'`)
		p.goToEndOf(start8.then("f5d6"))
		p.press("review.first")
		p.showsTogether(laptop, "review with a file", words+", .story h2, "+explorer)
		p.on(lowPhone).press("explorer.title")
		p.showsTogether(lowPhone, "review with a file", "[data-graph], "+explorer)

		for fragment, selector := range map[string]string{"exercise=f5d6": ".task", "edit": ".editor input"} {
			p.run(`location.hash = '` + fragment + `'`)
			p.showsTogether(lowPhone, fragment, selector)
		}
	})
}
