//go:build !js

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type screen struct {
	width, height int
	touch         bool
}

var (
	desktop  = screen{1280, 800, false}
	phone    = screen{360, 640, true}
	sideways = screen{740, 360, true}
	zoomed   = screen{640, 400, false} // the desktop at 200%
)

// player is a person at a browser tab. A page error or a breach of the content
// security policy fails the test.
type player struct {
	t        testing.TB
	profile  *rod.Browser
	page     *rod.Page
	language string // of the texts that the page is expected to show
	screen   screen

	withoutCache proto.PageAddScriptToEvaluateOnNewDocumentResult

	mu     sync.Mutex
	faults []string
	sent   []string // each request's address and each socket message
}

// newPlayer opens an empty tab in a fresh profile: English, on a desktop.
func newPlayer(t testing.TB) *player {
	t.Helper()
	profile, err := sharedChromium(t).Incognito()
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, profile.Close()) })
	return newTab(t, profile)
}

func newTab(t testing.TB, profile *rod.Browser) *player {
	t.Helper()
	// In a window of its own, no tab is throttled for being behind another.
	page, err := profile.Page(proto.TargetCreateTarget{NewWindow: true})
	require.NoError(t, err)
	return adoptTab(t, profile, page)
}

func adoptTab(t testing.TB, profile *rod.Browser, page *rod.Page) *player {
	t.Helper()
	p := &player{t: t, profile: profile, page: page}
	p.watch()
	p.call(proto.EmulationSetFocusEmulationEnabled{Enabled: true})
	// Brotli would cost each test's relay seconds of work.
	_, err := page.SetExtraHeaders([]string{"Accept-Encoding", "gzip"})
	require.NoError(t, err)
	// The service worker would fetch the whole bundle, in every test.
	require.NoError(t, p.ask(proto.PageAddScriptToEvaluateOnNewDocument{Source: `delete Navigator.prototype.serviceWorker`}, &p.withoutCache))
	return p.speaking("en-GB").on(desktop)
}

// withServiceWorker lets the next page install itself for offline play.
func (p *player) withServiceWorker() *player {
	p.t.Helper()
	p.call(proto.PageRemoveScriptToEvaluateOnNewDocument(p.withoutCache))
	return p
}

// duplicate opens a second tab with a copy of this one's sessionStorage, as
// the browser's "Duplicate tab" does.
func (p *player) duplicate() *player {
	p.t.Helper()
	opened := p.page.WaitOpen()
	p.call(proto.RuntimeEvaluate{Expression: `void open(location.href, '', 'popup')`, UserGesture: true})
	page, err := opened()
	require.NoError(p.t, err)
	twin := adoptTab(p.t, p.profile, page)
	twin.awaitStart()
	return twin
}

// visit is a new player at a page that has started.
func visit(t testing.TB, address string) *player {
	t.Helper()
	return newPlayer(t).open(address)
}

// speaking sets the browser's language.
func (p *player) speaking(tag string) *player {
	p.t.Helper()
	p.language, _, _ = strings.Cut(tag, "-")
	p.call(proto.EmulationSetUserAgentOverride{UserAgent: "Mozilla/5.0 Chrome", AcceptLanguage: tag})
	return p
}

func (p *player) on(s screen) *player {
	p.t.Helper()
	p.screen = s
	p.call(proto.EmulationSetDeviceMetricsOverride{Width: s.width, Height: s.height, DeviceScaleFactor: 1, Mobile: s.touch})
	p.call(proto.EmulationSetTouchEmulationEnabled{Enabled: s.touch})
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

func (p *player) navigate(address string) {
	p.t.Helper()
	p.call(proto.PageNavigate{URL: address})
}

func (p *player) open(address string) *player {
	p.t.Helper()
	p.navigate(address)
	p.awaitStart()
	return p
}

func (p *player) reload() {
	p.t.Helper()
	p.run(`window.outdated = true`)
	p.call(proto.PageReload{})
	p.awaitStart()
}

const boardIsReady = `!!document.querySelector('[role=grid]:not([aria-busy=true])')`

func (p *player) awaitStart() {
	p.t.Helper()
	p.expect(`!window.outdated && ` + boardIsReady)
}

// call sends one command of the DevTools protocol.
func (p *player) call(request proto.Request) {
	p.t.Helper()
	require.NoError(p.t, p.ask(request, nil))
}

func (p *player) ask(request proto.Request, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	reply, err := p.page.Call(ctx, string(p.page.SessionID), request.ProtoReq(), request)
	if err != nil {
		return fmt.Errorf("%s: %w", request.ProtoReq(), err)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(reply, result)
}

func (p *player) evaluate(expression string, value any) error {
	var reply proto.RuntimeEvaluateResult
	if err := p.ask(proto.RuntimeEvaluate{Expression: expression, ReturnByValue: true, AwaitPromise: true}, &reply); err != nil {
		return err
	}
	if reply.ExceptionDetails != nil {
		return errors.New(describe(reply.ExceptionDetails))
	}
	return json.Unmarshal([]byte(reply.Result.Value.JSON("", "")), value)
}

// read returns the value of a JavaScript expression in the page.
func read[T any](p *player, expression string) (value T) {
	p.t.Helper()
	require.NoError(p.t, p.evaluate(expression, &value), expression)
	return value
}

func (p *player) run(expression string) {
	p.t.Helper()
	read[any](p, expression)
}

// expect waits until a JavaScript condition holds.
func (p *player) expect(condition string) {
	p.t.Helper()
	eventually(p.t, func() error {
		var holds bool
		if err := p.evaluate(condition, &holds); err != nil || !holds {
			return errors.Join(errors.New("not true: "+condition), err)
		}
		return nil
	})
}

// settle waits until the page has drawn what it had to draw. It goes before a
// check that nothing happened. The timer lets a tap take effect.
func (p *player) settle() {
	p.t.Helper()
	p.run(`new Promise(done => requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(() => done()))))`)
}
