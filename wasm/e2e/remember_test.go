//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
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
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host, d := startFileHost(t), b.device(t)
		p := d.tab().open(host.address)
		p.remember()
		p.pick("theme", "classic")
		p.play(withPass)
		awaitValue(t, p.evaluate, storedGames("current"), withPass.moves)

		d.restart()
		p = d.tab().open(host.address)
		p.sees(withPass)
		p.expect(`document.documentElement.dataset.theme == 'classic'`)
	})
}

func TestTwoTabsLoseNoMoveAndEraseTogether(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host, d := startFileHost(t), b.device(t)
		p := d.tab().open(host.address)
		p.remember()
		p.play(withPass.first(2))
		awaitValue(t, p.evaluate, storedGames("current"), "d3c3")
		second := d.tab().open(host.address)
		second.sees(withPass.first(2))
		second.clickSquare("c4")
		awaitValue(t, p.evaluate, storedGames("current"), "d3c3c4")
		d.close(second)
		p.press("games.open")
		p.reads("games.turn.player", "Player 2")
		p.press("close")
		p.clickSquare("b3")
		awaitValue(t, p.evaluate, storedGames("current"), "d3c3b3,d3c3c4")

		third := d.tab().open(host.address)
		third.checkbox("remember", checked)
		wake := func() {}
		if b.name == chromium.name {
			wake = third.freeze()
		}
		p.toggle("remember")
		p.press("erase.confirm")
		wake()
		third.checkbox("remember", unchecked)
		awaitValue(t, p.evaluate, databaseCount, 0)
	})
}

func TestASavedFileMovesEverythingToAnotherBrowser(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host, d := startFileHost(t), b.device(t)
		from := d.tab().open(host.address)
		from.play(wipeOut)
		from.press("games.open", "games.save")
		file := d.downloaded("reversi-saved.txt")

		to := b.player(t).on(phone).open(host.address)
		to.press("games.open")
		to.chooseFile(file[:len(file)-20])
		to.reads("games.refused.damaged")
		to.chooseFile(file)
		to.reads("games.loaded")
		to.reads("won.player", "Player 1", 13, 0)
		awaitValue(t, to.evaluate, storedGames("past"), wipeOut.moves)
	})
}
