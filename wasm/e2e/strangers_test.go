//go:build unix

package e2e

import (
	"fmt"
	"os"
	"testing"

	"reversi/relay/testdb"
)

func (p *player) findOpponent() {
	p.t.Helper()
	p.pick("room.pace", "3+2")
	p.press("search.open")
}

// wasTold goes by what was spoken, since a phrase shows for seconds only.
func (p *player) wasTold(phrase string) {
	p.t.Helper()
	p.expect(fmt.Sprintf(`spoken.filter(text => text.replace(/\s+/g, ' ').includes(%q)).length == 1`, plain(p.text("phrases.theirs", p.text(phrase)))))
}

func TestStrangersMeetAcrossRelaysAlthoughOneIsKilled(t *testing.T) {
	flags := []string{"-store", testdb.StartPostgres(t).URL, "-queue-first-move", "10m"}
	relays := [2]*process{startRelay(t, flags...), startRelay(t, flags...)}
	annLine := startLine(t, relays[0])
	ann := look{"en", "", "", desktop}.visit(t, annLine.address, "#puzzle=1")
	ann.press("online.open")
	ann.reads("search.empty")
	ann.findOpponent()
	ann.reads("search.waiters.one")
	ann.solve(shippedPuzzles(t)[0].Position.State(), ann.clickSquare)
	ann.audit("waiting over a puzzle")

	annLine.leadTo(nil)
	relays[0].stop(os.Kill)
	ann.reads("search.lost")
	annLine.leadTo(startRelay(t, flags...))
	ann.reads("search.waiters.one")

	bob := look{"fr", "", "dark", phone}.visit(t, relays[1].address, "")
	bob.press("online.open")
	bob.reads("search.others.one", 1)
	bob.audit("finding an opponent")
	bob.findOpponent()
	m := matchOf(ann, bob)

	ann.listen()
	bob.listen()
	ann.press("phrases.open", "phrase.good-luck")
	bob.wasTold("phrase.good-luck")
	bob.audit("a phrase")
	bob.press("phrases.open")
	bob.audit("the phrases")
	bob.press("phrase.hello")
	ann.wasTold("phrase.hello")

	m.play(wipeOut)
	bob.press("phrases.open", "phrase.well-played")
	ann.wasTold("phrase.well-played")
	bob.audit("after a stranger's game")
	bob.press("search.again")
	bob.reads("search.waiters.one") // so the killed relay has left no second Ann
	bob.audit("waiting again")
}
