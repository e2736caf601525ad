//go:build !js

package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// seatLink asks for the guest's link, and gives it without the guest's line.
func (m *match) seatLink() string {
	m.guest.t.Helper()
	m.guest.press("handover")
	return strings.Replace(m.guest.field("handover.link").Value, m.guestLine.address, m.relay.address, 1)
}

func TestSeatLinkMovesTheSeatOnce(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(wipeOut.first(3))
	link := m.seatLink()
	old := m.guest
	old.seesQRCodeOf(old.field("handover.link").Value)
	assert.NotContains(t, link, old.seat().Key())

	m.guest = newPlayer(t).on(phone).open(link)
	m.sides[1] = m.guest
	m.guest.press("online.take-over")
	old.reads("end.moved")
	old.lacksButton("room.reclaim")
	m.guest.reads("turn.you")
	m.guest.reload()
	m.sees(wipeOut.first(3))

	old.navigate(link)
	old.awaitStart()
	old.press("online.take-over")
	old.reads("problem.bad-ticket")
	m.playFrom(3, wipeOut.first(5))
}

func TestTwoDevicesRaceForASeatLinkAndOneWins(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	shared := startLine(t, m.relay)
	link := strings.Replace(m.seatLink(), m.relay.address, shared.address, 1)
	devices := []*player{visit(t, link), visit(t, link)}
	shared.set(stalled)
	for _, device := range devices {
		device.press("online.take-over")
	}
	shared.set(flowing)

	var seated []*player
	for _, device := range devices {
		device.expect(`!dialog.open || dialog.innerText.includes(` + strconv.Quote(device.text("problem.bad-ticket")) + `)`)
		if read[bool](device, `!dialog.open`) {
			seated = append(seated, device)
		} else {
			device.reads("problem.bad-ticket")
		}
	}
	require.Len(t, seated, 1)
	m.guest, m.sides[1] = seated[0], seated[0]
	m.play(wipeOut.first(2))
}
