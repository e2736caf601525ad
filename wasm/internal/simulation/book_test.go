package simulation

import (
	"strings"
	"sync"

	"reversi/engine"
)

const (
	square = len("a1")
	// Each game of a run starts with an opening of its own, so its moves tell which game it is.
	openingLength = 3 * square
	wholeLength   = 9 * square
)

// book holds every game on 6 × 6 that is over after nine moves. No other is played.
type book struct {
	openings []string
	// next holds the squares that go on from each beginning of a game.
	next map[string][]string
}

var shortGames = sync.OnceValue(func() *book {
	b := &book{next: map[string][]string{}}
	start, _ := engine.Initial(engine.Size6) // a valid size
	b.search(start, nil)
	return b
})

// search reports whether a short game starts with these moves.
func (b *book) search(position engine.State, moves []byte) (found bool) {
	if len(moves) == wholeLength {
		return position.Over()
	}
	for _, c := range position.LegalMoves(position.Player()) {
		after, _ := position.Play(c) // a legal move
		if name := engine.Size6.Square(c); b.search(after, append(moves, name...)) {
			b.next[string(moves)], found = append(b.next[string(moves)], name), true
		}
	}
	if found && len(moves) == openingLength {
		b.openings = append(b.openings, string(moves))
	}
	return found
}

// after returns the next square of the game with this opening, or nothing at its end.
// Where it can go several ways, choice picks one.
func (b *book) after(opening, moves string, choice int) string {
	if len(moves) < openingLength && strings.HasPrefix(opening, moves) {
		return opening[len(moves):][:square]
	}
	if squares := b.next[moves]; len(moves) >= openingLength && len(squares) > 0 {
		return squares[choice%len(squares)]
	}
	return ""
}
