package online

import (
	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

// room is what the page knows of its room beyond the relay's snapshot.
type room struct {
	entered bool
	code    string
	// confirmed is the snapshot's game.
	confirmed engine.Game
	// end is the last part of the key that says why play here is over, or empty.
	end string
	// dialog is the latest of the room's own, which may be one of the others here.
	dialog, proposal, resignation *mode.Dialog
	// turnSince is when the board last changed, whether by a snapshot or by this player's move.
	turnSince ui.Duration
	sharing
}

func (m *Mode) snapshot() *protocol.Snapshot { return &m.session.Snapshot }

// playing reports whether the page holds a seat in an open room.
func (m *Mode) playing() bool { return m.entered && m.end == "" }

// live reports whether the room's game is still being played, here or wherever
// the seat has gone.
func (m *Mode) live() bool {
	return m.snapshot().Closed == "" && !m.outcome().Over()
}

// binding reports whether the room must be left before another game is opened.
func (m *Mode) binding() bool { return m.playing() && !m.slow() }

func (m *Mode) outcome() engine.Outcome { return m.snapshot().Outcome(m.confirmed.State()) }

// known reports whether the relay has sent this page a snapshot.
func (m *Mode) known() bool { return m.snapshot().Revision > 0 && !m.session.Restored }

// replay brings the confirmed game up to the snapshot.
func (m *Mode) replay() {
	shown := m.game().State()
	game, err := m.snapshot().Replay()
	if err != nil {
		return
	}
	if m.confirmed = game; game.State() != shown && !m.session.Sending(protocol.Move) || m.turnSince == 0 {
		m.turnSince = m.page.Now
	}
}

func (m *Mode) hosting() bool { return m.playing() && m.known() && m.snapshot().You == protocol.Host }

// inviting reports whether the guest is awaited.
func (m *Mode) inviting() bool {
	return m.playing() && m.known() && m.snapshot().Opponent == protocol.Vacant
}

func (m *Mode) colour() engine.Player { return m.snapshot().Player(m.snapshot().You) }

func (m *Mode) players() news.Players { return playersOf(m.snapshot()) }

func playersOf(room *protocol.Snapshot) news.Players {
	if room.Revision == 0 {
		return news.Players{}
	}
	players := news.Against(news.Opponent, room.Player(room.You))
	players.Names = roomview.Names(room)
	return players
}

// game returns the relay's game with this player's unconfirmed changes.
func (m *Mode) game() engine.Game {
	game := m.confirmed
	if m.outcome().Over() {
		return game
	}
	for _, command := range m.session.Unconfirmed() {
		if command.Verb == protocol.SetSize {
			game = mode.Start(command.Size)
		} else if next, err := game.PlayTranscript(command.Square); err == nil {
			game = next
		}
	}
	return game
}

func (m *Mode) aid() bool {
	aid := m.snapshot().Aid
	for _, command := range m.session.Unconfirmed() {
		if command.Verb == protocol.SetAid {
			aid = command.Aid
		}
	}
	return aid
}

// free reports whether both seats are taken and no request is open or on its way.
func (m *Mode) free() bool {
	return m.playing() && m.known() && !m.inviting() && !m.requestOpen() && !m.session.Sending(protocol.Ask)
}

func (m *Mode) canMove() bool {
	position := m.game().State()
	allowed := m.free() || m.playing() && m.known() && (m.slow() || m.snapshot().Pace.Timed() && !m.inviting())
	return allowed && !position.Over() && !m.outcome().Over() && position.Player() == m.colour() && !m.session.Sending(protocol.Resign)
}

func (m *Mode) play(c engine.Cell) {
	move := protocol.Command{Verb: protocol.Move, Square: m.game().State().Size().Square(c)}
	if m.snapshot().Pace.Timed() {
		// The relay reads none as unknown.
		move.Spent = max(protocol.Duration(m.page.Now-m.turnSince), protocol.Millisecond)
	}
	m.turnSince = m.page.Now
	m.session.Command(move)
}

// clock returns the relay's, pressed already for a move that is on its way there.
func (m *Mode) clock() clock.Clock {
	c := m.snapshot().Clock(clock.Duration(m.session.ReceivedAt))
	switch at := clock.Duration(m.turnSince); {
	case !m.known() || !m.playing():
		c.Running = false
	case c.Running && m.session.Sending(protocol.Move) && !m.session.Lost() && !c.Expired(at):
		c = c.Press(m.colour(), board.Turn(m.game().State()), at)
	}
	return c
}

// left counts down one of the snapshot's durations.
func (m *Mode) left(d protocol.Duration) ui.Duration { return m.page.Countdown(m.session.Until(d)) }
