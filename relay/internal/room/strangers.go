package room

import (
	"reversi/relay/internal/letter"
	"reversi/relay/protocol"
)

// A room of strangers is arranged by the queue, as an event's is by its event. It differs in how
// it begins: a game in which either has yet to move is cancelled, and nobody wins or loses it.

func (r *Room) ofStrangers() bool { return r.arranged() && r.pairing.strangers }

// cancellable reports whether the players are strangers, of whom one has yet to move.
func (r *Room) cancellable() bool { return r.ofStrangers() && r.firstMoveDeadline() != 0 }

// cancel ends the game because of a player, who is blamed unless they have moved.
func (r *Room) cancel(who protocol.Seat, at Moment) {
	r.editPairing().absent[who] = !r.match.Clock.Moved[r.playerOf(who)]
	r.close(protocol.Cancelled, at)
}

// cancelledBy reports whether a stranger's game was cancelled because of a player. If nobody
// is blamed, that player had moved, which only the first one can have.
func (r *Room) cancelledBy(who protocol.Seat) bool {
	if !r.ofStrangers() || r.closed != protocol.Cancelled {
		return false
	}
	return r.pairing.absent[who] || who == r.first() && !r.pairing.absent[who.Other()]
}

// absence returns the report that tells the queue who let a game be cancelled.
func (r *Room) absence(before *Room) []letter.Letter {
	if r.pairing.absent == [2]bool{} || before.Closed() {
		return nil
	}
	return []letter.Letter{{To: r.pairing.event, Report: &letter.Report{Room: r.code, Strangers: true, Absent: r.pairing.absent}}}
}
