//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
)

// createEvent names the event in the open form, creates it, and returns its link.
func (p *player) createEvent(name string) string {
	p.t.Helper()
	p.fill("organise.name", name)
	p.press("organise.create")
	return p.field("event.link").Value
}

func (p *player) joinEvent(name string) *player {
	p.t.Helper()
	p.fill("event.your-name", name)
	p.press("event.join")
	p.button("player.options")
	return p
}

// seesStandings takes the rows in their order, such as "Ann 1, Bob 0".
func (p *player) seesStandings(rows string) {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, `[...document.querySelectorAll('[data-standing]')].map(row => row.dataset.standing + ' ' + row.dataset.points).join(', ')`, rows)
}

// pressFor presses a button whose name has blanks.
func (p *player) pressFor(key string, values ...any) {
	p.t.Helper()
	p.click(p.find("button", p.text(key, values...), enabled))
}

// A page is pressed only once it shows the relay's latest word, which may move its buttons.
// No assertion needs a player to be quicker than the wait for a first move.
func TestASwissHasAByeANoShowALatecomerAndAWithdrawal(t *testing.T) {
	relay, d := startRelay(t, "-first-move", "4s"), chromium.device(t)
	organiser := d.tab().on(phone).open(relay.address)
	organiser.press("organise.open")
	organiser.fill("organise.rounds", "2")
	organiser.audit("organising an event")
	link := organiser.createEvent("Club night")
	d.close(d.tab().open(link).joinEvent("Bob")) // the first to enter has the first move
	visit(t, link).joinEvent("Ann")
	cy := visit(t, link).joinEvent("Cy")

	organiser.reads("organiser.ready", 1, 3)
	organiser.press("organiser.start")
	cy.reads("player.bye")
	organiser.reads("tournament.round-done")
	organiser.expect(`!!document.querySelector('[data-standing=Bob][data-points="0"]') && !!document.querySelector('[data-standing=Cy][data-points="1"]')`)

	di := look{"fr", "", "dark", phone}.visit(t, link, "")
	di.press("tournament.take-part")
	di.joinEvent("Di").reads("player.status.waiting")
	di.audit("a latecomer")
	organiser.reads("organiser.latecomer", "Di")
	organiser.audit("between two rounds")
	organiser.pressFor("organiser.admit-name", "Di")
	di.reads("player.next-round")
	organiser.reads("organiser.ready", 2, 4)

	cy.press("player.options", "player.withdraw")
	cy.reads("player.withdraw-text", "Club night")
	cy.press("player.withdraw")
	cy.reads("player.status.withdrawn")
	organiser.reads("organiser.ready", 2, 3)
	organiser.press("tournament.manage")
	organiser.click(organiser.find("button", "Bob"))
	organiser.audit("one player")
	organiser.press("organiser.sit-out")
	organiser.reads("organiser.ready", 2, 2)
	organiser.press("tournament.standings", "organiser.start")
	awaitValue(t, organiser.evaluate, `[...document.querySelectorAll('.pairings bdi')].map(name => name.innerText).sort().join()`, "Ann,Di")
}

func TestARoundRobinOverTheBoardHasAScoreCorrected(t *testing.T) {
	inEach(t, phoneBrowsers, correctAScoreOverTheBoard)
}

func correctAScoreOverTheBoard(t *testing.T, b browser) {
	relay, d := startRelay(t), b.device(t)
	p := d.tab().open(relay.address + "#organise")
	p.pick("organise.system", "round-robin")
	p.pick("organise.pace", "board")
	link := p.createEvent("Cup")
	p.press("roster.add")
	p.fill("list.field", "Name;Number\nAnn;11\n\n=1+1;\nZoé;33")
	p.reads("list.found.many", 3)
	p.audit("a pasted list")
	p.reload()
	p.reads("list.found.many", 3)
	p.press("list.add")
	p.reads("roster.title", 3)
	p.audit("before the first round")
	var visitor *player
	if b.name == chromium.name { // no other can be given a look
		visitor = look{"fr", "classic", "", zoomed}.visit(t, relay.address, strings.TrimPrefix(link, relay.address))
	} else {
		visitor = b.player(t).on(phone).open(link)
	}
	visitor.reads("event.pick-name")
	visitor.audit("taking part")

	score := func(discs string) {
		p.clickOn(`.pairings [data-icon=edit]`)
		p.expect(`document.activeElement.id == 'discs-0'`)
		p.run(`document.activeElement.select()`)
		p.typeText(discs)
		p.keys(input.Enter)
		p.expect(`!document.querySelector('dialog[open]')`)
	}
	for round := 1; round <= 3; round++ {
		p.reads("organiser.ready", round, 3)
		p.press("organiser.start")
		p.reads("tournament.round-of", round, 3)
		score("40")
	}
	visitor.reads("standings.final")
	visitor.expect(`[...document.querySelectorAll('[data-standing]')].every(row => row.dataset.points == '2')`)
	p.clickOn(`.pairings [data-icon=edit]`)
	p.audit("a score")
	p.press("cancel")
	score("32")
	visitor.expect(`[...document.querySelectorAll('[data-standing]')].map(row => row.dataset.points).join() == '2.5,2,1.5'`)
	visitor.audit("final standings")
	visitor.press("tournament.cross-table")
	visitor.audit("the cross table")

	p.press("files.csv")
	assert.Contains(t, d.downloaded("Cup.csv"), ",'=1+1,")
	p.press("files.projector")
	p.button("projector.leave")
	p.audit("the projector")
}

func TestASlowEventIsPlayedFromTwoDevices(t *testing.T) {
	relay, d := startRelay(t), chromium.device(t)
	olga := d.tab().open(relay.address + "#organise")
	olga.pick("organise.system", "round-robin")
	olga.pick("organise.pace", "3d")
	link := olga.createEvent("Season")
	olga.joinEvent("Olga")
	onPhone := look{"en", "", "", phone}.visit(t, link, "").joinEvent("Ann")
	onPhone.press("player.options")
	own := onPhone.field("event.own-link").Value
	onPhone.audit("a player's own link")
	onPhone.press("close")

	olga.reads("organiser.ready", 1, 2)
	olga.press("organiser.start")
	matchOf(olga, onPhone).play(wipeOut.first(3))
	onLaptop := visit(t, own)
	m := matchOf(olga, onLaptop)
	m.playFrom(3, wipeOut)

	onLaptop.press("pairing.back")
	names := map[*player]string{olga: "Olga", onLaptop: "Ann"}
	onLaptop.seesStandings(fmt.Sprintf("%s 1, %s 0", names[m.sides[0]], names[m.sides[1]]))
	assert.Equal(t, link, read[string](onLaptop, `location.href`), "the key has left the address")
	onLaptop.reads("standings.final")
	onLaptop.audit("an event that is over")
	onLaptop.press("player.review")
	onLaptop.expect(fmt.Sprintf(`location.hash.startsWith('#game=%s')`, wipeOut.moves))
}
