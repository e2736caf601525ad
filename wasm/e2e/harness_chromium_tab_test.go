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
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// chromiumTab is driven over the DevTools protocol.
type chromiumTab struct {
	profile *rod.Browser
	page    *rod.Page
	touch   bool

	withoutCache proto.PageAddScriptToEvaluateOnNewDocumentResult

	mu     sync.Mutex
	errors []string
	sent   []string // each request's address and each socket message
}

func startChromium(t testing.TB) driver {
	t.Helper()
	profile, err := sharedChromium(t).Incognito()
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, profile.Close()) })
	return openChromiumTab(t, profile)
}

func openChromiumTab(t testing.TB, profile *rod.Browser) *chromiumTab {
	t.Helper()
	// In a window of its own, no tab is throttled for being behind another.
	page, err := profile.Page(proto.TargetCreateTarget{NewWindow: true})
	require.NoError(t, err)
	return adoptTab(t, profile, page)
}

func adoptTab(t testing.TB, profile *rod.Browser, page *rod.Page) *chromiumTab {
	t.Helper()
	c := &chromiumTab{profile: profile, page: page}
	t.Cleanup(c.watch())
	// Brotli would cost each test's relay seconds of work.
	_, err := page.SetExtraHeaders([]string{"Accept-Encoding", "gzip"})
	require.NoError(t, err)
	require.NoError(t, c.send(proto.EmulationSetFocusEmulationEnabled{Enabled: true}, acceptLanguage("en-GB")))
	// The service worker would fetch the whole bundle, in every test.
	require.NoError(t, c.ask(proto.PageAddScriptToEvaluateOnNewDocument{Source: `delete Navigator.prototype.serviceWorker`}, &c.withoutCache))
	return c
}

func acceptLanguage(tag string) proto.Request {
	return proto.EmulationSetUserAgentOverride{UserAgent: "Mozilla/5.0 Chrome", AcceptLanguage: tag}
}

// watch notes the page's errors and what it sends.
func (c *chromiumTab) watch() (stop func()) {
	note := func(list *[]string, entry string) {
		c.mu.Lock()
		defer c.mu.Unlock()
		*list = append(*list, entry)
	}
	page, stop := c.page.WithCancel()
	go page.EachEvent(
		func(e *proto.RuntimeExceptionThrown) { note(&c.errors, describe(e.ExceptionDetails)) },
		func(e *proto.RuntimeConsoleAPICalled) {
			// Go prints a panic with console.log.
			if len(e.Args) > 0 && strings.Contains(e.Args[0].Value.Str(), "panic") {
				note(&c.errors, e.Args[0].Value.Str())
			}
		},
		func(e *proto.LogEntryAdded) {
			if strings.Contains(e.Entry.Text, "Content Security Policy") {
				note(&c.errors, e.Entry.Text)
			}
		},
		func(e *proto.NetworkRequestWillBeSent) {
			if !strings.HasPrefix(e.Request.URL, "data:") { // which goes nowhere
				note(&c.sent, e.Request.URL)
			}
		},
		func(e *proto.NetworkWebSocketCreated) { note(&c.sent, e.URL) },
		func(e *proto.NetworkWebSocketFrameSent) { note(&c.sent, e.Response.PayloadData) },
	)()
	return stop
}

func describe(exception *proto.RuntimeExceptionDetails) string {
	if exception.Exception == nil {
		return exception.Text
	}
	return exception.Text + " " + exception.Exception.Description
}

func (c *chromiumTab) ask(request proto.Request, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	reply, err := c.page.Call(ctx, string(c.page.SessionID), request.ProtoReq(), request)
	if err != nil {
		return fmt.Errorf("%s: %w", request.ProtoReq(), err)
	}
	return json.Unmarshal(reply, result)
}

func (c *chromiumTab) send(requests ...proto.Request) error {
	for _, request := range requests {
		if err := c.ask(request, new(any)); err != nil {
			return err
		}
	}
	return nil
}

func (c *chromiumTab) navigate(address string) error { return c.send(proto.PageNavigate{URL: address}) }

func (c *chromiumTab) evaluate(expression string, value any) error {
	var reply proto.RuntimeEvaluateResult
	if err := c.ask(proto.RuntimeEvaluate{Expression: expression, ReturnByValue: true, AwaitPromise: true}, &reply); err != nil {
		return err
	}
	if reply.ExceptionDetails != nil {
		return errors.New(describe(reply.ExceptionDetails))
	}
	return json.Unmarshal([]byte(reply.Result.Value.JSON("", "")), value)
}

// click stamps its events, so that a busy machine cannot stretch a double tap.
func (c *chromiumTab) click(at point, times int) error {
	var requests []proto.Request
	var now proto.TimeSinceEpoch
	if times > 1 {
		now = proto.TimeSinceEpoch(float64(time.Now().UnixMilli()) / 1000)
	}
	for i := range times {
		when := now + proto.TimeSinceEpoch(i)/10
		if c.touch {
			requests = append(requests,
				proto.InputDispatchTouchEvent{Type: "touchStart", Timestamp: when, TouchPoints: []*proto.InputTouchPoint{{X: at.X, Y: at.Y}}},
				proto.InputDispatchTouchEvent{Type: "touchEnd", Timestamp: when, TouchPoints: []*proto.InputTouchPoint{}})
			continue
		}
		for _, kind := range []proto.InputDispatchMouseEventType{"mousePressed", "mouseReleased"} {
			requests = append(requests, proto.InputDispatchMouseEvent{Type: kind, Timestamp: when, X: at.X, Y: at.Y, Button: "left", ClickCount: i + 1})
		}
	}
	return c.send(requests...)
}

func (c *chromiumTab) keys(keys ...input.Key) error { return c.page.Keyboard.Type(keys...) }

func (c *chromiumTab) chooseFiles(paths []string) error {
	picker, err := c.page.Timeout(patience).Element(filePicker)
	if err != nil {
		return err
	}
	return picker.SetFiles(paths)
}

func (c *chromiumTab) resize(s screen) error {
	c.touch = s.touch
	return c.send(
		proto.EmulationSetDeviceMetricsOverride{Width: s.width, Height: s.height, DeviceScaleFactor: 1, Mobile: s.touch},
		proto.EmulationSetTouchEmulationEnabled{Enabled: s.touch})
}

func (c *chromiumTab) capture() ([]byte, error) {
	var shot proto.PageCaptureScreenshotResult
	err := c.ask(proto.PageCaptureScreenshot{}, &shot)
	return shot.Data, err
}

func (c *chromiumTab) takeErrors() (errors []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	errors, c.errors = c.errors, nil
	return errors
}
