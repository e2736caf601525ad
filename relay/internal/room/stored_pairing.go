package room

import (
	"reversi/engine"
	"reversi/engine/clock"
)

// storedPairing is the part of a [storedRoom] that only arranged rooms have.
type storedPairing struct {
	Event     string `cbor:"1,keyasint"`
	Round     int    `cbor:"2,keyasint"`
	Board     int    `cbor:"3,keyasint"`
	Edition   int    `cbor:"4,keyasint"`
	Opened    bool   `cbor:"5,keyasint,omitempty"`
	Reminders int    `cbor:"6,keyasint,omitempty"`
	// While Waiting, the player to move had Left for a first move at the moment Since.
	Waiting bool           `cbor:"7,keyasint,omitempty"`
	Left    clock.Duration `cbor:"8,keyasint,omitempty"`
	Since   clock.Duration `cbor:"9,keyasint,omitempty"`

	Strangers bool    `cbor:"10,keyasint,omitempty"`
	Absent    [2]bool `cbor:"11,keyasint,omitzero"`
}

func (p *pairing) toStored() *storedPairing {
	if p == nil {
		return nil
	}
	wait := &p.firstMove
	return &storedPairing{
		Event: p.event, Round: p.round, Board: p.board, Edition: p.edition, Opened: p.opened, Reminders: p.reminders,
		Waiting: wait.Running, Left: wait.Bank[wait.Turn], Since: wait.Since, Strangers: p.strangers, Absent: p.absent,
	}
}

// pairingFromStored reports whether what it was given can be played on.
func (r *Room) pairingFromStored(p *storedPairing) bool {
	if p == nil {
		return true
	}
	r.pairing = &pairing{event: p.Event, round: p.Round, board: p.Board, edition: p.Edition, opened: p.Opened, reminders: p.Reminders}
	r.pairing.strangers, r.pairing.absent = p.Strangers, p.Absent
	if p.Waiting {
		if r.match.Turn() == engine.Nobody {
			return false
		}
		r.pairing.firstMove = countdown(r.match.Turn(), p.Left, p.Since)
	}
	return true
}
