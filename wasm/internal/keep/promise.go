package keep

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// Promise is a command that the player has given and the relay has yet to confirm. It
// is removed once it is done, or once the player has been told that it was not.
type Promise struct {
	// Command has the lowest ID that it can be sent with. Its Revision is zero if it was
	// chosen on a board that an earlier promise has yet to bring about.
	Command protocol.Command
	// Game, Moves and Request are those of the room that the player saw. They tell whether
	// the command has taken effect, whichever tab or device sent it.
	Game, Request int64
	Moves         string
	// Opponent names the game in a report.
	Opponent string
	// Failure is why it could not be done.
	Failure protocol.Refusal
	// At is the time of day at which an errand was given.
	At ui.Duration
}

// Merge keeps a failure, so that it is reported.
func (p Promise) Merge(other Promise) Promise {
	return later(p, other, len(p.Failure), len(other.Failure))
}

func (p Promise) fields() fields {
	// The protocol reads only whole commands, which have a revision.
	command := p.Command
	command.Revision = max(command.Revision, 1)
	return fields("").with("command", string(command.Append(nil))).withFlag("follows", p.Command.Revision == 0).
		withNumber("game", int(p.Game)).withNumber("request", int(p.Request)).with("moves", p.Moves).
		with("opponent", p.Opponent).with("failure", string(p.Failure)).withNumber("at", int(p.At/ui.Millisecond))
}

func decodePromise(f fields) Promise {
	command, _ := protocol.ParseCommand(f.text("command")) // it was written by fields
	if f.flag("follows") {
		command.Revision = 0
	}
	return Promise{
		Command: command, Game: int64(f.number("game")), Request: int64(f.number("request")), Moves: f.text("moves"),
		Opponent: f.text("opponent"), Failure: protocol.Refusal(f.text("failure")), At: ui.Duration(f.number("at")) * ui.Millisecond,
	}
}

// KeptPromise is a promise with its id.
type KeptPromise struct {
	ID string
	Promise
}

// AddPromise keeps a seat's promise, after those with a lower number.
func (s *Store) AddPromise(seat SeatID, promise Promise) {
	s.Promises.Add(string(seat)+"/"+sortable(int(promise.Command.ID))+"-"+strconv.Itoa(s.page.RandomInt()), promise)
}

// Unsent returns what a seat has yet to send, in order.
func (s *Store) Unsent(seat SeatID) (promises []KeptPromise) {
	for _, id := range s.Promises.IDs() {
		if SeatOf(id) != seat {
			continue
		}
		if promise, _ := s.Promises.Get(id); promise.Failure == "" {
			promises = append(promises, KeptPromise{id, promise})
		}
	}
	return promises
}

// AllPromises returns those of every seat, failed or not.
func (s *Store) AllPromises() (promises []KeptPromise) {
	for _, id := range s.Promises.IDs() {
		promise, _ := s.Promises.Get(id)
		promises = append(promises, KeptPromise{id, promise})
	}
	return promises
}

// AddErrand keeps a command about an event for as long as the pass whose key it has, and returns its id.
func (s *Store) AddErrand(errand Promise) (id string) {
	pass := errand.Command.Code + errand.Command.Key
	id = pass + "/" + sortable(s.NextOrder()) + "-" + strconv.Itoa(s.page.RandomInt())
	if s.Passes.Has(pass) {
		s.Errands.Add(id, errand)
	}
	return id
}
