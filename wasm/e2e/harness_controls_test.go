//go:build !js

package e2e

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

//go:embed testdata/controls.js
var listControls string

// control is an element as a person finds it: by its role and its name.
type control struct {
	Name, Value string
	States      map[string]bool
	element     string // an expression
}

func (p *player) controls(role string) (found []control, err error) {
	err = p.evaluate(fmt.Sprintf(`(%s)(%q).map(({element, ...rest}) => rest)`, listControls, role), &found)
	return found, err
}

// The states that find can wait for.
const (
	enabled   = "!disabled"
	disabled  = "disabled"
	checked   = "checked"
	unchecked = "!checked"
	focused   = "focused"
)

func (c control) is(states []string) bool {
	return !slices.ContainsFunc(states, func(state string) bool {
		name, negated := strings.CutPrefix(state, "!")
		return c.States[name] == negated
	})
}

// find waits for a control with this role, name and states. It opens the menu
// if that is where the control is.
func (p *player) find(role, name string, states ...string) (found control) {
	p.t.Helper()
	name = plain(name)
	eventually(p.t, func() error {
		controls, err := p.controls(role)
		if err != nil {
			return err
		}
		for _, found = range controls {
			if found.Name == name && found.is(states) {
				found.element = fmt.Sprintf(`(%s)(%q).find(c => c.name == %q).element`, listControls, role, name)
				return nil
			}
		}
		if p.isBehindMenu(role, name) {
			p.click(p.find("button", "Menu"))
		}
		return fmt.Errorf("no %s %q %v among %v", role, name, states, controls)
	})
	return found
}

func (p *player) isBehindMenu(role, name string) bool {
	var behind bool
	err := p.evaluate(fmt.Sprintf(`((list, menu) => !!menu && list('button').some(c => c.name == 'Menu') &&
		list(%q, menu).some(c => c.name == %q && !c.element.checkVisibility() && !c.element.closest('[hidden]'))
	)(%s, document.getElementById('menu'))`, role, name, listControls), &behind)
	return err == nil && behind
}

// button, and what follows, name a control by the key of its text.
func (p *player) button(key string, states ...string) control {
	p.t.Helper()
	return p.find("button", p.text(key), states...)
}

func (p *player) checkbox(key string, states ...string) control {
	p.t.Helper()
	return p.find("checkbox", p.text(key), states...)
}

func (p *player) field(key string) control {
	p.t.Helper()
	return p.find("textbox", p.text(key))
}

// press presses buttons, each once it is enabled.
func (p *player) press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.click(p.button(key, enabled))
	}
}

func (p *player) lacksButton(key string) {
	p.t.Helper()
	buttons, err := p.controls("button")
	require.NoError(p.t, err)
	there := slices.ContainsFunc(buttons, func(c control) bool { return c.Name == p.text(key) })
	require.False(p.t, there || p.isBehindMenu("button", p.text(key)), "there is a button %q", p.text(key))
}

func (p *player) size(size engine.Size, states ...string) control {
	p.t.Helper()
	return p.find("radio", fmt.Sprintf("%d × %d", size, size), states...)
}

func (p *player) chooseSize(size engine.Size) {
	p.t.Helper()
	p.click(p.size(size, enabled))
}

func (p *player) toggle(key string) {
	p.t.Helper()
	p.click(p.checkbox(key, enabled))
}

// fill replaces the content of a field, as by pasting.
func (p *player) fill(key, text string) {
	p.t.Helper()
	p.click(p.field(key))
	quoted, err := json.Marshal(text)
	require.NoError(p.t, err)
	p.run(fmt.Sprintf(`document.activeElement.select(), document.execCommand('delete'), document.execCommand('insertText', false, %s)`, quoted))
}

