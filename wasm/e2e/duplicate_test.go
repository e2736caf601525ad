//go:build !js

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDuplicatedTabTakesTheSeatAndTheOlderOneYields(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(wipeOut.first(2))
	older := m.host
	m.host = older.duplicate()
	m.sides[0] = m.host
	older.reads("end.replaced")
	older.audit("replaced")

	sent := len(older.traffic())
	older.run(`dispatchEvent(new Event('online'))`)
	older.clickSquare(wipeOut.square(2))
	m.sees(wipeOut.first(2))
	m.playFrom(2, wipeOut.first(6))
	older.stillSees(wipeOut.first(2))
	assert.Len(t, older.traffic(), sent, "the older tab fights for the seat")

	older.press("room.reclaim")
	m.host.reads("end.replaced")
	m.host, m.sides[0] = older, older
	m.sees(wipeOut.first(6))
	m.playFrom(6, wipeOut)
}

func TestOlderTabThatWasCutOffDoesNotTakeTheSeatBack(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	older := m.host
	seat := read[string](older, `JSON.stringify(sessionStorage)`)
	m.hostLine.set(cut)
	older.reads("link.lost")
	m.host = newPlayer(t).before(`Object.assign(sessionStorage, ` + seat + `)`).open(m.relay.address)
	m.sides[0] = m.host
	m.host.reads("turn.you")
	m.hostLine.set(flowing)
	older.reads("end.replaced")
	m.play(wipeOut.first(3))
}
