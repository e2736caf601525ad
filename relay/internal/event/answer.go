package event

import (
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
)

// Answer replies to [protocol.FetchGames] or [protocol.FetchElo]. The error is a [protocol.Refusal].
func (e *Event) Answer(cmd *protocol.Command) (protocol.Reply, error) {
	reply := protocol.Reply{ID: cmd.ID, Event: new(protocol.EventReply)}
	reply.Event.Code = e.code
	var err error
	switch {
	case !e.open():
		err = e.Absence()
	case e.isClass():
		err = protocol.WrongSystem
	case cmd.Verb == protocol.FetchElo:
		reply.Verb, reply.Event.Text = protocol.EventElo, e.Elo()
	case cmd.Verb == protocol.FetchGames:
		reply.Verb = protocol.EventGames
		reply.Event.Recordings, err = e.recordings(cmd.Event.Round, cmd.Event.Board)
	default:
		err = protocol.UnknownCommand
	}
	if err != nil {
		return protocol.Reply{}, err
	}
	return reply, nil
}

// recordings returns the games of a round that have moves: all, or only one board's.
func (e *Event) recordings(round, only int) (games []protocol.Recording, err error) {
	if _, found := e.board(round, max(only, 1)); !found {
		return nil, protocol.NoBoard
	}
	for i, b := range e.rounds[round-1].Boards {
		if len(b.Moves) > 0 && (only == 0 || only == i+1) {
			games = append(games, protocol.Recording{Board: i + 1, Start: e.startOf(round), Moves: unpackMoves(b.Moves, e.settings.Size)})
		}
	}
	return games, nil
}

// packMoves turns a transcript into a byte a move, or into nothing if it is not one.
func packMoves(transcript string, size engine.Size) []byte {
	const width = len("d3")
	moves := make([]byte, len(transcript)/width)
	for i := range moves {
		cell, err := size.ParseSquare(transcript[i*width:][:width])
		if err != nil {
			return nil
		}
		moves[i] = byte(cell)
	}
	return moves
}

func unpackMoves(moves []byte, size engine.Size) string {
	var transcript strings.Builder
	for _, cell := range moves {
		transcript.WriteString(size.Square(engine.Cell(cell)))
	}
	return transcript.String()
}
