package online

import (
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

const (
	nameEntry = "choice/name"
	// mostPeeks keeps a long list of games within the relay's rate.
	mostPeeks = 20
)

// myGames is what the relay has said of the remembered seats since "My games" opened.
type myGames struct {
	connection session.Connection
	// open is set if it was open at the last drawing, and asked if it still is.
	open, asked bool
	// codes are the rooms asked about, in order, and standings the answers.
	codes     []string
	standings []mode.GameRow
	answered  int
}

func (m *Mode) seatEntry(code string) keep.Fields { return m.page.Memory.Get(mode.SeatPrefix + code) }

func (m *Mode) forgetSeat(code string) { m.page.Memory.Put(mode.SeatPrefix+code, "") }

// knownKey returns the key of a seat that this tab has set aside or this device remembers.
func (m *Mode) knownKey(code string) (key string, slow bool) {
	if key = m.session.ParkedKey(code); key != "" {
		return key, true
	}
	return m.seatEntry(code).Get("key"), m.seatEntry(code).Get("slow") != ""
}

func (m *Mode) setName(text string) {
	m.name = text
	m.page.Memory.Put(nameEntry, keep.Fields("").With("name", text))
}

// remember notes the seat after a snapshot, and hands over a game that has just ended.
func (m *Mode) remember(wasLive bool) {
	room, over := m.snapshot(), m.outcome().Over()
	if code, key := m.session.Seat(); code != "" {
		// The moves make the entry the latest whenever the game goes on.
		m.page.Memory.Put(mode.SeatPrefix+code, keep.Fields("").With("key", key).With("opponent", room.Names[room.You.Other()]).
			With("slow", ui.Either(m.slow(), "1", "")).With("over", ui.Either(over, "1", "")).WithNumber("moves", m.confirmed.Len()))
	}
	if over && wasLive && m.confirmed.Len() > 0 {
		s := m.Screen()
		id := "room-" + ui.Either(room.Token == "", room.Code, room.Token) + "-" + strconv.Itoa(int(room.Game))
		m.page.Send(mode.GameFinished{ID: id, Game: mode.ReviewWanted{Game: s.Game, Players: s.Players, About: s.About, Outcome: s.Outcome}})
	}
}

func (m *Mode) updateMemory(event ui.Event) {
	switch e := event.(type) {
	case mode.Remembered:
		if m.name == "" {
			m.name = m.page.Memory.Get(nameEntry).Get("name")
		}
		// The storage opens after the address is read.
		if key, slow := m.knownKey(m.lobby.probed); slow && e.AtStart && m.page.IsOpen(m.lobby.dialog) && !m.session.Requesting() {
			m.resume(m.lobby.probed, key)
		}
	case mode.ResumeWanted:
		if code, isSeat := strings.CutPrefix(e.Key, mode.SeatPrefix); isSeat {
			m.resumeRemembered(code, e.Unasked)
		}
	case *mode.MyGames:
		m.listGames(e)
	}
	m.myGames.connection.Update(event)
}

func (m *Mode) resumeRemembered(code string, unasked bool) {
	entry := m.seatEntry(code)
	_, key, ok := parseSecretLink(code + entry.Get("key"))
	switch {
	case !ok:
		m.forgetSeat(code)
	case unasked && (m.entered || !m.page.Allows(mode.Device) || m.page.IsOpen(m.lobby.dialog) || entry.Get("over") != ""):
	case m.playing() && code == m.session.Code():
		m.page.Show(mode.Remote, m)
	case m.binding():
		m.page.Say(m.page.Text("room.other-game"))
	default:
		m.resume(code, key)
	}
}

func (m *Mode) listGames(list *mode.MyGames) {
	p, g, keys := m.page, &m.myGames, m.page.Memory.Keys(mode.SeatPrefix)
	if !g.open && !g.asked && len(keys) > 0 {
		m.peekAtSeats(keys[:min(len(keys), mostPeeks)])
	}
	g.asked = true
	for _, key := range keys {
		code := key[len(mode.SeatPrefix):]
		row := mode.GameRow{Standing: p.Text("games.unknown")}
		for i := range g.codes {
			if g.codes[i] == code {
				row = g.standings[i]
			}
		}
		opponent := p.Memory.Get(key).Get("opponent")
		row.Key, row.Title = key, p.Text(ui.Either(opponent == "", "games.room", "games.room-with"), ui.Either(opponent == "", groupCode(code), opponent))
		list.Rows = append(list.Rows, row)
	}
}

func (m *Mode) peekAtSeats(keys []string) {
	g := &m.myGames
	g.codes, g.standings, g.answered = nil, nil, 0
	for _, key := range keys {
		g.codes, g.standings = append(g.codes, key[len(mode.SeatPrefix):]), append(g.standings, mode.GameRow{Standing: m.page.Text("online.waiting")})
	}
	c := &g.connection
	c.Page, c.Replied, c.Failed = m.page.Context, m.receivePeek, func(ui.Cause) {
		for i := g.answered; i < len(g.standings); i++ {
			g.standings[i].Standing = m.page.Text("games.unknown")
		}
		c.Close()
	}
	c.Opened = m.peekAtNextSeat
	c.Dial()
}

// peekAtNextSeat asks about one at a time, so that an answer needs no number.
func (m *Mode) peekAtNextSeat() {
	g := &m.myGames
	for ; g.answered < len(g.codes); g.answered++ {
		code := g.codes[g.answered]
		if _, key, ok := parseSecretLink(code + m.seatEntry(code).Get("key")); ok {
			g.connection.Send(protocol.Command{Verb: protocol.Peek, Version: protocol.Version, Code: code, Key: key})
			return
		}
		m.forgetSeat(code)
	}
	g.connection.Close()
}

func (m *Mode) receivePeek(reply *protocol.Reply) {
	p, g, room := m.page, &m.myGames, &reply.Snapshot
	row := &g.standings[g.answered]
	game, err := room.Replay()
	switch outcome, voice := room.Outcome(game.State()), p.Voice(playersOf(room)); {
	case reply.Reason == protocol.NoRoom || reply.Reason == protocol.WrongKey || reply.Reason == protocol.Moved:
		m.forgetSeat(g.codes[g.answered])
	case reply.Verb != protocol.Preview || err != nil:
		row.Standing = p.Text("games.unknown")
	case outcome.Forfeit():
		row.Standing = voice.Forfeit(outcome)
	case room.Closed != "" && !outcome.Over():
		row.Standing = p.Reason("end", closure(room))
	case room.Opponent == protocol.Vacant && !room.YourTurn:
		row.Standing = p.Text("watch.vacant")
	default:
		row.Standing, row.YourTurn = ui.Join(" ", voice.Outlook(game.State()), ui.Either(room.Pace.Casual(), "", "("+roomview.Pace(p, room.Pace)+")")), room.YourTurn
	}
	g.answered++
	g.connection.Establish()
	m.peekAtNextSeat()
}

func (g *myGames) frame() {
	if g.open, g.asked = g.asked, false; !g.open {
		g.connection.Close()
	}
	g.connection.SetTimer()
}
