//go:build !js

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const paperIsDark = `getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)[0] < 128`

func TestThemeSchemeAndSoundLiveInTheAddress(t *testing.T) {
	p := alone(t)
	p.play(withPass.first(1))
	p.pick("theme", "classic")
	p.pick("scheme", "dark")
	p.toggle("sound")
	p.hears("turn.player", "White")
	p.stillSees(withPass.first(1))
	assert.Zero(t, read[int](p, `localStorage.length + sessionStorage.length + document.cookie.length`))

	friend := visit(t, read[string](p, `location.href`))
	friend.hears("turn.player", "Black")
	friend.checkbox("sound", checked)
	friend.expect(paperIsDark)
}

func TestSidesAgreeWithTheirLabelsInLightDarkAndForcedColours(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	for theme, colours := range map[string][2]string{"": {blue, red}, "classic": {"rgb(23, 24, 26)", "rgb(247, 246, 241)"}} {
		p := visit(t, host.address+"?theme="+theme)
		p.play(withPass.first(2))
		for _, wish := range [][2]string{{"prefers-color-scheme", "light"}, {"prefers-color-scheme", "dark"}, {"forced-colors", "active"}} {
			p.preferring(wish[0], wish[1]).awaitStillness()
			p.screenshot("colours-" + theme + "-" + wish[1])
			assert.Equal(t, wish[1] == "dark", read[bool](p, paperIsDark), wish)
			onBoard := [2]string{p.discStyle("d3", "backgroundColor"), p.discStyle("c3", "backgroundColor")}
			assert.Equal(t, colours, onBoard, wish)
			assert.Equal(t, colours, read[[2]string](p, `[...document.querySelectorAll('[data-score]')].map(score => getComputedStyle(score).backgroundColor)`), wish)
		}
	}
}

func TestSoundIsOffUntilAskedForAndUsesNoMediaElement(t *testing.T) {
	t.Parallel()
	p := newPlayer(t).before(`window.contexts = window.tones = window.media = 0
		AudioContext = class extends AudioContext {
			constructor() { super(); contexts++ }
			createOscillator() { tones++; return super.createOscillator() }
		}
		HTMLMediaElement.prototype.play = () => { media++ }`).open(startFileHost(t).address)
	p.play(withPass.first(1))
	assert.Zero(t, read[int](p, `contexts`))
	p.toggle("sound")
	p.run(`tones = 0`)
	p.clickSquare("c3")
	p.expect(`tones > 0 && contexts == 1 && media == 0`)
	p.toggle("sound")
	p.run(`tones = 0`)
	p.clickSquare("b3")
	p.stillSees(withPass.first(3))
	assert.Zero(t, read[int](p, `tones`))
}
