package event

import (
	"cmp"
	"reflect"

	"reversi/engine"
	"reversi/relay/protocol"
)

// create keeps only the choices that have a meaning in the chosen system.
func (e *Event) create(chosen protocol.Settings) error {
	e.settings = protocol.Settings{System: chosen.System, Size: cmp.Or(chosen.Size, engine.Size8)}
	if e.capacity() == 0 {
		return protocol.WrongSystem
	}
	if err := e.chooseGames(&chosen); err != nil {
		return err
	}
	return e.adjust(&chosen)
}

// capacity returns how many may enter, or zero if the system is unknown.
func (e *Event) capacity() int {
	switch e.settings.System {
	case protocol.Swiss, protocol.Class:
		return protocol.MaxEntrants
	case protocol.RoundRobin:
		return protocol.MaxInRoundRobin
	case protocol.DoubleRoundRobin:
		return protocol.MaxInDoubleRoundRobin
	}
	return 0
}

func (e *Event) chooseGames(chosen *protocol.Settings) error {
	s := &e.settings
	switch {
	case e.isClass():
		return nil
	case chosen.OverTheBoard:
		s.OverTheBoard = true
	case chosen.Pace.Casual():
		return protocol.BadPace // a game without a clock could hold up its round for ever
	default:
		s.Pace = chosen.Pace
	}
	for _, start := range chosen.Starts {
		game, err := start.Game(s.Size)
		if err == nil && !start.IsPosition() {
			start = protocol.StartAfter(game.Transcript())
		}
		if err != nil || start == "" || len(s.Starts) == protocol.MaxRounds {
			return protocol.BadStart
		}
		s.Starts = append(s.Starts, start)
	}
	return nil
}

// adjust takes the choices that can still change once the event exists.
func (e *Event) adjust(chosen *protocol.Settings) error {
	s := &e.settings
	if chosen.Name == "" {
		return protocol.NameMissing
	}
	if s.System == protocol.Swiss {
		if chosen.Rounds < max(1, len(e.rounds)) || chosen.Rounds > protocol.MaxRounds {
			return protocol.BadRounds
		}
		s.Rounds = chosen.Rounds
	}
	s.Name, s.EntriesClosed = chosen.Name, chosen.EntriesClosed
	if !e.isClass() {
		s.Unattended, s.ByDiscs = chosen.Unattended, chosen.ByDiscs
	}
	return nil
}

func (e *Event) configure(r *request) error {
	before := e.settings
	if err := e.adjust(&r.Settings); err != nil {
		return err
	}
	if reflect.DeepEqual(before, e.settings) {
		return errNoChange
	}
	return nil
}

// startOf returns where the games of a round begin. Rounds count from 1.
func (e *Event) startOf(number int) protocol.Start {
	if starts := e.settings.Starts; len(starts) > 0 {
		return starts[(number-1)%len(starts)]
	}
	return ""
}
