// Package ending deals the questions of the counting drill: an ending, and a line to the end of the game.
package ending

import (
	"math/rand/v2"

	"reversi/engine"
	"reversi/engine/endgame"
)

// Deal returns a game that starts with so many empty cells, and is played perfectly to its end.
// The seed decides it. Players miscount most around passes and cells that stay empty, so one
// question in four is sure to have a pass, and one in six to end early.
func Deal(seed uint64, empties int) engine.Game {
	random := rand.New(rand.NewPCG(seed, uint64(empties)))
	// With a single move there would be no reply to take off, so two empty cells are always filled.
	const fewestMoves = 2
	kind := random.IntN(12)
	wantsPass, wantsEarlyEnd := kind < 3 && empties >= fewestMoves, kind >= 10 && empties > fewestMoves
	for {
		start := playUntil(random, empties)
		if start.Over() {
			continue
		}
		line, passed := playPerfectly(start)
		if line.Len() >= min(fewestMoves, empties) && (passed || !wantsPass) && (line.State().Empties() > 0 || !wantsEarlyEnd) {
			return line
		}
	}
}

func playPerfectly(start engine.State) (line engine.Game, passed bool) {
	for line = engine.GameFrom(start.Position().State()); !line.State().Over(); {
		move, _ := endgame.Best(line.State())
		line, _ = line.Play(move) // it is legal
		passed = passed || line.State().Passed() != engine.Nobody
	}
	return line, passed
}

// playUntil plays a game as two club players might, so that its ending looks like theirs.
func playUntil(random *rand.Rand, empties int) engine.State {
	// whim is how much chance adds to a move's appeal.
	const whim = 4
	position, _ := engine.Initial(engine.Size8) // a valid size
	for position.Empties() > empties && !position.Over() {
		var chosen engine.State
		var most int
		for i, move := range position.LegalMoves(position.Player()) {
			after, _ := position.Play(move) // it is legal
			if worth := appeal(position.Player(), after) + random.IntN(whim); i == 0 || worth > most {
				chosen, most = after, worth
			}
		}
		position = chosen
	}
	return position
}

// appeal favours a move that leaves few replies, takes a corner, and keeps away from empty ones.
func appeal(mover engine.Player, after engine.State) int {
	const corner, besideCorner, last = 8, -4, int(engine.Size8) - 1
	worth := -len(after.LegalMoves(mover.Opponent()))
	row, column := engine.Size8.RowColumn(after.Last())
	nearest := engine.Size8.Cell(row/4*last, column/4*last)
	switch {
	case nearest == after.Last():
		worth += corner
	case min(row, last-row) <= 1 && min(column, last-column) <= 1 && after.At(nearest) == engine.Nobody:
		worth += besideCorner
	}
	return worth
}
