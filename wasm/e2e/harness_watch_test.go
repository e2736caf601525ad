//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// watch notes the page's errors and what it sends, until the test ends.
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

// capture returns what is on the screen, as a PNG.
func (p *player) capture() []byte {
	p.t.Helper()
	var shot proto.PageCaptureScreenshotResult
	require.NoError(p.t, p.ask(proto.PageCaptureScreenshot{}, &shot))
	return shot.Data
}

func (p *player) screenshot(name string) {
	dir := os.Getenv("REVERSI_SCREENSHOTS")
	if dir == "" {
		return
	}
	require.NoError(p.t, os.MkdirAll(dir, 0o750))
	file := fmt.Sprintf("%s-%s-%dx%d.png", strings.ReplaceAll(name, "/", "-"), p.language, p.screen.width, p.screen.height)
	require.NoError(p.t, os.WriteFile(filepath.Join(dir, file), p.capture(), 0o600))
}

// forgiveErrors forgets the errors so far, which the test has caused on purpose.
func (p *player) forgiveErrors() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.faults = nil
}
