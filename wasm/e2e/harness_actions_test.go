//go:build !js

package e2e

import (
	"encoding/json"
	"errors"

	"github.com/go-rod/rod/lib/input"
)

// This file holds what WebDriver and WebDriver BiDi have in common.

type object = map[string]any

func clickActions(at point, times int) []object {
	actions := []object{{"type": "pointerMove", "x": int(at.X), "y": int(at.Y), "duration": 0}}
	for range times {
		actions = append(actions, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
	}
	return []object{{"type": "pointer", "id": "mouse", "actions": actions}}
}

var webDriverKeys = map[input.Key]string{
	input.Backspace: "\ue003", input.Tab: "\ue004", input.Enter: "\ue006", input.Escape: "\ue00c",
	input.End: "\ue010", input.Home: "\ue011",
	input.ArrowLeft: "\ue012", input.ArrowUp: "\ue013", input.ArrowRight: "\ue014", input.ArrowDown: "\ue015",
}

func keyActions(keys []input.Key) []object {
	var actions []object
	for _, key := range keys {
		value, special := webDriverKeys[key]
		if !special {
			value = string(rune(key))
		}
		actions = append(actions, object{"type": "keyDown", "value": value}, object{"type": "keyUp", "value": value})
	}
	return []object{{"type": "key", "id": "keyboard", "actions": actions}}
}

// asOutcome wraps an expression in a promise of the text that decodeOutcome reads.
func asOutcome(expression string) string {
	return `(async () => (` + expression + "\n" + `))().then(value => JSON.stringify({value}), error => JSON.stringify({error: String(error)}))`
}

func decodeOutcome(text string, value any) error {
	outcome := struct {
		Value any
		Error string
	}{Value: value}
	if err := json.Unmarshal([]byte(text), &outcome); err != nil || outcome.Error == "" {
		return err
	}
	return errors.New(outcome.Error)
}
