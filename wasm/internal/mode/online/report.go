package online

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// report words what has changed in the room since an earlier snapshot, apart
// from the moves.
func (m *Mode) report(before *protocol.Snapshot) {
	p, now := m.page, m.snapshot()
	if m.slow() && !p.OnScreen(m) {
		return
	}
	m.reportPresence(before.Opponent)
	m.reportSeatRequest(&before.SeatRequest)
	if before.Request.ID != now.Request.ID || before.Request.Outcome != now.Request.Outcome {
		m.reportRequest(before.Revision > 0)
	}
	if !m.inviting() && (before.Game != now.Game || before.Opponent == protocol.Vacant) {
		p.Announce(p.Voice(m.players()).OwnColour())
	}
	if before.Revision == 0 || m.hosting() {
		return
	}
	if now.Aid != before.Aid {
		p.Say(p.Text(ui.Either(now.Aid, "room.aid-on", "room.aid-off")))
	}
	if before.Size != now.Size && before.Game == now.Game {
		p.Say(p.Text("room.resized", strconv.Itoa(int(now.Size))))
	}
}

func (m *Mode) reportPresence(before protocol.Presence) {
	switch p, now := m.page, m.snapshot().Opponent; {
	case now == before, m.slow() && before != protocol.Vacant: // there, players come and go
	case now == protocol.Absent && !m.slow():
		p.Announce(p.Text("room.opponent-away"))
	case before == protocol.Vacant:
		p.Say(p.Text("room.opponent-joined"))
		p.Play(ui.CallSound)
		p.Do(ui.ShowBoard{})
	case before == protocol.Absent:
		p.Say(p.Text("room.opponent-back"))
	}
}

// reportRequest leaves out an outcome from before this page's time.
func (m *Mode) reportRequest(witnessed bool) {
	p := m.page
	if m.requestOpen() {
		m.call(m.requestText())
	} else if witnessed {
		p.Say(p.Reason("request", string(m.snapshot().Request.Outcome)+ui.Either(m.asked(), ".mine", ".theirs")))
	}
}

// call draws attention to a card, without taking the focus.
func (m *Mode) call(text string) {
	m.page.Announce(text)
	m.page.Play(ui.CallSound)
	m.page.Do(ui.ShowBoard{})
}
