//go:build !js

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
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
)

// player is a person at a browser tab. A page error or a breach of the content
// security policy fails the test.
type player struct {
	t        testing.TB
	profile  *rod.Browser
	page     *rod.Page
	language string // of the texts that the page is expected to show
	screen   screen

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
	return p.speaking("en-GB").on(desktop)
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
// check that nothing happened.
func (p *player) settle() {
	p.t.Helper()
	p.run(`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done())))`)
}

func (p *player) watch() {
	note := func(list *[]string, entry string) {
		p.mu.Lock()
		defer p.mu.Unlock()
		*list = append(*list, entry)
	}
	page, stop := p.page.WithCancel()
	go page.EachEvent(
		func(e *proto.RuntimeExceptionThrown) { note(&p.faults, describe(e.ExceptionDetails)) },
		func(e *proto.RuntimeConsoleAPICalled) {
			// Go prints a panic with console.log.
			if len(e.Args) > 0 && strings.Contains(e.Args[0].Value.Str(), "panic") {
				note(&p.faults, e.Args[0].Value.Str())
			}
		},
		func(e *proto.LogEntryAdded) {
			if strings.Contains(e.Entry.Text, "Content Security Policy") {
				note(&p.faults, e.Entry.Text)
			}
		},
		func(e *proto.NetworkRequestWillBeSent) { note(&p.sent, e.Request.URL) },
		func(e *proto.NetworkWebSocketCreated) { note(&p.sent, e.URL) },
		func(e *proto.NetworkWebSocketFrameSent) { note(&p.sent, e.Response.PayloadData) },
	)()
	p.t.Cleanup(func() {
		if p.t.Failed() {
			p.report()
		}
		stop()
		p.mu.Lock()
		defer p.mu.Unlock()
		assert.Empty(p.t, p.faults, "errors in the page")
	})
}

// traffic returns the address of each request and the text of each socket
// message that the page has sent.
func (p *player) traffic() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.sent)
}

func describe(exception *proto.RuntimeExceptionDetails) string {
	if exception.Exception == nil {
		return exception.Text
	}
	return exception.Text + " " + exception.Exception.Description
}

func (p *player) report() {
	var status string
	if p.evaluate(statusText, &status) == nil {
		p.t.Logf("a page's status is %q", status)
		p.screenshot("failed-" + p.t.Name() + "-" + string(p.page.TargetID[:4]))
	}
}

func (p *player) screenshot(name string) {
	dir := os.Getenv("REVERSI_SCREENSHOTS")
	if dir == "" {
		return
	}
	var shot proto.PageCaptureScreenshotResult
	require.NoError(p.t, p.ask(proto.PageCaptureScreenshot{}, &shot))
	require.NoError(p.t, os.MkdirAll(dir, 0o750))
	file := fmt.Sprintf("%s-%s-%dx%d.png", strings.ReplaceAll(name, "/", "-"), p.language, p.screen.width, p.screen.height)
	require.NoError(p.t, os.WriteFile(filepath.Join(dir, file), shot.Data, 0o600))
}
