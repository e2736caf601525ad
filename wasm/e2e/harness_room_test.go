//go:build !js

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/wasm/internal/keep"
)

// match is two players in a room, each on a line of their own.
type match struct {
	relay               *process
	host, guest         *player
	hostLine, guestLine *line
	code                string
	// sides holds who plays first and second in the current game.
	sides [2]*player
}

// invite starts a relay, on which the host creates a room. The guest has the
// invitation open and has yet to press Join.
func invite(t testing.TB, relayFlags ...string) *match {
	t.Helper()
	return inviteIn(t, plainLook, relayFlags...)
}

func inviteIn(t testing.TB, l look, relayFlags ...string) *match {
	t.Helper()
	m := &match{relay: startRelay(t, relayFlags...)}
	m.hostLine, m.guestLine = startLine(t, m.relay), startLine(t, m.relay)
	m.host = l.visit(t, m.hostLine.address, "")
	_, m.code, _ = strings.Cut(m.host.createRoom(), "#room=")
	m.guest = l.visit(t, m.guestLine.address, "#room="+m.code)
	m.sides = [2]*player{m.host, m.guest}
	return m
}

// startMatch is invite with both seats taken.
func startMatch(t testing.TB, relayFlags ...string) *match {
	t.Helper()
	m := invite(t, relayFlags...)
	m.join()
	return m
}

// meet seats two players who have a page open, the guest by the host's link.
func meet(host, guest *player) *match {
	host.t.Helper()
	m := &match{host: host, guest: guest, sides: [2]*player{host, guest}}
	guest.open(host.createRoom())
	m.join()
	return m
}

// createRoom returns the invitation link.
func (p *player) createRoom() string {
	p.t.Helper()
	p.press("online.open", "online.create")
	return p.field("invitation.link").Value
}

// createSlowRoom returns the invitation link.
func (p *player) createSlowRoom(name string) string {
	p.t.Helper()
	p.press("online.open")
	p.fill("room.name", name)
	p.pick("room.pace", "3d")
	p.checkbox("seat.keep", checked)
	p.press("online.create")
	return p.field("invitation.link").Value
}

func (m *match) join() {
	m.host.t.Helper()
	m.guest.press("online.join")
	m.host.reads("turn.you")
	m.guest.reads("turn.opponent")
}

func (m *match) sees(g game) {
	m.host.t.Helper()
	m.host.sees(g)
	m.guest.sees(g)
}

func (m *match) reads(key string, values ...any) {
	m.host.t.Helper()
	m.host.reads(key, values...)
	m.guest.reads(key, values...)
}

func (m *match) play(g game) {
	m.host.t.Helper()
	m.playFrom(0, g)
}

// playFrom plays the rest of a game, once both pages show the moves played: a
// page ignores a click that comes before the relay has given it the turn.
func (m *match) playFrom(played int, g game) {
	m.host.t.Helper()
	m.sees(g.first(played))
	for i := played; i < g.length(); i++ {
		m.sides[g.first(i).state(m.host.t).Player()].clickSquare(g.square(i))
		m.sees(g.first(i + 1))
	}
}

// rematch has one player propose a new game and the other accept it.
func (m *match) rematch(proposer, other *player) {
	m.host.t.Helper()
	proposer.press("new-game", "new-game.propose")
	other.press("request.accept")
	m.swapSides()
}

func (m *match) swapSides() {
	m.host.t.Helper()
	m.sides = [2]*player{m.sides[1], m.sides[0]}
	m.sides[0].playsSide(0)
	m.sides[1].playsSide(1)
}

// seat returns the seat that the tab notes in order to take it again.
func (p *player) seat() keep.SeatID {
	p.t.Helper()
	stored := read[[]string](p, `Object.values(sessionStorage)`)
	require.Len(p.t, stored, 1)
	seat := regexp.MustCompile(`\bseat=(\w+)`).FindStringSubmatch(stored[0])
	require.True(p.t, seat != nil && keep.SeatID(seat[1]).Valid(), "no seat in %q", stored[0])
	return keep.SeatID(seat[1])
}

// readsThatMoveWaits waits for the page to say that a move is not confirmed yet.
func (p *player) readsThatMoveWaits(square string) {
	p.t.Helper()
	p.reads("promise.waits", p.text("promise.name.move", square))
}

// playsSide waits until the strip of that side is the player's own.
func (p *player) playsSide(side int) {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, fmt.Sprintf(`document.querySelector('#player-%d .name').innerText`, side), p.text("card.you"))
}

// matchOf waits until two players are seated, whichever colours they get.
func matchOf(a, b *player) *match {
	a.t.Helper()
	m := &match{host: a, guest: b}
	for _, p := range []*player{a, b} {
		p.expect(`!!document.querySelector('#board[data-you]')`)
		m.sides[read[int](p, `+document.getElementById('board').dataset.you`)] = p
	}
	return m
}
