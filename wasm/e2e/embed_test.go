//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// framed drives the frame at the top left of another origin's page, where a point is the same in both.
type framed struct{ driver }

func (f framed) evaluate(expression string, value any) error {
	script, err := json.Marshal(asOutcome(expression))
	var outcome string
	if err == nil {
		err = f.driver.evaluate(`new Promise(done => {
			const {port1, port2} = new MessageChannel()
			port1.onmessage = event => done(event.data)
			frames[0].postMessage(`+string(script)+`, '*', [port2])
		})`, &outcome)
	}
	if err != nil {
		return err
	}
	return decodeOutcome(outcome, value)
}

// addProbe lets [framed] into a page of the host.
func (h *fileHost) addProbe(t testing.TB, name string) {
	t.Helper()
	probe, err := os.ReadFile("testdata/frame-probe.js")
	require.NoError(t, err)
	page, err := h.read(name)
	require.NoError(t, err)
	h.intercept(name, answer(strings.Replace(string(page), "<script ", "<script>"+string(probe)+"</script><script ", 1)))
}

const hostState = `String([document.activeElement.localName, scrollY, history.length])`

// frame loads an address in a new frame, while the reader is at a field further down the page.
func (p *player) frame(address string, size screen) *player {
	p.t.Helper()
	p.run(fmt.Sprintf(`new Promise(loaded => {
		document.querySelector('iframe')?.remove()
		document.querySelector('input').focus({preventScroll: true})
		scrollTo(0, innerHeight)
		window.before = `+hostState+`
		document.body.prepend(Object.assign(document.createElement('iframe'),
			{src: %q, width: %d, height: %d, style: 'position: absolute; top: 0; left: 0; border: 0', onload: () => loaded()}))
	})`, address, size.width, size.height))
	return &player{t: p.t, driver: framed{p.driver}, language: "en", screen: size}
}

const embedFits = `(({left, top, right, bottom}) => left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && right - left > 150)
	(document.getElementById('table').getBoundingClientRect()) && document.documentElement.scrollHeight <= innerHeight`

func TestAnotherSiteFramesEachEmbedAndNothingElse(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		small, tall, wide := screen{280, 280, false}, screen{340, 480, false}, screen{720, 480, false}
		host, club := startFileHost(t), httptest.NewServer(answer(`<!doctype html><title>Club</title><input style="margin-top: 200vh">`))
		t.Cleanup(club.Close)
		relay := startRelay(t, "-origin", host.server.URL)
		host.useRelay(relay.address)
		host.addProbe(t, "embed.html")
		host.addProbe(t, "index.html")

		reader := b.player(t).open(relay.address + "#organise")
		reader.pick("organise.pace", "board")
		reader.fill("organise.rounds", "1")
		_, event, _ := strings.Cut(reader.createEvent("Cup"), "#")
		reader.press("roster.add")
		reader.fill("list.field", "Ann\nBob")
		reader.reads("list.found.many", 2)
		reader.press("list.add")
		reader.reads("roster.title", 2)
		reader.press("organiser.start")
		reader.reads("round.title", 1)
		// Once under the relay's own policy.
		reader.navigate(relay.address + "embed.html#" + event)
		reader.expect(`'embed' in document.documentElement.dataset`)
		reader.seesStandings("Ann 0, Bob 0")

		reader.navigate(club.URL)
		reader.expect(`document.title == 'Club' && !!document.querySelector('input')`)
		show := func(name, fragment string, size screen, ready string, use func(p *player)) {
			p := reader.frame(host.address+"embed.html#"+fragment, size)
			p.expect(boardIsReady + ` && ` + ready)
			assert.Equal(t, read[string](reader, `before`), read[string](reader, hostState), name)
			reader.run(`scrollTo(0, 0)`)
			reader.settle()
			use(p)
			p.audit("an embed of " + name)
			assert.Empty(t, read[[]string](p, `touched`), name)
			assert.True(t, read[bool](reader, `before.endsWith(',' + history.length)`), "%s adds no history", name)
		}
		const solving = `!!document.querySelector('[data-puzzle=solving]')`
		show("a game", "game="+wipeOut.moves, wide, embedFits, func(p *player) {
			p.goToMove(3)
			p.sees(wipeOut.first(3))
		})
		show("a board", "", tall, embedFits, func(p *player) { p.play(wipeOut.first(2)) })
		show("a puzzle", "puzzle=1", small, embedFits+` && `+solving, func(p *player) { p.press("hint") })
		show("standings", event, small, `true`, func(p *player) { p.seesStandings("Ann 0, Bob 0") })
		show("a damaged link", "game=f5f5", small, `true`, func(p *player) { p.hears("damaged.address", "#game=f5f5") })
		show("an exercise", "exercise="+wipeOut.first(8).moves, tall, embedFits+` && `+solving, func(p *player) {
			assert.NotContains(t, strings.Join(host.requested(), " "), "worker.")
			p.clickSquare(wipeOut.square(8))
			p.expect(`!!document.querySelector('[data-puzzle=solved]')`)
		})

		whole := reader.frame(host.address+"index.html", wide)
		whole.reads("embed.framed")
		assert.Equal(t, "framed", read[string](whole, `document.documentElement.dataset.module`))
	})
}
