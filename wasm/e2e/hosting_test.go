//go:build !js

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBundleAsksForNothingOutsideItsSubPath(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	visit(t, host.address).play(wipeOut)
	assert.NotEmpty(t, host.requested())
	for _, request := range host.requested() {
		assert.True(t, strings.HasPrefix(request, "GET "+subPath), request)
	}
}

func TestBoardShowsWhileTheModuleLoads(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(t *testing.T, language string) {
		host := startFileHost(t)
		release := host.delay("page.*.wasm")
		p := newPlayer(t).speaking(language)
		p.navigate(host.address)
		p.reads("loading")
		p.sees(start8)
		p.expect(`!!document.querySelector('[role=grid][aria-busy=true]')`)
		p.audit("loading")
		release()
		p.awaitStart()
		p.noLongerReads("loading")
		p.play(withPass.first(1))
	})
}

func TestModuleThatFailsToLoadGivesAMessageAndARetry(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		language, file string
		handler        http.HandlerFunc
	}{
		"missing":            {"en", "page.*.wasm", http.NotFound},
		"an error page":      {"fr", "page.*.wasm", answer("<h1>Sign in to this network</h1>")},
		"connection dropped": {"en", "page.*.wasm", hangUp},
		"support missing":    {"en", "wasm_exec*", http.NotFound},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			host := startFileHost(t)
			mend := host.intercept(c.file, c.handler)
			p := newPlayer(t).speaking(c.language)
			p.navigate(host.address)
			p.hears("load-failed")
			p.noLongerReads("loading")
			p.audit("load-failed")
			mend()
			p.press("retry")
			p.awaitStart()
			p.play(withPass.first(1))
		})
	}
}

func TestWithNoRelayPlayOnlineSaysSoAndTheGameGoesOn(t *testing.T) {
	p := alone(t)
	p.play(withPass.first(1))
	p.press("online.open")
	p.reads("problem.unreachable")
	p.press("online.create")
	p.reads("problem.unreachable")
	p.press("cancel")
	p.clickSquare("c3")
	p.sees(withPass.first(2))
}

func TestDamagedConfigurationIsNamed(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	p := newPlayer(t)
	for _, config := range []string{`{"relay": `, `null`, `{"relay": "ftp://127.0.0.1/ws"}`} {
		host.intercept("config.json", answer(config))
		p.navigate("about:blank")
		p.open(host.address).press("online.open")
		p.reads("problem.misconfigured")
	}
}

func TestPageOnAFileHostPlaysThroughARelayThatAllowsItsOrigin(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	host.useRelay(startRelay(t, "-origin", host.server.URL).address)
	m := meet(visit(t, host.address), newPlayer(t))
	assert.Equal(t, subPath, read[string](m.guest, `location.pathname`))
	m.play(wipeOut)
}

func TestRelayRefusesAPageOfAForeignOrigin(t *testing.T) {
	t.Parallel()
	allowed, foreign := startFileHost(t), startFileHost(t)
	relay := startRelay(t, "-origin", allowed.server.URL)
	allowed.useRelay(relay.address)
	foreign.useRelay(relay.address)
	host := visit(t, allowed.address)
	link := host.createRoom()

	guest := visit(t, strings.Replace(link, allowed.address, foreign.address, 1))
	guest.press("online.join")
	guest.reads("problem.unreachable")

	guest.open(link).press("online.join") // the seat is still free
	host.reads("turn.you")
}
