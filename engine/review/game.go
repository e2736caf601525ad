package review

import (
	"context"
	"slices"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/review/turning"
)

// Step is one judgement made by [Options.Game].
type Step struct {
	Index       int // of the move in the game, from 0
	Move        Move
	Done, Total int // steps, this one included
}

// Game judges every move of a game at each effort from first to last, and
// returns the last judgements. A move proven at one effort is not judged again.
// It calls report, if not nil, after each step.
func (o Options) Game(ctx context.Context, e *ai.Engine, game engine.Game, first, last Effort, report func(Step)) ([]Move, error) {
	cells := game.Moves()
	before := make([]engine.State, len(cells))
	for i := range before {
		before[i] = game.Prefix(i).State()
	}
	steps := plan(before, first, last)
	moves := make([]Move, len(cells))
	for done, step := range steps {
		// Small searches end before they look at the context.
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		judge := o.Judge
		if step.index < o.Imposed {
			judge = o.imposed
		}
		move, err := judge(ctx, e, before[step.index], cells[step.index], step.effort)
		if err != nil {
			return nil, err
		}
		moves[step.index] = move
		if report != nil {
			report(Step{Index: step.index, Move: move, Done: done + 1, Total: len(steps)})
		}
	}
	return moves, nil
}

func (o Options) imposed(ctx context.Context, e *ai.Engine, s engine.State, move engine.Cell, effort Effort) (Move, error) {
	m, err := o.Survey(ctx, e, s, effort)
	if err != nil {
		return Move{}, err
	}
	m.Imposed = true
	return m.Instead(move)
}

type plannedStep struct {
	index  int
	effort Effort
}

// plan goes from the last move to the first, since what the solver proves of
// one position shortens its work on the one before.
func plan(before []engine.State, first, last Effort) []plannedStep {
	var steps []plannedStep
	first = min(first, last)
	for effort := first; effort <= last; effort++ {
		for i, s := range slices.Backward(before) {
			if effort == first || s.Empties() > (effort-1).survey(s.Size()).ExactFrom {
				steps = append(steps, plannedStep{i, effort})
			}
		}
	}
	return steps
}

// Summary is how one player did.
type Summary struct {
	Moves    int
	Choices  int // moves for which there was more than one legal cell
	Best     int // choices that lost nothing
	Mistakes int
	Lost     int // discs, over all moves
	Worst    int // the index of the costliest mistake, or -1
}

// Summarize returns the summary of each player. It passes over imposed moves, and
// over zero Moves, so it can be given a review in progress.
func Summarize(moves []Move) [2]Summary {
	players := [2]Summary{{Worst: -1}, {Worst: -1}}
	for i, m := range moves {
		if len(m.Values) == 0 || m.Imposed {
			continue
		}
		p := &players[m.Before.Player()]
		p.Moves++
		p.Lost += m.Loss
		if len(m.Values) > 1 {
			p.Choices++
			if m.Loss == 0 {
				p.Best++
			}
		}
		if m.Mistake() {
			p.Mistakes++
			if p.Worst < 0 || m.Loss > moves[p.Worst].Loss {
				p.Worst = i
			}
		}
	}
	return players
}

// TurningPoints returns the indexes of a player's costliest mistakes: at most three,
// the costliest first.
func TurningPoints(moves []Move, player engine.Player) []int {
	losses := make([]int, len(moves))
	for i, m := range moves {
		if m.Mistake() && m.Before.Player() == player {
			losses[i] = m.Loss
		}
	}
	return turning.Points(losses)
}
