//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestInvitationHoldsTheCodeAndNothingOfTheHosts(t *testing.T) {
	t.Parallel()
	relay := startRelay(t)
	host := newPlayer(t).speaking("fr").open(relay.address + "?lang=fr")
	link := host.createRoom()
	code := strings.ReplaceAll(host.field("code").Value, "-", "")
	assert.Regexp(t, `^[0-9A-Z]{12}$`, code)
	assert.Equal(t, relay.address+"#room="+code, link)
	host.reads("invitation.loopback")
}

func TestLinkThatAFriendCanOpenCarriesNoWarning(t *testing.T) {
	t.Parallel()
	address := strings.Replace(startRelay(t).address, "127.0.0.1", publicName, 1)
	host := visit(t, address)
	link := host.createRoom()
	assert.Contains(t, link, address)
	host.noLongerReads("invitation.loopback")
	visit(t, link).press("online.join")
	host.reads("turn.you")
}

func TestOnlyJoinTakesTheSeatAndNobodyMovesBefore(t *testing.T) {
	t.Parallel()
	m := invite(t)
	assert.Equal(t, m.code, strings.ReplaceAll(m.guest.field("code").Value, "-", ""))
	m.host.clickSquare("d3")
	m.host.stillSees(start8)
	m.host.reads("room.inviting")

	quicker := visit(t, m.relay.address+"#room="+m.code)
	quicker.press("online.join")
	quicker.playsSide(1)
	m.guest.press("online.join")
	m.guest.reads("problem.room-full")
	m.guest = quicker
	m.sides[1] = quicker
	m.play(withPass.first(2))
}

func TestDamagedLinkOrCodeGetsAPlainSentence(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(t *testing.T, language string) {
		relay := startRelay(t)
		p := newPlayer(t).speaking(language)
		for _, fragment := range []string{"#room=ABCD", "#room=", "#room=%E0%A4%A", "#room=<b>ABCDEFGHJKMN"} {
			p.navigate("about:blank")
			p.open(relay.address + fragment).reads("damaged.room")
		}
		p.audit("damaged-link")
		p.press("online.open")
		for _, c := range [][2]string{{"", "problem.bad-code"}, {"ABCD-EFGH-JKMN", "problem.no-room"}, {"été", "problem.bad-code"}} {
			p.fill("code", c[0])
			p.press("online.join")
			p.reads(c[1])
		}
		p.press("cancel")
		p.play(withPass.first(1))
	})
}

func TestFullRelaySaysSo(t *testing.T) {
	t.Parallel()
	m := invite(t, "-max-rooms", "1")
	late := visit(t, m.relay.address)
	late.press("online.open", "online.create")
	late.reads("problem.relay-full")
	m.join()
}

func TestInvitationOutlivesTheHostsConnection(t *testing.T) {
	t.Parallel()
	m := invite(t)
	m.hostLine.set(cut)
	m.host.reads("link.lost")
	m.guest.press("online.join")
	m.guest.reads("room.opponent-away")
	m.hostLine.set(flowing)
	m.host.reads("turn.you")
	m.play(withPass.first(2))
}

func TestInvitationThatNobodyTakesUpExpires(t *testing.T) {
	t.Parallel()
	host := visit(t, startRelay(t, "-invite-hold", "1s").address)
	host.press("online.open", "online.create")
	host.reads("end.invitation-expired")
}

func TestJoinWhoseReplyIsLostCostsNoSeat(t *testing.T) {
	t.Parallel()
	for name, retry := range map[string]func(*player){
		"joining again": func(p *player) { p.reads("problem.unreachable"); p.press("online.join") },
		"reloading":     (*player).reload,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := invite(t)
			m.guestLine.set(repliesStalled)
			m.guest.press("online.join")
			m.host.reads("turn.you")
			m.guestLine.set(cut, flowing)
			retry(m.guest)
			m.guest.playsSide(1)
			m.play(withPass.first(2))
		})
	}
}

func TestSeatKeyStaysInTheTab(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(withPass.first(2))
	assert.NotEqual(t, m.host.seat().Key(), m.guest.seat().Key())
	for _, p := range m.sides {
		key := p.seat().Key()
		assert.NotContains(t, read[string](p, `location.href + document.cookie + JSON.stringify(localStorage) + document.body.outerHTML`), key)
		assert.NotContains(t, m.relay.output.String(), key)
		for _, sent := range p.traffic() {
			assert.False(t, strings.Contains(sent, "://") && strings.Contains(sent, key), sent)
		}
	}
}
