package app

import (
	"slices"

	"reversi/engine"
	"reversi/relay/protocol"
)

// Room is the page's copy of a room, with the commands that the relay has yet
// to confirm.
type Room struct {
	Entered bool
	// Snapshot is the relay's latest word. Its Revision is zero while a
	// reloaded page waits for the first.
	Snapshot protocol.Snapshot
	// End is the key of the sentence that says why play here is over, or empty.
	End string

	receivedAt protocol.Duration
	confirmed  engine.Game
	// queue goes out one command at a time, since each must name the revision
	// that the one before it made.
	queue  []protocol.Command
	lastID int64
	// delayed is set when the head of the queue has waited through a lost connection.
	delayed bool
	// ticket is the secret of the latest seat link.
	ticket string
}

// Playing reports whether the page holds a seat in an open room.
func (r *Room) Playing() bool { return r.Entered && r.End == "" }

// Live reports whether the room's game is still being played, here or in the
// tab that took the seat.
func (r *Room) Live() bool {
	return r.Entered && (r.End == "" || r.Replaced() || r.End == "end."+string(protocol.Moved)) && !r.confirmed.State().Over()
}

// AwaitsPlayer reports whether the room waits for this player's move or answer.
func (r *Room) AwaitsPlayer() bool { return r.canMove() || r.RequestOpen() && !r.Asked() }

// Known reports whether there is a snapshot to show.
func (r *Room) Known() bool { return r.Snapshot.Revision > 0 }

// Hosting reports whether this player holds the host's seat of an open room.
func (r *Room) Hosting() bool { return r.Playing() && r.Known() && r.Snapshot.You == protocol.Host }

// Inviting reports whether the guest is awaited.
func (r *Room) Inviting() bool { return r.Playing() && r.Snapshot.Opponent == protocol.Vacant }

// Colour returns the side that this player has in the current game.
func (r *Room) Colour() engine.Player { return r.Snapshot.Player(r.Snapshot.You) }

// RequestOpen reports whether a request waits for its answer.
func (r *Room) RequestOpen() bool { return r.Playing() && r.Snapshot.Request.Outcome == protocol.Open }

// Asked reports whether the latest request is this player's.
func (r *Room) Asked() bool { return r.Snapshot.Request.By == r.Snapshot.You }

// Replaced reports whether a newer tab has taken the seat.
func (r *Room) Replaced() bool { return r.End == "end."+string(protocol.Replaced) }

// Game returns the relay's game with this player's unconfirmed changes.
func (r *Room) Game() engine.Game {
	game := r.confirmed
	for _, command := range r.queue {
		if command.Verb == protocol.SetSize {
			game = newGame(command.Size)
		} else if next, err := game.PlayTranscript(command.Square); err == nil {
			game = next
		}
	}
	return game
}

// Unconfirmed returns the square of the first move that the relay has yet to
// confirm, or "".
func (r *Room) Unconfirmed() string {
	for _, command := range r.queue {
		if command.Verb == protocol.Move {
			return command.Square
		}
	}
	return ""
}

func (r *Room) aid() bool {
	aid := r.Snapshot.Aid
	for _, command := range r.queue {
		if command.Verb == protocol.SetAid {
			aid = command.Aid
		}
	}
	return aid
}

// Left returns what remains of one of the snapshot's durations.
func (r *Room) Left(of, now protocol.Duration) protocol.Duration { return max(0, r.receivedAt+of-now) }

// Wait returns how long this player must wait before asking again.
func (r *Room) Wait(now protocol.Duration) protocol.Duration {
	if !r.Playing() || r.Unconfirmed() != "" {
		return 0
	}
	return r.Left(r.Snapshot.Cooldown, now)
}

// nextSecond returns when a countdown next changes, or zero.
func (r *Room) nextSecond(now protocol.Duration) (next protocol.Duration) {
	for _, countdown := range [...]protocol.Duration{r.Snapshot.Hold, r.Snapshot.Cooldown, r.Snapshot.Request.Left, r.Snapshot.Handover} {
		if left := r.Left(countdown, now); left > 0 && r.Playing() {
			next = earliest(next, now+(left-1)%protocol.Second+1)
		}
	}
	return next
}

// free reports whether both seats are taken and no request is open or on its way.
func (r *Room) free() bool {
	return r.Playing() && r.Known() && !r.Inviting() && !r.RequestOpen() && !r.sending(protocol.Ask)
}

func (r *Room) canMove() bool {
	position := r.Game().State()
	return r.free() && !position.Over() && position.Player() == r.Colour()
}

func (r *Room) canAsk(now protocol.Duration) bool { return r.free() && r.Wait(now) == 0 }

func (r *Room) sending(verbs ...protocol.Verb) bool {
	return slices.ContainsFunc(r.queue, func(c protocol.Command) bool { return slices.Contains(verbs, c.Verb) })
}
