package event

import (
	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/codec"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// stored is an [Event] in the store. A tag keeps its meaning for ever, here and in the types that it holds.
type stored struct {
	Code      string         `cbor:"1,keyasint"`
	Revision  int64          `cbor:"2,keyasint"`
	Created   Time           `cbor:"3,keyasint,omitempty"`
	Organiser secret.Digest  `cbor:"4,keyasint"`
	Settings  storedSettings `cbor:"5,keyasint"`
	Recent    []string       `cbor:"6,keyasint,omitempty"`

	Entrants    []entrant `cbor:"7,keyasint,omitempty"`
	LastEntrant int       `cbor:"8,keyasint,omitempty"`
	Field       []int     `cbor:"9,keyasint,omitempty"`
	Rounds      []round   `cbor:"10,keyasint,omitempty"`
	Tasks       []task    `cbor:"11,keyasint,omitempty"`
	LastTask    int       `cbor:"12,keyasint,omitempty"`

	Reminded     int64 `cbor:"13,keyasint,omitempty"`
	NextReminder Time  `cbor:"14,keyasint,omitempty"`
	NextRound    Time  `cbor:"15,keyasint,omitempty"`
	Closed       bool  `cbor:"16,keyasint,omitempty"`
	Expires      Time  `cbor:"17,keyasint"`
	Managed      int64 `cbor:"18,keyasint,omitempty"`
}

type storedSettings struct {
	Name          string           `cbor:"1,keyasint,omitempty"`
	System        protocol.System  `cbor:"2,keyasint,omitempty"`
	Rounds        int              `cbor:"3,keyasint,omitempty"`
	Size          engine.Size      `cbor:"4,keyasint,omitempty"`
	Pace          string           `cbor:"5,keyasint"`
	OverTheBoard  bool             `cbor:"6,keyasint,omitempty"`
	Starts        []protocol.Start `cbor:"7,keyasint,omitempty"`
	Unattended    bool             `cbor:"8,keyasint,omitempty"`
	EntriesClosed bool             `cbor:"9,keyasint,omitempty"`
	ByDiscs       bool             `cbor:"10,keyasint,omitempty"`
}

// Encode returns the stored form of the event.
func (e *Event) Encode() []byte {
	s := &e.settings
	return codec.Encode(codec.AfterRooms, &stored{
		Code: e.code, Revision: e.revision, Created: e.created, Organiser: e.organiser, Recent: e.recent, Managed: e.managed,
		Settings: storedSettings{
			Name: s.Name, System: s.System, Rounds: s.Rounds, Size: s.Size, Pace: s.Pace.String(), OverTheBoard: s.OverTheBoard,
			Starts: s.Starts, Unattended: s.Unattended, EntriesClosed: s.EntriesClosed, ByDiscs: s.ByDiscs,
		},
		Entrants: e.entrants, LastEntrant: e.lastEntrant, Field: e.field, Rounds: e.rounds, Tasks: e.tasks, LastTask: e.lastTask,
		Reminded: e.reminded, NextReminder: e.nextReminder, NextRound: e.nextRound, Closed: e.closed, Expires: e.expires,
	})
}

// Decode reads what [Event.Encode] wrote. The error is [codec.ErrNewer] or [codec.ErrDamaged].
func Decode(data []byte) (*Event, error) {
	var r stored
	if err := codec.Decode(codec.AfterRooms, data, &r); err != nil {
		return nil, err
	}
	s := &r.Settings
	pace, ok := clock.ParseControl(s.Pace)
	e := &Event{
		code: r.Code, revision: r.Revision, created: r.Created, organiser: r.Organiser, recent: r.Recent, managed: r.Managed,
		settings: protocol.Settings{
			Name: s.Name, System: s.System, Rounds: s.Rounds, Size: s.Size, Pace: pace, OverTheBoard: s.OverTheBoard,
			Starts: s.Starts, Unattended: s.Unattended, EntriesClosed: s.EntriesClosed, ByDiscs: s.ByDiscs,
		},
		entrants: r.Entrants, lastEntrant: r.LastEntrant, field: r.Field, rounds: r.Rounds, tasks: r.Tasks, lastTask: r.LastTask,
		reminded: r.Reminded, nextReminder: r.NextReminder, nextRound: r.NextRound, closed: r.Closed, expires: r.Expires,
	}
	if !ok || !e.plausible() {
		return nil, codec.ErrDamaged
	}
	return e, nil
}
