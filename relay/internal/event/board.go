package event

import (
	"slices"

	"reversi/engine"
	"reversi/relay/protocol"
)

// round is one round's pairing and results.
type round struct {
	// Serial is the revision that started the round, so a round that is started again has another.
	Serial  int64   `cbor:"1,keyasint"`
	Started int64   `cbor:"2,keyasint,omitempty"`
	Boards  []board `cbor:"3,keyasint"`
	Byes    []int   `cbor:"4,keyasint,omitempty"`
}

// board is one game of a round.
type board struct {
	Black int `cbor:"1,keyasint"`
	White int `cbor:"2,keyasint"`

	Conclusion protocol.Conclusion `cbor:"3,keyasint,omitempty"`
	BlackDiscs int                 `cbor:"4,keyasint,omitempty"`
	WhiteDiscs int                 `cbor:"5,keyasint,omitempty"`
	// ProposedBy is set while the result is only that player's word.
	ProposedBy int `cbor:"6,keyasint,omitempty"`
	// Begun keeps the round from being taken back. A forfeit does not set it, since
	// pairing the round again loses nothing that anybody did.
	Begun bool `cbor:"7,keyasint,omitempty"`

	// Edition is the revision at which the room's order last changed. It is zero unless a
	// room is playing the game.
	Edition int64 `cbor:"8,keyasint,omitempty"`
	// Reported is set if the room ended the game itself, and so needs no cancelling.
	Reported bool `cbor:"9,keyasint,omitempty"`
	// Moves has the cell of each move after the start.
	Moves []byte `cbor:"10,keyasint,omitempty"`
	// Unseated has the bit of each colour whose key the room is not yet known to have. That player is
	// not told of the room, since a page forgets a seat that the relay refuses.
	Unseated colours `cbor:"11,keyasint,omitempty"`
	// Typed is the command that last typed or cleared its score.
	Typed stamp `cbor:"12,keyasint,omitempty"`
}

// colours is a set.
type colours uint8

const (
	black colours = 1 << iota
	white
)

func (b *board) colourOf(id int) colours {
	if id == b.Black {
		return black
	}
	return white
}

func (b *board) has(id int) bool { return b.Black == id || b.White == id }

func (b *board) finished() bool { return b.Conclusion != "" && b.ProposedBy == 0 }

func (b *board) running() bool { return b.Edition != 0 }

func (b *board) result() protocol.Result {
	return protocol.Result{Conclusion: b.Conclusion, Black: b.BlackDiscs, White: b.WhiteDiscs}
}

// scored returns the board with a result that counts, or with none. No room plays it any more.
func (b board) scored(result protocol.Result) board {
	b.Conclusion, b.BlackDiscs, b.WhiteDiscs = result.Conclusion, result.Black, result.White
	b.ProposedBy, b.Edition, b.Unseated = 0, 0, 0
	return b
}

// forfeited returns the board of a game that at least one player does not play.
func (b board) forfeited(blackPlays, whitePlays bool, size engine.Size) board {
	switch {
	case blackPlays:
		return b.scored(protocol.Result{Conclusion: protocol.NotPlayed, Black: size.Cells()})
	case whitePlays:
		return b.scored(protocol.Result{Conclusion: protocol.NotPlayed, White: size.Cells()})
	}
	return b.scored(protocol.Result{Conclusion: protocol.NeitherCame})
}

func (r round) unfinished() (count int) {
	for i := range r.Boards {
		if !r.Boards[i].finished() {
			count++
		}
	}
	return count
}

func (r round) begun() bool {
	return slices.ContainsFunc(r.Boards, func(b board) bool { return b.Begun })
}

// deserted reports whether games were to be played, and nobody came to any.
func (r round) deserted() bool {
	someoneCame := func(b board) bool { return b.Begun && b.Conclusion != protocol.NeitherCame }
	return r.begun() && !slices.ContainsFunc(r.Boards, someoneCame)
}

// latest returns the round that was started last, or an empty one.
func (e *Event) latest() round {
	if len(e.rounds) == 0 {
		return round{}
	}
	return e.rounds[len(e.rounds)-1]
}

// board finds a game by the numbers that people see, which count from 1.
func (e *Event) board(round, number int) (b board, found bool) {
	if round < 1 || round > len(e.rounds) || number < 1 || number > len(e.rounds[round-1].Boards) {
		return board{}, false
	}
	return e.rounds[round-1].Boards[number-1], true
}

// putBoard replaces the board at an index, in the round with a number.
func (e *Event) putBoard(round, index int, b board) {
	r := e.rounds[round-1]
	r.Boards = with(r.Boards, index, b)
	e.rounds = with(e.rounds, round-1, r)
}
