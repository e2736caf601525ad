package room

import (
	"reversi/engine"
	"reversi/engine/clock"
)

// storedPace is the part of a [storedRoom] that only timed and slow rooms have.
type storedPace struct {
	Time      clock.Duration `cbor:"1,keyasint"`
	Increment clock.Duration `cbor:"2,keyasint,omitempty"`
	PerMove   bool           `cbor:"3,keyasint,omitempty"`
	// By colour.
	Bank    [2]clock.Duration `cbor:"4,keyasint"`
	Moved   [2]bool           `cbor:"5,keyasint"`
	Running bool              `cbor:"6,keyasint,omitempty"`
	Turn    engine.Player     `cbor:"7,keyasint,omitempty"`
	Since   clock.Duration    `cbor:"8,keyasint,omitempty"`

	Ending       engine.Ending `cbor:"9,keyasint,omitempty"`
	Winner       engine.Player `cbor:"10,keyasint,omitempty"`
	GameRevision int64         `cbor:"11,keyasint,omitempty"`
	// By seat.
	WinsOnTime        [2]int  `cbor:"12,keyasint"`
	WinsByResignation [2]int  `cbor:"13,keyasint"`
	PausedUntil       [2]Time `cbor:"14,keyasint"`
}

func (r *Room) paceToStored() *storedPace {
	if r.casual() {
		return nil
	}
	c := &r.match.Clock
	return &storedPace{
		Time: c.Control.Time, Increment: c.Control.Increment, PerMove: c.Control.PerMove,
		Bank: c.Bank, Moved: c.Moved, Running: c.Running, Turn: c.Turn, Since: c.Since,
		Ending: r.match.Forfeit.Ending, Winner: r.match.Forfeit.Winner, GameRevision: r.gameRevision,
		WinsOnTime: r.earlier.onTime, WinsByResignation: r.earlier.byResignation,
		PausedUntil: [2]Time{r.seats[0].pausedUntil, r.seats[1].pausedUntil},
	}
}

// paceFromStored reports whether what it was given can be played on.
func (r *Room) paceFromStored(p *storedPace) bool {
	if p == nil {
		return true
	}
	control := clock.Control{Time: p.Time, Increment: p.Increment, PerMove: p.PerMove}
	r.match.Clock = clock.Clock{Control: control, Bank: p.Bank, Moved: p.Moved, Running: p.Running, Turn: p.Turn, Since: p.Since}
	r.match.Forfeit, r.gameRevision = engine.Outcome{Ending: p.Ending, Winner: p.Winner}, p.GameRevision
	r.earlier.onTime, r.earlier.byResignation = p.WinsOnTime, p.WinsByResignation
	r.seats[0].pausedUntil, r.seats[1].pausedUntil = p.PausedUntil[0], p.PausedUntil[1]
	return control.Valid() && !control.Casual() && (p.Turn == engine.Black || p.Turn == engine.White) &&
		(!p.Running || p.Turn == r.match.Turn())
}