// pick goes to a tile of a choice with the arrow keys.
func (p *player) pick(key, value string) {
	p.t.Helper()
	group := p.find("radiogroup", p.text(key)).element
	p.run(group + `.querySelector(':checked').focus()`)
	steps := read[int](p, fmt.Sprintf(`(tiles => tiles.findIndex(e => e.value == %q) - tiles.findIndex(e => e.checked))([...%s.querySelectorAll('input')])`, value, group))
	for range steps {
		p.keys(input.ArrowDown)
	}
	for range -steps {
		p.keys(input.ArrowUp)
	}
	awaitValue(p.t, p.evaluate, `document.activeElement.checked ? document.activeElement.value : ''`, value)
}

// clickOn is for elements that have no fixed name.
func (p *player) clickOn(selector string) {
	p.t.Helper()
	element := fmt.Sprintf(`document.querySelector(%q)`, selector)
	p.expect(`!!` + element + `?.checkVisibility() && !` + element + `.disabled`)
	p.clickAt(p.centreOf(element))
}

func (p *player) typeText(text string) {
	p.t.Helper()
	for _, character := range text {
		p.keys(input.Key(character))
	}
}

// centreOf scrolls an element into view, as a person would before a click, waits
// for it to stop sliding, and returns its centre.
func (p *player) centreOf(element string) point {
	p.t.Helper()
	return read[point](p, `(async element => {
		const sliding = document.getAnimations().filter(a => a.playState == 'running' && a.effect.target != element &&
			a.effect.target.contains(element) && !a.effect.pseudoElement && a.effect.getComputedTiming().endTime < 1000)
		await Promise.allSettled(sliding.map(a => a.finished))
		const centre = (box = element.getBoundingClientRect()) => ({X: box.x + box.width/2, Y: box.y + box.height/2})
		element.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'})
		// It may have stopped under something that stays on screen.
		if (!element.contains(document.elementFromPoint(centre().X, centre().Y))) element.scrollIntoView({block: 'center', behavior: 'instant'})
		return centre()
	})(`+element+`)`)
}

func (p *player) click(c control) {
	p.t.Helper()
	p.clickAt(p.centreOf(c.element))
}

// The page takes a second press within this time and distance for a double tap.
const (
	doubleTapTime     = 300 * time.Millisecond
	doubleTapDistance = 24
)

// clickAt is a tap on a touch screen, and a mouse click elsewhere. It is meant:
// it never makes a double tap with the one before.
func (p *player) clickAt(at point) {
	p.t.Helper()
	p.clickRepeatedly(at, 1)
}

func (p *player) doubleClick(c control) {
	p.t.Helper()
	p.clickRepeatedly(p.centreOf(c.element), 2)
}

func (p *player) clickRepeatedly(at point, times int) {
	p.t.Helper()
	if last := p.lastClick; math.Hypot(at.X-last.at.X, at.Y-last.at.Y) <= doubleTapDistance+1 {
		time.Sleep(time.Until(last.time.Add(doubleTapTime * 3 / 2)))
	}
	require.NoError(p.t, p.driver.click(at, times))
	p.lastClick.at, p.lastClick.time = at, time.Now()
}

func (p *player) keys(keys ...input.Key) {
	p.t.Helper()
	require.NoError(p.t, p.driver.keys(keys...))
}

// tabTo presses Tab until a condition on the focused element e holds.
func (p *player) tabTo(condition string) {
	p.t.Helper()
	for range 60 {
		if read[bool](p, `(e => `+condition+`)(document.activeElement)`) {
			return
		}
		p.keys(input.Tab)
	}
	p.t.Fatal("Tab never reaches " + condition)
}

// pressByKeyboard tabs to a button and presses Enter.
func (p *player) pressByKeyboard(key string) {
	p.t.Helper()
	p.tabTo(`e == ` + p.button(key, enabled).element)
	p.keys(input.Enter)
}

// plain turns each run of spaces of any kind into one ordinary space.
func plain(text string) string { return strings.Join(strings.Fields(text), " ") }
