package room

import (
	"reversi/engine"
	"reversi/relay/internal/match"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// Apply returns the room after a seated player's command, or r itself and the
// [protocol.Refusal]. A command that was carried out before returns r and no
// error. Deadlines up to this moment must have been run with [Room.Advance].
func (r Room) Apply(who protocol.Seat, cmd protocol.Command, at Moment) (Room, error) {
	if cmd.ID <= r.seats[who].ack {
		return r, nil
	}
	if r.Closed() {
		return r, protocol.RoomClosed
	}
	next := r
	next.revision++
	next.seats[who].ack = cmd.ID
	if next.postponeIdle(at); r.Slow() {
		next.noteReturn(who, at) // there a player can go on for weeks with keyed commands alone
	}
	if err := next.carryOut(who, &cmd, at); err != nil {
		return r, err
	}
	next.noteNews(&r, who, at)
	return next, nil
}

// ApplyKeyed is [Room.Apply] for the seat of a [protocol.Command.Keyed] command's
// key. It also returns the key that holds that seat afterwards.
func (r Room) ApplyKeyed(cmd protocol.Command, at Moment) (next Room, key string, err error) {
	if r.revision == 0 {
		return r, "", protocol.NoRoom
	}
	who, err := r.seatFor(secret.DigestOf(cmd.Key))
	if cmd.Verb != protocol.Rekey || r.arranged() {
		if err != nil {
			return r, "", err
		}
		next, err = r.Apply(who, cmd, at)
		return next, cmd.Key, err
	}
	switch {
	case r.changedKey(cmd.Key, cmd.Ticket):
		return r, cmd.Ticket, nil // a repeat, whose first answer was lost
	case err != nil:
		return r, "", err
	case cmd.ID <= r.seats[who].ack && cmd.Key != cmd.Ticket:
		// Another page used this id. A preview would pass for the new key's.
		return r, "", protocol.Stale
	}
	next, err = r.Apply(who, cmd, at)
	return next, cmd.Ticket, err
}

func (r *Room) carryOut(who protocol.Seat, cmd *protocol.Command, at Moment) error {
	if r.arranged() && !allowedInEvent(cmd.Verb) {
		return protocol.SetByEvent
	}
	switch cmd.Verb {
	case protocol.Move:
		return r.move(who, cmd, at)
	case protocol.SetSize:
		return r.setSize(who, cmd.Size)
	case protocol.SetAid:
		return r.setAid(who, cmd.Aid)
	case protocol.Ask:
		return r.ask(who, cmd, at)
	case protocol.Accept, protocol.Decline, protocol.Withdraw:
		return r.answer(who, cmd, at)
	case protocol.Admit, protocol.Deny:
		return r.answerVisitor(who, cmd, at)
	case protocol.Handover:
		return r.offerSeat(who, cmd.Ticket, at)
	case protocol.Rekey:
		return r.changeKey(who, cmd.Ticket)
	case protocol.Resign:
		return r.resign(who, cmd.Revision, at)
	case protocol.Leave:
		r.leave(who, at)
		return nil
	}
	return protocol.UnknownCommand
}

// sawSince reports whether a player who names a revision has seen an earlier one.
func (r *Room) sawSince(earlier, seen int64) bool {
	// r.revision already counts this command, so nobody has seen it.
	return earlier <= seen && seen < r.revision
}

func (r *Room) move(who protocol.Seat, cmd *protocol.Command, at Moment) (err error) {
	switch {
	case !r.sawSince(r.boardRevision, cmd.Revision):
		return protocol.Stale
	case !r.full() && !r.Slow():
		return protocol.NoOpponent
	case r.request.open() && r.casual():
		return protocol.RequestOpen
	}
	move := match.Move{Player: r.playerOf(who), Square: cmd.Square, Spent: cmd.Spent, RoundTrip: at.RoundTrip}
	if r.match, err = r.match.Play(move, at.Now); err != nil {
		return err
	}
	if !r.full() {
		r.match = r.match.Halt(at.Now)
	}
	if r.request.by == who {
		r.dropRequest(protocol.Withdrawn)
	} else {
		r.dropRequest(protocol.Declined)
	}
	r.sizeLocked = true
	r.boardChanged(at)
	return nil
}

func (r *Room) boardChanged(at Moment) {
	r.boardRevision = r.revision
	r.awaitFirstMove(at)
	r.applySeatPause(at.Now)
}

func (r *Room) setSize(who protocol.Seat, size engine.Size) error {
	switch {
	case who != protocol.Host:
		return protocol.HostOnly
	case r.sizeLocked:
		return protocol.SizeLocked
	case r.request.open():
		// An open proposal names a size, which accepting it would bring back.
		return protocol.RequestOpen
	case size == r.match.State.Size():
		return nil
	}
	resized, err := r.match.Replay(size)
	if err != nil {
		return protocol.Malformed
	}
	r.match, r.boardRevision = resized, r.revision
	return nil
}

func (r *Room) setAid(who protocol.Seat, on bool) error {
	if who != protocol.Host {
		return protocol.HostOnly
	}
	r.aid = on
	return nil
}
