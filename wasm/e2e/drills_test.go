//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
)

// driller plays by pointer, or else by keyboard.
type driller struct {
	*player
	byKeyboard bool
}

func (d driller) act(key string) {
	if d.byKeyboard {
		d.pressByKeyboard(key)
	} else {
		d.press(key)
	}
}

func (d driller) move(square string) {
	if d.byKeyboard {
		d.typeText(square)
	} else {
		d.clickSquare(square)
	}
}

// awaitQuestion returns the discs of the position in which the drill asks for a move.
func (d driller) awaitQuestion(key string) []string {
	d.reads(key)
	d.expect(`!!document.querySelector('[data-movable]')`)
	return read[[]string](d.player, `[...board.querySelectorAll('[data-disc]')].map(c => c.dataset.square + c.dataset.disc)`)
}

func (d driller) missALineAndMeetItAgain() {
	d.press("study.save", "fact.save", "library.title", "library.drill")
	d.audit("drill-colours")
	d.clickOn(`.sides-to-drill [data-player="0"]`)
	first := d.awaitQuestion("repertoire.task")
	d.act("practice.reveal")
	d.expect(`!!document.querySelector('.exercise[data-missed]')`)
	d.hasInSight("#board, #panel p")
	d.audit("drill-missed")
	d.run(`board.focus()`)
	d.move(read[string](d.player, `board.querySelector('[data-pointer=hint]').dataset.square`))
	d.reads("repertoire.line-over")
	d.act("repertoire.next")
	assert.NotEqual(d.t, first, d.awaitQuestion("repertoire.task.again"))
}

func (d driller) countAnEnding() {
	d.press("counting.open")
	d.reads("counting.task")
	d.hasInSight("#board, #panel li, #bar input, #bar button")
	d.audit("counting-question")
	if d.byKeyboard {
		d.tabTo(`document.activeElement.id == 'counting.answer'`)
		d.typeText("30")
		d.keys(input.Enter)
	} else {
		d.fill("counting.answer", "30")
		d.press("counting.check")
	}
	d.expect(`document.activeElement.id == 'counting-next' && !board.querySelector('[data-order]') && document.querySelectorAll('.line-to-count small').length == 2`)
	d.audit("counting-answer")
}

func TestAStudyIsDrilledAndAnEndingCounted(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		address := startFileHost(t).address
		for _, byKeyboard := range []bool{false, true} {
			d, size, language := driller{b.player(t), byKeyboard}, shortPhone, "fr"
			if byKeyboard {
				size, language = desktop, "en"
			}
			d.on(size).open(address + "?lang=" + language + "#analysis=f5d6c3.VGlnZXI.").language = language
			d.missALineAndMeetItAgain()
			d.countAnEnding()
		}
	})
}
