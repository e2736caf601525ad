package app_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/relay/protocol"
	"reversi/static/src/texts"
	"reversi/wasm/internal/app"
	"reversi/wasm/internal/locale"
	"reversi/wasm/internal/view"
)

const (
	passGame  = "d3c3b3b2f5a3a1c1"
	shortGame = "e6f4e3f6g5d6e7f5c5"
)

// player drives the page as the browser would, and reads what it shows.
type player struct {
	t *testing.T
	app.State
	// effects are those of the latest event.
	effects  []app.Effect
	catalogs map[locale.Language]locale.Catalog
}

func open(t *testing.T, start app.Started) *player {
	t.Helper()
	p := &player{t: t, catalogs: map[locale.Language]locale.Catalog{}}
	for _, language := range texts.Languages() {
		byKey, err := texts.Load(language)
		require.NoError(t, err)
		p.catalogs[locale.Language(language)] = locale.NewCatalog(locale.Language(language), byKey)
	}
	p.Now = 3600 * protocol.Second
	start.Site = app.Site{Base: "https://example.org/play/", Host: "example.org"}
	p.feel(start)
	return p
}

// feel also checks that no text is missing from what the page then shows.
func (p *player) feel(events ...app.Event) {
	p.t.Helper()
	for _, event := range events {
		p.State, p.effects = app.Update(p.State, event, p.Now)
		for _, root := range p.roots() {
			if text := textOf(root); strings.ContainsAny(text, "[{") {
				require.Failf(p.t, "a text is missing", "#%s says %q", root.ID, text)
			}
		}
	}
}

func (p *player) roots() []view.Node { return view.Render(&p.State, p.catalogs[p.Language]) }

func (p *player) press(actions ...string) {
	p.t.Helper()
	for _, action := range actions {
		name, value, _ := strings.Cut(action, "=")
		p.feel(app.Pressed{Action: name, Value: value})
	}
}

func (p *player) play(transcript string) {
	p.t.Helper()
	for at := 0; at < len(transcript); at += 2 {
		p.press("cell=" + transcript[at:at+2])
	}
}

// wait lets time pass, with a tick at each deadline, and collects the effects.
func (p *player) wait(d protocol.Duration) {
	p.t.Helper()
	var effects []app.Effect
	end := p.Now + d
	for next := p.Deadline(); next != 0 && next <= end; next = p.Deadline() {
		p.Now = next
		p.feel(app.Ticked{})
		effects = append(effects, p.effects...)
	}
	p.Now, p.effects = end, effects
}

func textOf(node view.Node) string {
	text := node.Text
	for _, child := range node.Children {
		text += textOf(child)
	}
	return text
}

func (p *player) node(id string) view.Node {
	p.t.Helper()
	for _, root := range p.roots() {
		if root.ID == id {
			return root
		}
	}
	require.FailNow(p.t, "no element "+id)
	return view.Node{}
}

func (p *player) text(id string) string { return strings.TrimSpace(textOf(p.node(id))) }

func (p *player) status() string { return p.text("status") }

func attribute(node view.Node, name string) (value string, present bool) {
	for _, attr := range node.Attrs {
		if attr.Name == name && !attr.Off {
			return attr.Value, true
		}
	}
	return "", false
}

func (p *player) has(id, name string) bool {
	_, present := attribute(p.node(id), name)
	return present
}

func (p *player) attr(id, name string) string {
	value, _ := attribute(p.node(id), name)
	return value
}

// cellsWith maps the squares that have an attribute to its value.
func (p *player) cellsWith(name string) map[string]string {
	found := map[string]string{}
	for _, row := range p.node("board").Children {
		for _, cell := range row.Children {
			if value, present := attribute(cell, name); present {
				square, _ := attribute(cell, "data-square")
				found[square] = value
			}
		}
	}
	return found
}

func (p *player) moves() string { return p.Game().Transcript() }
