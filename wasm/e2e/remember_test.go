//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
)

const (
	databaseCount = `indexedDB.databases().then(all => all.length)`
	// holdDatabase opens a connection, `held`, that does not make way for a deletion.
	holdDatabase = `new Promise(done => { indexedDB.open('reversi').onsuccess = ({target}) => { window.held = target.result; done() } })`
	// listedGames counts the rows of "My games".
	listedGames = `['playing', 'finished'].map(state => document.querySelectorAll('#place [data-game=' + state + ']').length)`
)

func (p *player) remember() {
	p.t.Helper()
	p.toggle("remember")
	p.reads("remember.hint-on")
}

// lists waits for so many games in progress and finished ones, in the open "My games".
func (p *player) lists(playing, finished int) {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, listedGames, []int{playing, finished})
}

// storesNothing waits until the tab has no database, web storage or cookie.
func (p *player) storesNothing() {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, databaseCount, 0)
	awaitValue(p.t, p.evaluate, `Object.values(localStorage).join() + Object.values(sessionStorage).join() + document.cookie`, "")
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
		p.play(wipeOut)
		p.storesNothing()
		p.tabTo(`e.id == 'remember'`)
		p.keys(input.Space)
		p.reads("remember.hint-on")
		p.press("play-again")
		p.play(withPass.first(3))
		// Without what the tab kept for itself, the games can only come from the database.
		p.press("games.open")
		p.lists(1, 1)
		p.run(`sessionStorage.clear()`)

		p.navigate("about:blank")
		p.open(host.address).sees(withPass.first(3))
		p.press("games.open")
		p.reads("won.player", p.text("name.0"), 13, 0)
		p.audit("my games")
		p.keys(input.Escape)

		p.toggle("remember")
		p.audit("erasing")
		p.pressByKeyboard("erase.confirm")
		p.hears("erase.done")
		p.storesNothing()
		p.reload()
		p.sees(start8)
		p.forgiveErrors() // WebKit reports each request that the stopped host refused
	})
}

func TestASecondTabFollowsTheGameAndItsRemovalAndARestartFindsTheRest(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host, d := startFileHost(t), b.device(t)
		first := d.tab().open(host.address)
		first.remember()
		first.pick("theme", "classic")
		first.play(wipeOut.first(7))
		second := d.tab().open(host.address)
		second.sees(wipeOut.first(7))
		second.clickSquare(wipeOut.square(7))
		first.sees(wipeOut.first(8))
		first.clickSquare(wipeOut.square(8))
		second.sees(wipeOut)

		second.press("games.open")
		first.press("play-again")
		first.play(withPass.first(3))
		second.lists(1, 1)
		first.press("games.open")
		first.clickOn("[data-game=finished] + button")
		first.reads("games.remove-text")
		first.audit("removing a game")
		first.press("games.remove")
		second.lists(1, 0)

		d.restart()
		p := d.tab().open(host.address)
		p.sees(withPass.first(3))
		p.expect(`document.documentElement.dataset.theme == 'classic'`)
		p.press("games.open")
		p.noLongerReads("import.reading")
		p.lists(1, 0)
	})
}

func TestASavedFileMovesEverythingToAnotherBrowser(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		relay, d := startRelay(t), b.device(t)
		from := d.tab().open(relay.address)
		from.pick("theme", "classic")
		from.play(wipeOut)
		from.press("play-again")
		from.play(withPass.first(3))
		from.createSlowRoom("Zoé")
		from.play(wipeOut.first(1))
		from.press("games.open", "games.save")
		file := d.downloaded("reversi-saved.txt")
		d.close(from)

		other := map[string]browser{chromium.name: webKit, webKit.name: chromium}[b.name]
		to := other.player(t).on(phone).open(relay.address)
		to.press("games.open")
		to.chooseFile(file[:len(file)-20])
		to.reads("games.refused.damaged")
		to.storesNothing()
		to.chooseFile(file)
		to.reads("games.loaded")

		to.reload()
		to.expect(`document.documentElement.dataset.theme == 'classic'`)
		to.resume("games.kind.local")
		to.sees(withPass.first(3))
		to.resume("games.room", "")
		to.sees(wipeOut.first(1))
		to.awaitText(visibleText, "Zoé", true)
		to.press("games.open")
		to.lists(2, 1)
		to.reads("won.player", "Black", 13, 0)
	})
}

// resume opens the game in progress whose title in "My games" starts with a text.
func (p *player) resume(key string, values ...any) {
	p.t.Helper()
	p.press("games.open")
	row := fmt.Sprintf(`[...document.querySelectorAll('[data-game=playing]')].find(row => row.textContent.startsWith(%q))`, p.text(key, values...))
	p.expect(`!!` + row)
	p.clickAt(p.centreOf(row))
}

func TestErasingNamesTheRoomAndLeavesNothingInAnyTab(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		relay, d := startRelay(t), b.device(t)
		first := d.tab().open(relay.address)
		first.remember()
		first.play(withPass.first(3))
		second := d.tab().open(relay.address)
		second.sees(withPass.first(3))
		friend := visit(t, first.createSlowRoom("Zoé"))
		friend.fill("room.name", "Bo")
		friend.press("online.join")
		first.awaitText(visibleText, "Bo", true)
		second.press("online.open")
		assert.Equal(t, "Zoé", second.field("room.name").Value)
		wake := func() {}
		if b.name == chromium.name {
			wake = second.freeze()
		}

		first.toggle("remember")
		first.reads("erase.online.one")
		first.reads("games.room-with", "Bo")
		first.audit("erasing a seat")
		first.press("erase.confirm")
		first.hears("erase.done")
		first.storesNothing()
		wake()
		second.hears("erase.elsewhere")
		for _, p := range []*player{first, second} {
			p.sees(start8)
			p.checkbox("remember", unchecked)
			p.press("games.open")
			p.reads("games.none")
			p.press("close", "online.open")
			assert.Empty(t, p.field("room.name").Value)
			assert.NotContains(t, read[string](p, `document.body.outerHTML + location.href + JSON.stringify(history.state)`), "Zo")
			p.storesNothing()
		}
	})
}

func TestErasingIsNotCalledDoneWhileAnotherTabHoldsTheDatabase(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host, d := startFileHost(t), b.device(t)
		p := d.tab().open(host.address)
		p.remember()
		p.play(withPass.first(3))
		// Like a tab that was frozen with the database open, this one never lets go of it.
		holder := d.tab().open(host.address)
		holder.run(holdDatabase)

		p.toggle("remember")
		p.press("erase.confirm")
		p.hears("erase.held-up")
		p.audit("erasing held up")
		d.close(holder)
		p.hears("erase.done")
		p.storesNothing()
	})
}

func TestAnOpeningThatWaitedBehindTheErasingLeavesNoDatabase(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.device(t).tab().open(startFileHost(t).address)
		p.remember()
		p.run(holdDatabase)
		p.toggle("remember")
		p.press("erase.confirm")
		p.hears("erase.held-up")
		// This is what becomes of the opening of a tab that is closed while it waits.
		p.run(`indexedDB.open('reversi', 1).onupgradeneeded = ({target}) => target.transaction.abort(), held.close()`)
		p.hears("erase.done")
		assert.Zero(t, read[int](p, databaseCount))
	})
}
