package keep

import (
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// This file reads what format version 1 stored. Its rows stay as they are until their
// entry next changes.

// fromVersion1 converts an entry of the storage or of a file, and reports whether it is sound.
func fromVersion1(key string, f fields) (kind, id string, value fields, sound bool) {
	kind, id, _ = strings.Cut(key, "/")
	changed := f.number("at")
	switch sound = changed > 0; kind {
	case "game", "past":
		line := decodeLine(f)
		line.Finished, line.Order = kind == "past", changed
		_, playable := line.Replay()
		return "game", id, line.fields(), sound && playable
	case "seat":
		seat := Seat{Hold: IfRemembering, Own: true, Opponent: f.text("opponent")}
		if !f.flag("over") {
			seat.Order = changed
		}
		seatID := NewSeatID(id, f.text("key"))
		return kind, string(seatID), seat.fields(), sound && seatID.Valid()
	case "choice":
		chosen := f.text("value") + f.text("name") + ui.Either(f.flag("on"), "on", "")
		if id == ComputerSettings {
			chosen = ui.Join(" ", f.text("level"), f.text("side"), ui.Either(f.flag("coach"), "coach", ""))
		}
		return kind, id, Choice{chosen, 1}.fields(), sound
	case "puzzles":
		return "level", PuzzleLevel, f, sound
	case "lesson", "puzzle", "homework", "mistake":
		return kind, id, f, sound
	default:
		return "", "", "", false
	}
}

// readShelfOfVersion1 reads messages in their wire form, one a line: the opening command,
// the last snapshot, the unconfirmed commands, the quits still to send, and a peek for
// each slow game that was set aside.
func (s *Store) readShelfOfVersion1(text string) {
	var last protocol.Snapshot
	var earlier Promise
	for line := range strings.SplitSeq(text, "\n") {
		if snapshot := parseSnapshot(line); snapshot.Revision > 0 {
			last, earlier.Moves = snapshot, snapshot.Moves
			continue
		}
		command, err := protocol.ParseCommand(line)
		seat := NewSeatID(command.Code, command.Key)
		switch {
		case err != nil:
		case command.Verb == protocol.Resume:
			s.Tab.Seat = seat
			s.AddSeat(seat, IfRemembering, true)
		case command.Verb.Opens():
			s.Tab.Opening, s.Tab.Hold = command, IfRemembering
		case command.Verb == protocol.Peek:
			s.Seats.Add(string(seat), Seat{Hold: IfRemembering, Own: true, Opponent: command.Name, Order: s.NextOrder()})
		case command.Verb == protocol.Quit:
			s.AddPromise(seat, Promise{Command: command})
		default:
			if earlier.Command.ID > 0 {
				command.ID, command.Revision = earlier.Command.ID+1, 0
			}
			earlier = Promise{Command: command, Game: last.Game, Request: last.Request.ID, Moves: earlier.Moves + earlier.Command.Square}
			s.AddPromise(s.Tab.Seat, earlier)
		}
	}
	if s.Tab.Seat != "" {
		s.Rooms.Add(string(s.Tab.Seat), Room{Latest: last, Seen: last})
	} else if last.Closed != "" {
		s.Tab.Closed = last
	}
}
