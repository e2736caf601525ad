//go:build !js

package e2e

import (
	"slices"
	"strings"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// This file holds what a player can do in Chromium only.

func (p *player) chromium() *chromiumTab {
	p.t.Helper()
	tab, ok := p.driver.(*chromiumTab)
	require.True(p.t, ok, "this step needs Chromium")
	return tab
}

// call sends one command of the DevTools protocol.
func (p *player) call(request proto.Request) {
	p.t.Helper()
	p.ask(request, new(any))
}

func (p *player) ask(request proto.Request, result any) {
	p.t.Helper()
	require.NoError(p.t, p.chromium().ask(request, result))
}

// withServiceWorker lets the next page install itself for offline play, as it
// always does in the other browsers.
func (p *player) withServiceWorker() *player {
	p.t.Helper()
	if tab, ok := p.driver.(*chromiumTab); ok {
		p.call(proto.PageRemoveScriptToEvaluateOnNewDocument(tab.withoutCache))
	}
	return p
}

// duplicate opens a second tab with a copy of this one's sessionStorage, as
// the browser's "Duplicate tab" does.
func (p *player) duplicate() *player {
	p.t.Helper()
	opened := p.chromium().page.WaitOpen()
	p.call(proto.RuntimeEvaluate{Expression: `void open(location.href, '', 'popup')`, UserGesture: true})
	page, err := opened()
	require.NoError(p.t, err)
	twin := playerAt(p.t, adoptTab(p.t, p.chromium().profile, page))
	twin.awaitStart()
	return twin
}

// freeze stops the tab's scripts, timers and messages, as a phone does to a tab
// that is out of sight, until wake is called.
func (p *player) freeze() (wake func()) {
	p.t.Helper()
	p.run(`window.wasFrozen = false, document.addEventListener('freeze', () => { wasFrozen = true })`)
	// A tab that is made to look focused is never hidden, and only a hidden tab freezes.
	p.call(proto.EmulationSetFocusEmulationEnabled{Enabled: false})
	p.call(proto.PageSetWebLifecycleState{State: "frozen"})
	p.expect(`wasFrozen`)
	return func() {
		p.t.Helper()
		p.call(proto.PageSetWebLifecycleState{State: "active"})
		p.call(proto.EmulationSetFocusEmulationEnabled{Enabled: true})
	}
}

// speaking sets the browser's language.
func (p *player) speaking(tag string) *player {
	p.t.Helper()
	p.language, _, _ = strings.Cut(tag, "-")
	p.call(acceptLanguage(tag))
	return p
}

// preferring sets one media feature, such as prefers-color-scheme.
func (p *player) preferring(feature, value string) *player {
	p.t.Helper()
	p.call(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: feature, Value: value}}})
	return p
}

// before runs a script ahead of each page's own.
func (p *player) before(script string) *player {
	p.t.Helper()
	p.call(proto.PageAddScriptToEvaluateOnNewDocument{Source: script})
	return p
}

// traffic returns the address of each request and the text of each socket
// message that the page has sent.
func (p *player) traffic() []string {
	tab := p.chromium()
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return slices.Clone(tab.sent)
}

// names returns the names that assistive technology is given for a role.
func (p *player) names(role string) (names []string) {
	p.t.Helper()
	var document proto.RuntimeEvaluateResult
	p.ask(proto.RuntimeEvaluate{Expression: "document"}, &document)
	var tree proto.AccessibilityQueryAXTreeResult
	p.ask(proto.AccessibilityQueryAXTree{ObjectID: document.Result.ObjectID, Role: role}, &tree)
	for _, node := range tree.Nodes {
		if !node.Ignored && node.Name != nil {
			names = append(names, plain(node.Name.Value.Str()))
		}
	}
	return names
}
