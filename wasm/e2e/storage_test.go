//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// cardsShown counts the warnings on screen.
const cardsShown = `document.querySelectorAll('.card.warning').length`

func TestALostConnectionToTheDatabaseIsMadeAgain(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host, d := startFileHost(t), b.device(t)
		p := d.tab().open(host.address)
		p.run(`void (begin => IDBDatabase.prototype.transaction = function (...values) {
			window.connection = this
			return begin.apply(this, values)
		})(IDBDatabase.prototype.transaction)`)
		p.remember()
		p.play(withPass.first(1))
		// A second tab shows a move only once it is in the database.
		witness := d.tab().open(host.address)
		witness.sees(withPass.first(1))
		p.listen()
		for i, lose := range []string{`connection.close()`, `connection.close(), connection.dispatchEvent(new Event('close'))`} {
			p.run(`window.lost = connection, ` + lose)
			p.clickSquare(withPass.square(i + 1))
			witness.sees(withPass.first(i + 2))
			p.expect(`connection != lost`)
		}
		p.stillSees(withPass.first(3))
		p.checkbox("remember", checked)
		for _, alarm := range []string{"erase.done", "erase.elsewhere", "remember.evicted", "remember.full", "remember.unreachable"} {
			p.awaitText(`spoken.join(' ')`, p.text(alarm), false)
		}
	})
}

// Only WebKit keeps such a database. A tab begins one when it opens the database just as another erases it.
func TestADatabaseThatWasOnlyBegunIsDeleted(t *testing.T) {
	t.Parallel()
	p := webKit.device(t).tab().open(startFileHost(t).address)
	p.run(`new Promise(done => Object.assign(indexedDB.open('reversi', 1), {
		onupgradeneeded: ({target}) => target.transaction.abort(),
		onerror: () => done(),
	}))`)
	require.Equal(t, 1, read[int](p, databaseCount))
	p.reload()
	p.press("games.open")
	p.reads("games.none") // the page has looked, and a database that is being opened is not listed
	p.storesNothing()
}

func TestAFullDiskAndAnEvictionAreToldApart(t *testing.T) {
	t.Parallel()
	host, d := startFileHost(t), chromium.device(t)
	p := d.tab().open(host.address)
	p.remember()
	p.play(withPass.first(2))
	d.restart() // Chromium asks how much room is left only now and then
	p = d.tab()
	p.call(proto.StorageOverrideQuotaForOrigin{Origin: host.server.URL, QuotaSize: new(1.0)})
	p.open(host.address).sees(withPass.first(2))
	p.clickSquare(withPass.square(2))
	p.reads("remember.full")
	p.reads("remember.unkept", p.text("unkept.game"))
	p.audit("storage full")

	p.call(proto.StorageOverrideQuotaForOrigin{Origin: host.server.URL})
	p.clickSquare(withPass.square(3))
	p.noLongerReads("remember.full")
	p.call(proto.StorageClearDataForOrigin{Origin: host.server.URL, StorageTypes: "indexeddb"})
	p.reads("remember.evicted")
	p.stillSees(withPass.first(4))
}

// version1Rows returns the entries of saved files of version 1, which its database held as they are.
func version1Rows(t testing.TB, samples ...string) map[string]string {
	t.Helper()
	rows := map[string]string{}
	for _, sample := range samples {
		content, err := os.ReadFile(filepath.Join(moduleRoot, "testdata/remembered", sample))
		require.NoError(t, err)
		for line := range strings.SplitSeq(string(content), "\n") {
			if key, fields, isEntry := strings.Cut(line, "\t"); isEntry {
				rows[key] = fields
			}
		}
	}
	return rows
}

func TestADatabaseOfVersion1OpensWhole(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host, d := startFileHost(t), b.device(t)
		rows, err := json.Marshal(version1Rows(t, "v1.txt", "v1-rooms-and-progress.txt"))
		require.NoError(t, err)
		d.tab().open(host.address).run(`new Promise(done => Object.assign(indexedDB.open('reversi', 1), {
			onupgradeneeded({target: {result: database}}) {
				const current = database.createObjectStore('current'), past = database.createObjectStore('past')
				for (const [key, fields] of Object.entries(` + string(rows) + `)) (key.startsWith('past/') ? past : current).put(fields, key)
			},
			onsuccess: ({target}) => done(target.result.close()),
		}))`)

		// The second visit reads what the first has added to it.
		for range 2 {
			d.restart()
			p := d.tab().open(host.address)
			p.sees(perfectOn6.first(20))
			p.checkbox("remember", checked)
			p.checkbox("aid", checked)
			p.expect(`document.documentElement.dataset.theme == 'classic'`)
			p.press("games.open")
			p.lists(3, 2)
			p.reads("games.kind.computer", 7)
			p.reads("games.room-with", "Bo")
			p.reads("practice.due.one", 1)
			p.press("close", "online.open")
			require.Equal(t, "Zoé & co", p.field("room.name").Value)
			require.Zero(t, read[int](p, cardsShown))
		}
	})
}

// version1Seat is a tab's storage of version 1: a seat with a move that waits, and a seat set aside.
// The codes and keys of both are to be filled in.
const version1Seat = `resume v=1 key=%[2]s code=%[1]s can=timed,slow,start,watch
room rev=2 code=%[1]s you=host claim=1 game=1 first=host size=8 opponent=present pace=3d
move id=1 rev=2 square=e6
peek v=1 key=%[4]s code=%[3]s name=Cy`

func TestATabsSeatsOfVersion1OpenWhole(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		relay := startRelay(t)
		host := visit(t, relay.address)
		host.createSlowRoom("Zoé")
		host.play(withPass.first(1))
		aside := host.seat()
		host.press("two-players")
		friend := visit(t, host.createSlowRoom("Zoé"))
		(&match{host: host, guest: friend}).join()
		open := host.seat()
		host.navigate("about:blank")

		p := b.player(t).on(phone).open(relay.address)
		p.run(fmt.Sprintf(`sessionStorage.setItem('reversi.seat', %q)`, fmt.Sprintf(version1Seat, open.Code(), open.Key(), aside.Code(), aside.Key())))
		p.reload()
		(&match{host: p, guest: friend, sides: [2]*player{p, friend}}).playFrom(1, wipeOut.first(3))
		p.press("games.open")
		p.lists(2, 0)
		p.press("close")
		p.resume("games.room", aside.Code()[:4])
		p.sees(withPass.first(1))
	})
}
