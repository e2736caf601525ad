//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

// control is an element as assistive technology is told of it. Hidden elements
// and those behind a modal dialog are no controls.
type control struct {
	node        proto.DOMBackendNodeID
	name, value string
	states      map[string]string // such as disabled: true
}

func (p *player) controls(role string) ([]control, error) {
	var document proto.RuntimeEvaluateResult
	if err := p.ask(proto.RuntimeEvaluate{Expression: "document"}, &document); err != nil {
		return nil, err
	}
	var tree proto.AccessibilityQueryAXTreeResult
	if err := p.ask(proto.AccessibilityQueryAXTree{ObjectID: document.Result.ObjectID, Role: role}, &tree); err != nil {
		return nil, err
	}
	var found []control
	for _, node := range tree.Nodes {
		if node.Ignored || node.Name == nil {
			continue
		}
		c := control{node: node.BackendDOMNodeID, name: plain(node.Name.Value.Str()), states: map[string]string{}}
		if node.Value != nil {
			c.value = node.Value.Value.Str()
		}
		for _, property := range node.Properties {
			c.states[string(property.Name)] = property.Value.Value.Str()
		}
		found = append(found, c)
	}
	return found, nil
}

// names returns the accessible names of the controls that have a role.
func (p *player) names(role string) (names []string) {
	p.t.Helper()
	controls, err := p.controls(role)
	require.NoError(p.t, err)
	for _, c := range controls {
		names = append(names, c.name)
	}
	return names
}

// The states that find can wait for. A state that is not reported is false.
const (
	enabled   = "disabled=false"
	disabled  = "disabled=true"
	checked   = "checked=true"
	unchecked = "checked=false"
	focused   = "focused=true"
)

// find waits for a control with this role, name and states.
func (p *player) find(role, name string, states ...string) (found control) {
	p.t.Helper()
	eventually(p.t, func() error {
		controls, err := p.controls(role)
		if err != nil {
			return err
		}
		for _, found = range controls {
			if found.name == plain(name) && found.is(states) {
				return nil
			}
		}
		return fmt.Errorf("no %s %q %v among %v", role, name, states, controls)
	})
	return found
}

func (c control) is(states []string) bool {
	for _, state := range states {
		name, want, _ := strings.Cut(state, "=")
		if (c.states[name] == "true") != (want == "true") {
			return false
		}
	}
	return true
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
	require.NotContains(p.t, p.names("button"), p.text(key))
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
	c := p.field(key)
	p.click(c)
	p.apply(c, `function() { this.select() }`, new(any))
	p.keys(input.Backspace)
	p.call(proto.InputInsertText{Text: text})
}

// pick goes to an option of a select with the arrow keys.
func (p *player) pick(key, value string) {
	p.t.Helper()
	p.call(proto.DOMFocus{BackendNodeID: p.find("combobox", p.text(key), enabled).node})
	steps := read[int](p, fmt.Sprintf(`(e => [...e.options].findIndex(o => o.value == %q) - e.selectedIndex)(document.activeElement)`, value))
	for range steps {
		p.keys(input.ArrowDown)
	}
	for range -steps {
		p.keys(input.ArrowUp)
	}
	awaitValue(p.t, p.evaluate, `document.activeElement.value`, value)
}

// clickOn is for elements that have no fixed name.
func (p *player) clickOn(selector string) {
	p.t.Helper()
	element := fmt.Sprintf(`document.querySelector(%q)`, selector)
	p.expect(`!!` + element + `?.checkVisibility() && !` + element + `.disabled`)
	p.clickAt(read[point](p, "("+centreOf+")("+element+")"))
}

func (p *player) typeText(text string) {
	p.t.Helper()
	for _, character := range text {
		p.keys(input.Key(character))
	}
}

type point struct{ X, Y float64 }

// centreOf is a function that scrolls an element into view, as a person would
// before a click, and returns its centre.
const centreOf = `function(element = this) {
	element.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'})
	const box = element.getBoundingClientRect()
	return {X: box.x + box.width/2, Y: box.y + box.height/2}
}`

func (p *player) click(c control) {
	p.t.Helper()
	var centre point
	p.apply(c, centreOf, &centre)
	p.clickAt(centre)
}

// apply calls a JavaScript function with the control's element as this.
func (p *player) apply(c control, function string, value any) {
	p.t.Helper()
	var element proto.DOMResolveNodeResult
	require.NoError(p.t, p.ask(proto.DOMResolveNode{BackendNodeID: c.node}, &element))
	var reply proto.RuntimeCallFunctionOnResult
	require.NoError(p.t, p.ask(proto.RuntimeCallFunctionOn{ObjectID: element.Object.ObjectID, FunctionDeclaration: function, ReturnByValue: true}, &reply))
	require.Nil(p.t, reply.ExceptionDetails)
	require.NoError(p.t, json.Unmarshal([]byte(reply.Result.Value.JSON("", "")), value))
}

// clickAt is a tap on a touch screen, and a mouse click elsewhere.
func (p *player) clickAt(at point) {
	p.t.Helper()
	if p.screen.touch {
		p.call(proto.InputDispatchTouchEvent{Type: "touchStart", TouchPoints: []*proto.InputTouchPoint{{X: at.X, Y: at.Y}}})
		p.call(proto.InputDispatchTouchEvent{Type: "touchEnd", TouchPoints: []*proto.InputTouchPoint{}})
		return
	}
	for _, kind := range []proto.InputDispatchMouseEventType{"mousePressed", "mouseReleased"} {
		p.call(proto.InputDispatchMouseEvent{Type: kind, X: at.X, Y: at.Y, Button: "left", ClickCount: 1})
	}
}

func (p *player) keys(keys ...input.Key) {
	p.t.Helper()
	require.NoError(p.t, p.page.Keyboard.Type(keys...))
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
	p.button(key, enabled)
	p.tabTo(fmt.Sprintf(`e.matches('button') && e.innerText.replace(/\s+/g, ' ').trim() == %q`, p.text(key)))
	p.keys(input.Enter)
}

// plain turns each run of spaces of any kind into one ordinary space.
func plain(text string) string { return strings.Join(strings.Fields(text), " ") }
