package online

import (
	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// room is what the page knows of its room beyond the relay's snapshot.
type room struct {
	entered bool
	// confirmed is the snapshot's game.
	confirmed engine.Game
	// end is the last part of the key that says why play here is over, or empty.
	end string
	// The latest confirmations of a new game and of leaving.
	proposal, leave *mode.Dialog
	sharing
}

func (m *Mode) snapshot() *protocol.Snapshot { return &m.session.Snapshot }

// playing reports whether the page holds a seat in an open room.
func (m *Mode) playing() bool { return m.entered && m.end == "" }

// live reports whether the room's game is still being played, here or wherever
// the seat has gone.
func (m *Mode) live() bool {
	return (m.end == "" || m.end == string(protocol.Replaced) || m.end == string(protocol.Moved)) && !m.confirmed.State().Over()
}

// known reports whether there is a snapshot to show.
func (m *Mode) known() bool { return m.snapshot().Revision > 0 }

func (m *Mode) hosting() bool { return m.playing() && m.known() && m.snapshot().You == protocol.Host }

// inviting reports whether the guest is awaited.
func (m *Mode) inviting() bool { return m.playing() && m.snapshot().Opponent == protocol.Vacant }

func (m *Mode) colour() engine.Player { return m.snapshot().Player(m.snapshot().You) }

func (m *Mode) players() news.Players {
	if !m.known() {
		return news.Players{}
	}
	return news.Against(news.Opponent, m.colour())
}

// game returns the relay's game with this player's unconfirmed changes.
func (m *Mode) game() engine.Game {
	game := m.confirmed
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
	return m.free() && !position.Over() && position.Player() == m.colour()
}

func (m *Mode) play(c engine.Cell) {
	m.session.Command(protocol.Command{Verb: protocol.Move, Square: m.game().State().Size().Square(c)})
}

// left counts down one of the snapshot's durations.
func (m *Mode) left(d protocol.Duration) ui.Duration { return m.page.Countdown(m.session.Until(d)) }
