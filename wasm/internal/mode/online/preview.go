package online

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

const (
	// A player's absence takes the relay some seconds to notice, so a full room is looked at again.
	refreshEvery  = 4 * ui.Second
	mostRefreshes = 75
)

// preview is what the lobby has learnt of the room behind its code.
type preview struct {
	// probed is the code, once it has the form of one.
	probed string
	// own is set if another tab of this browser sits in that room.
	own bool
	// told is the latest thing said of its seats.
	told      string
	refreshAt ui.Duration
	refreshes int
}

func (m *Mode) typeCode(text string) {
	m.lobby.code = text
	if code, _ := protocol.ParseCode(text); code != m.lobby.probed && !m.session.Requesting() {
		m.lobby.preview, m.lobby.problem, m.lobby.requested = preview{}, "", protocol.Command{}
		if code != "" {
			m.probe()
		}
	}
}

func (m *Mode) probe() {
	l := &m.lobby
	if l.refreshAt = 0; l.ticket == "" {
		l.probed, _ = protocol.ParseCode(l.code)
	}
	if l.probed != "" && !l.own {
		m.page.Do(ui.FindTab{Code: l.probed})
	}
	m.session.Probe(l.probed)
}

// showSeatToTabs lets another tab warn of its own invitation.
func (m *Mode) showSeatToTabs() {
	if code, _ := m.session.Seat(); code != m.shownToTabs {
		m.shownToTabs = code
		m.page.Do(ui.SitIn{Code: code})
	}
}

func (m *Mode) warnOfOwnRoom(code string) {
	if l := &m.lobby; m.page.IsOpen(l.dialog) && code == l.probed && !l.own {
		l.own = true
		m.page.Announce(m.page.Text("online.own-room"))
	}
}

// refreshPreview waits while the page is hidden.
func (m *Mode) refreshPreview() {
	if l := &m.lobby; l.refreshAt == 0 || !m.page.IsOpen(l.dialog) || m.session.Requesting() || m.page.Hidden {
		return
	} else if m.page.Now >= l.refreshAt {
		l.refreshes++
		m.probe()
	} else {
		m.page.WakeAt(l.refreshAt)
	}
}

// PreviewArrived implements [session.Listener].
func (m *Mode) PreviewArrived() {
	l, vacancy := &m.lobby, m.vacancy()
	if vacancy != "" && m.session.Preview.Closed == "" && l.refreshes < mostRefreshes {
		l.refreshAt = m.page.Now + refreshEvery
	}
	fresh := vacancy != l.told && vacancy != "problem."+l.problem
	if l.told = vacancy; l.problem == string(protocol.RoomFull) && vacancy != "" {
		l.problem = "" // the preview says it better
	}
	if vacancy != "" && fresh {
		m.page.Announce(m.page.Text(vacancy))
	} else if room := m.previewed(); vacancy == "" && room != nil {
		host, pace, start := m.describe(room)
		m.page.Announce(host + " " + pace + ". " + start)
	}
}

// previewed returns the room behind the code field, or nil.
func (m *Mode) previewed() *protocol.Snapshot {
	if room := &m.session.Preview; room.Revision > 0 && room.Code == m.lobby.probed {
		return room
	}
	return nil
}

// vacancy returns the key of the sentence that says why Join would fail, if it would.
func (m *Mode) vacancy() string {
	switch room := m.previewed(); {
	case room == nil:
		return ""
	case room.Closed != "":
		return "problem.room-closed"
	case room.Seats[protocol.Guest] == protocol.Vacant:
		return ""
	case room.Seats[0] != room.Seats[1]:
		return ui.Either(room.Pace.Slow(), "seat.askable-slow", "seat.askable")
	case room.Pace.Slow():
		return "seat.taken-slow"
	case room.Seats[0] == protocol.Absent:
		return "problem.both-absent"
	default:
		return "problem.room-full"
	}
}

func (m *Mode) seatAskable() bool {
	return m.vacancy() == "seat.askable" || m.vacancy() == "seat.askable-slow"
}

func (m *Mode) vacancyNote() *ui.Node {
	if key := m.vacancy(); key != "" && key != "problem."+m.lobby.problem {
		return m.page.Paragraph(ui.Either(m.seatAskable(), "vacancy", "caution vacancy"), key)
	}
	return nil
}

func (m *Mode) ownRoomWarning() *ui.Node {
	return ui.If(m.lobby.own, m.page.Paragraph("caution own", "online.own-room"))
}

// returnButton needs nobody's consent, since this device has the seat's key.
func (m *Mode) returnButton() *ui.Node {
	code := m.lobby.probed
	key, _ := m.knownKey(code)
	return ui.If(key != "" && !m.lobby.own, m.page.Button("seat.return", func() { m.resume(code, key) }).Lead(true))
}

// previewCard tells who invites, at what pace and from what start.
func (m *Mode) previewCard() *ui.Node {
	p, room := m.page, m.previewed()
	if room == nil {
		return ui.If(m.lobby.link != "" && m.lobby.problem == "", ui.Box("div", "preview", p.Paragraph("", "online.invited-text")))
	}
	game, err := room.Start.Game(room.Size)
	if err != nil {
		return nil
	}
	host, pace, start := m.describe(room)
	return ui.Box("div", "preview", roomview.Diagram(game.State()),
		ui.Box("div", "", ui.Line("strong", "", host), ui.Line("p", "", pace), ui.Line("p", "hint", start)))
}

func (m *Mode) describe(room *protocol.Snapshot) (host, pace, start string) {
	p, name, width := m.page, room.Names[protocol.Host], strconv.Itoa(int(room.Size))
	return p.Text(ui.Either(name == "", "preview.unnamed", "preview.host"), name),
		roomview.Pace(p, room.Pace) + " · " + width + "\u00a0×\u00a0" + width,
		ui.Join(" ", roomview.Start(p, room.Start)+".", m.paceHint(room.Pace))
}
