//go:build !js

package e2e

import (
	"fmt"
	"os/exec"
	"strconv"
	"syscall"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

const databaseCount = `indexedDB.databases().then(all => all.length)`

// storedGames is an expression for the moves of the games in a table, in order.
func storedGames(table string) string {
	return `new Promise(done => { indexedDB.open('reversi').onsuccess = ({target: {result: database}}) => {
		database.transaction('` + table + `').objectStore('` + table + `').getAll().onsuccess = ({target}) => {
			database.close()
			done(target.result.flatMap(fields => new URLSearchParams(fields).getAll('moves')).sort().join())
		}
	}})`
}

func (p *player) remember() {
	p.t.Helper()
	p.toggle("remember")
	p.reads("remember.hint-on")
}

// inLanguage opens the page in French in WebKit, so that each language meets a browser.
func (p *player) inLanguage(b browser, address string) *player {
	p.t.Helper()
	if b.name == webKit.name {
		p.language, address = "fr", address+"?lang=fr"
	}
	return p.open(address)
}

func TestRememberedGamesComeBackOfflineAndAreErasedWithNothingLeft(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host := startFileHost(t)
		p := b.player(t).on(phone).withServiceWorker().inLanguage(b, host.address)
		p.reads("offline.ready")
		host.stop()
		awaitValue(t, p.evaluate, databaseCount, 0)
		p.play(wipeOut)
		p.tabTo(`e.id == 'remember'`)
		p.keys(input.Space)
		p.reads("remember.hint-on")
		p.press("play-again")
		p.play(withPass.first(3))
		awaitValue(t, p.evaluate, storedGames("current"), withPass.first(3).moves)

		p.navigate("about:blank")
		p.open(host.address).sees(withPass.first(3))
		p.press("games.open")
		p.reads("won.player", p.text("name.0"), 13, 0)
		p.audit("my games")
		p.keys(input.Escape)

		p.toggle("remember")
		p.audit("erasing")
		p.pressByKeyboard("erase.confirm")
		awaitValue(t, p.evaluate, databaseCount, 0)
		p.expect(`localStorage.length + sessionStorage.length + document.cookie.length == 0`)
		p.reload()
		p.sees(start8)
		p.forgiveErrors() // WebKit reports each request that the stopped host refused
	})
}

func TestAGameIsFoundAgainAfterTheBrowserWasClosed(t *testing.T) {
	t.Parallel()
	host, profile := startFileHost(t), t.TempDir()
	launch := func(use func(p *player)) {
		flags := append(chromiumFlags(), "--user-data-dir="+profile)
		running, err := startProcess(exec.Command(findChromium(t), flags...), `DevTools listening on (ws://\S+)\n`)
		require.NoError(t, err)
		defer running.stop(syscall.SIGTERM)
		t.Run("visit", func(t *testing.T) {
			browser := rod.New().ControlURL(running.address).NoDefaultDevice()
			require.NoError(t, browser.Connect())
			page, err := browser.Page(proto.TargetCreateTarget{NewWindow: true})
			require.NoError(t, err)
			use(playerAt(t, adoptTab(t, browser, page)).open(host.address))
		})
	}
	launch(func(p *player) {
		p.remember()
		p.pick("theme", "classic")
		p.play(withPass)
		awaitValue(p.t, p.evaluate, storedGames("current"), withPass.moves)
	})
	launch(func(p *player) {
		p.sees(withPass)
		p.expect(`document.documentElement.dataset.theme == 'classic'`)
	})
}

func TestTwoTabsLoseNoMoveAndEraseTogether(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).on(phone).open(startFileHost(t).address)
		p.remember()
		p.play(withPass.first(2))
		awaitValue(t, p.evaluate, storedGames("current"), "d3c3")
		// A frame of the same site shares its storage as a second tab does, under one driver.
		p.run(`void (window.second = document.body.appendChild(Object.assign(document.createElement('iframe'), {src: location.href})))`)
		p.expect(`!!second.contentDocument.querySelector('[data-square=c3][data-last]')`)
		p.run(`second.contentDocument.querySelector('[data-square=c4]').click()`)
		awaitValue(t, p.evaluate, storedGames("current"), "d3c3c4")
		p.press("games.open")
		p.reads("games.turn.player", "Player 2")
		p.press("close")
		p.clickSquare("b3")
		awaitValue(t, p.evaluate, storedGames("current"), "d3c3b3,d3c3c4")

		p.toggle("remember")
		p.press("erase.confirm")
		p.expect(`!second.contentDocument.getElementById('remember').checked`)
		awaitValue(t, p.evaluate, databaseCount, 0)
	})
}

func TestASavedFileMovesEverythingToAnotherBrowser(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	from := webKit.player(t).on(phone).open(host.address)
	from.play(wipeOut)
	from.run(`void (HTMLAnchorElement.prototype.click = function() { fetch(this.href).then(r => r.text()).then(text => window.saved = text) })`)
	from.press("games.open", "games.save")
	from.expect(`!!window.saved`)

	to := chromium.player(t).on(phone).open(host.address)
	to.press("games.open")
	load := func(file string) {
		to.run(fmt.Sprintf(`((field, transfer) => {
			transfer.items.add(new File([%s], 'saved.txt'))
			field.files = transfer.files
			field.dispatchEvent(new Event('change', {bubbles: true}))
		})(document.querySelector('input[type=file]'), new DataTransfer)`, strconv.Quote(file)))
	}
	file := read[string](from, `saved`)
	load(file[:len(file)-20])
	to.reads("games.refused.damaged")
	load(file)
	to.reads("games.loaded")
	to.reads("won.player", "Player 1", 13, 0)
	awaitValue(t, to.evaluate, storedGames("past"), wipeOut.moves)
}
