package course

import (
	"cmp"
	"fmt"
	"slices"

	"reversi/engine"
	"reversi/engine/endgame"
)

// chooseMove returns the move that a word of a "then" line stands for, or NoCell.
func chooseMove(word string, s engine.State) (engine.Cell, error) {
	moves := s.LegalMoves(s.Player())
	switch word {
	case "best":
		if s.Empties() > mostEmpties {
			return engine.NoCell, errTooEarly
		}
		move, _ := endgame.Best(s)
		return move, nil
	case "only":
		if len(moves) > 1 {
			moves = nil
		}
	case "corner":
		moves = filter(moves, isCorner)
	case "attack":
		moves = attacks(s)
	case "quiet":
		slices.SortStableFunc(moves, func(a, b engine.Cell) int { return cmp.Compare(riskOf(s, a), riskOf(s, b)) })
	case "edge":
		moves = edgeCaptures(s, s.Player())
	case "inside":
		moves = leadingTo(s, func(after engine.State) bool { return len(touchingEmpty(after, after.Flipped())) == 0 })
	case "wipeout":
		moves = leadingTo(s, func(after engine.State) bool { return after.Scores()[s.Player().Opponent()] == 0 })
	case "wedge":
		moves = filter(moves, func(c engine.Cell) bool { return wedges(s, c) })
	default:
		move, err := size.ParseSquare(word)
		if err != nil {
			return engine.NoCell, fmt.Errorf("%q is no move", word)
		}
		return move, nil
	}
	return append(moves, engine.NoCell)[0], nil
}

// riskOf ranks moves as a careful beginner would: by the replies that they leave, corners above all.
func riskOf(s engine.State, move engine.Cell) int {
	after, _ := s.Play(move)
	replies := after.LegalMoves(s.Player().Opponent())
	return len(replies) + size.Cells()*len(filter(replies, isCorner))
}

// attacks returns the moves that win a corner one move later, whatever the reply.
func attacks(s engine.State) []engine.Cell {
	player := s.Player()
	return leadingTo(s, func(after engine.State) bool {
		replies := after.LegalMoves(player.Opponent())
		return len(replies) > 0 && !slices.ContainsFunc(replies, func(reply engine.Cell) bool {
			next, _ := after.Play(reply)
			return !slices.ContainsFunc(next.LegalMoves(player), isCorner)
		})
	})
}

// leadingTo returns the moves whose positions pass a test.
func leadingTo(s engine.State, test func(after engine.State) bool) []engine.Cell {
	return filter(s.LegalMoves(s.Player()), func(move engine.Cell) bool {
		after, _ := s.Play(move)
		return test(after)
	})
}

// edgeCaptures returns a player's moves that flip along an edge.
func edgeCaptures(s engine.State, player engine.Player) []engine.Cell {
	return filter(s.LegalMoves(player), func(c engine.Cell) bool { return slices.ContainsFunc(s.Captures(player, c), isEdge) })
}
