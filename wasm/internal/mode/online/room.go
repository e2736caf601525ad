package online

import (
	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// room is how the open room stands: the relay's snapshot, with this player's promises on top.
// The parts of a [table] all read it.
type room struct {
	page *mode.Page
	seat *session.Seat
	// end is the last part of the key that says why play here is over, or empty.
	end string
	// dialog is the latest of the room's own, which closes by itself once the room does.
	dialog *mode.Dialog
	// turnSince is when the board last changed, whether by a snapshot or by this player's move.
	turnSince ui.Duration

	// replayed is the game of a snapshot, so that it is not replayed at each use.
	replayed     engine.Game
	replayedFrom transcript
}

// transcript is all that a snapshot's game follows from.
type transcript struct {
	size  engine.Size
	start protocol.Start
	moves string
}

func (r *room) snapshot() *protocol.Snapshot { return &r.seat.Snapshot }

// confirmed returns the snapshot's game.
func (r *room) confirmed() engine.Game {
	room := r.snapshot()
	if from := (transcript{room.Size, room.Start, room.Moves}); from != r.replayedFrom {
		if game, err := room.Replay(); err == nil {
			r.replayed, r.replayedFrom = game, from
		}
	}
	return r.replayed
}

func (r *room) open(dialog *mode.Dialog) *mode.Dialog {
	r.dialog = dialog
	r.page.Open(dialog)
	return dialog
}

// playing reports whether the page holds a seat in an open room.
func (r *room) playing() bool { return r.end == "" }

// live reports whether the room's game is still being played, here or wherever
// the seat has gone.
func (r *room) live() bool { return r.snapshot().Closed == "" && !r.outcome().Over() }

// slow reports whether the game can be set aside. So can a seat of which nothing is
// known yet, or a player who is offline would have to resign to get away from it.
func (r *room) slow() bool { return r.snapshot().Pace.Slow() || r.snapshot().Revision == 0 }

// binding reports whether the room must be left before another game is opened.
func (r *room) binding() bool { return r.playing() && !r.slow() }

func (r *room) outcome() engine.Outcome { return r.snapshot().Outcome(r.confirmed().State()) }

// fresh reports whether the relay has sent this page a snapshot.
func (r *room) fresh() bool { return r.snapshot().Revision > 0 && !r.seat.Restored }

// cutOff reports whether the game may be going on without this page hearing of it.
func (r *room) cutOff() bool { return r.live() && (!r.fresh() || !r.playing() || r.seat.Lost()) }

// known reports whether the snapshot can be acted on. A slow game can be played offline from
// its last one: the relay refuses a move that has been overtaken, and the player is told.
func (r *room) known() bool { return r.fresh() || r.snapshot().Pace.Slow() && r.seat.Lost() }

// usable reports whether the player can act in the room at all.
func (r *room) usable() bool { return r.playing() && r.known() }

// ofEvent reports whether an event has set the players and the rules.
func (r *room) ofEvent() bool { return r.snapshot().OfEvent() }

// ofStrangers reports whether the queue has.
func (r *room) ofStrangers() bool { return r.snapshot().Pairing.Strangers }

// arranged reports whether either has.
func (r *room) arranged() bool { return session.Arranged(r.snapshot()) }

// family starts the keys of the texts that differ between those two.
func (r *room) family() string { return ui.Either(r.ofStrangers(), "strangers", "pairing") }

// awaitsFirstMove is true early in an arranged game, when an absent opponent may just not have come yet.
func (r *room) awaitsFirstMove() bool { return r.snapshot().Pairing.FirstMove > 0 }

func (r *room) hosting() bool {
	return r.usable() && r.snapshot().You == protocol.Host && !r.arranged()
}

// inviting reports whether the guest is awaited.
func (r *room) inviting() bool { return r.usable() && r.snapshot().Opponent == protocol.Vacant }

func (r *room) requestOpen() bool { return r.usable() && r.snapshot().Request.Outcome == protocol.Open }

// seatRequested reports whether a visitor asks for the absent opponent's seat.
func (r *room) seatRequested() bool {
	return r.usable() && r.snapshot().SeatRequest.Outcome == protocol.Open
}

func (r *room) colour() engine.Player { return r.snapshot().Player(r.snapshot().You) }

// game returns the relay's game with this player's unconfirmed changes.
func (r *room) game() engine.Game {
	game := r.confirmed()
	if r.outcome().Over() {
		return game
	}
	for _, promise := range r.seat.Unsent() {
		if promise.Command.Verb == protocol.SetSize {
			game = mode.Start(promise.Command.Size)
		} else if next, err := game.PlayTranscript(promise.Command.Square); err == nil && game.State().Player() == r.colour() {
			game = next
		}
	}
	return game
}

func (r *room) aid() bool {
	aid := r.snapshot().Aid
	for _, promise := range r.seat.Unsent() {
		if promise.Command.Verb == protocol.SetAid {
			aid = promise.Command.Aid
		}
	}
	return aid
}

// undisturbed reports whether both seats are taken and no request is open or on its way.
func (r *room) undisturbed() bool {
	return r.usable() && !r.inviting() && !r.requestOpen() && !r.seat.Sending(protocol.Ask)
}

func (r *room) canMove() bool {
	position := r.game().State()
	playsThroughRequests := r.slow() || r.snapshot().Pace.Timed() && !r.inviting()
	allowed := r.undisturbed() || r.usable() && playsThroughRequests
	over := position.Over() || r.outcome().Over() || r.seat.Sending(protocol.Resign, protocol.Quit)
	return allowed && !over && position.Player() == r.colour()
}

func (r *room) play(c engine.Cell) {
	move := protocol.Command{Verb: protocol.Move, Square: r.game().State().Size().Square(c)}
	if r.snapshot().Pace.Timed() {
		// The relay reads none as unknown.
		move.Spent = max(protocol.Duration(r.page.Now-r.turnSince), protocol.Millisecond)
	}
	r.turnSince = r.page.Now
	r.seat.Promise(move)
}

// clock returns the relay's, pressed already for a move that is on its way there.
func (r *room) clock() clock.Clock {
	c := r.snapshot().Clock(clock.Duration(r.seat.ReceivedAt))
	switch at := clock.Duration(r.turnSince); {
	// Without a connection, a slow game's deadline is still known while only this player can change it.
	case !r.fresh() || !r.playing() || r.seat.Lost() && !r.canMove():
		c.Running = false
	case c.Running && r.seat.Sending(protocol.Move) && !r.seat.Lost() && !c.Expired(at):
		c = c.Press(r.colour(), board.Turn(r.game().State()), at)
	}
	return c
}

// left counts down one of the snapshot's durations.
func (r *room) left(d protocol.Duration) ui.Duration { return r.page.Countdown(r.seat.Until(d)) }
