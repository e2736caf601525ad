package room

import (
	"reversi/engine"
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
	next.expires = at.Now + at.RoomIdle
	if err := next.carryOut(who, &cmd, at); err != nil {
		return r, err
	}
	return next, nil
}

func (r *Room) carryOut(who protocol.Seat, cmd *protocol.Command, at Moment) error {
	switch cmd.Verb {
	case protocol.Move:
		return r.move(who, cmd)
	case protocol.SetSize:
		return r.setSize(who, cmd.Size)
	case protocol.SetAid:
		return r.setAid(who, cmd.Aid)
	case protocol.Ask:
		return r.ask(who, cmd, at)
	case protocol.Accept, protocol.Decline, protocol.Withdraw:
		return r.answer(who, cmd, at)
	case protocol.Handover:
		r.seats[who].offer(cmd.Ticket, at)
		return nil
	case protocol.Leave:
		r.close([...]protocol.Closure{protocol.HostLeft, protocol.GuestLeft}[who], at)
		return nil
	}
	return protocol.UnknownCommand
}

// ready checks what a move and a request both need: that the player saw this
// board, has an opponent, and owes or awaits no answer.
func (r *Room) ready(seen int64) error {
	switch {
	// r.revision already counts the command in hand, so nobody has seen it.
	case seen < r.boardRevision || seen >= r.revision:
		return protocol.Stale
	case !r.full():
		return protocol.NoOpponent
	case r.request.open():
		return protocol.RequestOpen
	}
	return nil
}

func (r *Room) move(who protocol.Seat, cmd *protocol.Command) error {
	if err := r.ready(cmd.Revision); err != nil {
		return err
	}
	if r.state.Over() {
		return protocol.GameOver
	}
	if r.seatOf(r.state.Player()) != who {
		return protocol.NotYourTurn
	}
	size := r.state.Size()
	cell, err := size.ParseSquare(cmd.Square)
	if err != nil {
		return protocol.IllegalMove
	}
	state, err := r.state.Play(cell)
	if err != nil {
		return protocol.IllegalMove
	}
	r.state, r.moves, r.boardRevision = state, r.moves+size.Square(cell), r.revision
	r.sizeLocked = true
	r.seats[protocol.Host].quietUntil, r.seats[protocol.Guest].quietUntil = 0, 0
	return nil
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
	case size == r.state.Size():
		return nil
	}
	return r.setBoard(size, "")
}

func (r *Room) setAid(who protocol.Seat, on bool) error {
	if who != protocol.Host {
		return protocol.HostOnly
	}
	r.aid = on
	return nil
}

func (r *Room) setBoard(size engine.Size, moves string) error {
	game, err := engine.Replay(size, moves)
	if err != nil {
		return protocol.Malformed
	}
	r.state, r.moves, r.boardRevision = game.State(), moves, r.revision
	return nil
}
