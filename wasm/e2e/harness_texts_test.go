//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/static/src/texts"
)

// text returns one of the page's texts in the player's language.
func (p *player) text(key string, values ...any) string {
	p.t.Helper()
	return textIn(p.t, p.language, key, values...)
}

func textIn(t testing.TB, language, key string, values ...any) string {
	t.Helper()
	catalog, err := texts.Load(language)
	require.NoError(t, err)
	text := catalog[key]
	require.NotEmpty(t, text, "no text has the key %s", key)
	for i, value := range values {
		text = strings.ReplaceAll(text, fmt.Sprintf("{%d}", i+1), fmt.Sprint(value))
	}
	return plain(text)
}

func inEachLanguage(t *testing.T, test func(t *testing.T, language string)) {
	for _, language := range texts.Languages() {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			test(t, language)
		})
	}
}

const (
	statusText = `document.querySelector('[role=status]').innerText`
	// visibleText leaves out what is there for screen readers only.
	visibleText = `(root => [...root.querySelectorAll('.unseen')].filter(unseen => unseen.checkVisibility()).reduce(
		(text, unseen) => text.replace(unseen.innerText.trim(), ''), root.innerText,
	))(document.querySelector('dialog[open]') ?? document.body)`
)

// hears waits for a text in the live region.
func (p *player) hears(key string, values ...any) {
	p.t.Helper()
	p.awaitText(statusText, p.text(key, values...), true)
}

// reads waits for a text on screen: in the open dialog, if there is one.
func (p *player) reads(key string, values ...any) {
	p.t.Helper()
	p.awaitText(visibleText, p.text(key, values...), true)
}

func (p *player) noLongerReads(key string, values ...any) {
	p.t.Helper()
	p.awaitText(visibleText, p.text(key, values...), false)
}

func (p *player) awaitText(where, text string, present bool) {
	p.t.Helper()
	eventually(p.t, func() error {
		var shown string
		if err := p.evaluate(where, &shown); err != nil {
			return err
		}
		if strings.Contains(plain(shown), text) != present {
			return fmt.Errorf("%q should be present: %t, in %.700q", text, present, plain(shown))
		}
		return nil
	})
}

// listen starts to note what a screen reader would speak: the text that is
// added to the live region.
func (p *player) listen() {
	p.t.Helper()
	p.run(`window.spoken = [], new MutationObserver(changes => {
		const fresh = new Set(changes.flatMap(change => change.type == 'characterData' ? [change.target] : [...change.addedNodes]))
		for (const node of fresh) if (node.isConnected && !fresh.has(node.parentNode)) spoken.push(node.textContent)
	}).observe(document.querySelector('[role=status]'), {subtree: true, childList: true, characterData: true})`)
}

// heard waits until exactly these sentences were spoken since the last call.
func (p *player) heard(sentences ...string) {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, `spoken.join(' ').replace(/\s+/g, ' ').trim()`, strings.Join(sentences, " "))
	p.run(`spoken = []`)
}
