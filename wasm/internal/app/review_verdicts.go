package app

import (
	"slices"

	"reversi/engine"
	"reversi/wasm/internal/job"
)

// question is a position, as the moves that lead to it, and the move to judge
// there, if any.
type question struct {
	moves string
	move  engine.Cell
}

// aside is a verdict on something that is not a move of the played game.
type aside struct {
	question question
	verdict  job.Verdict
}

// maxAsides bounds memory; an older one is simply asked for again.
const maxAsides = 64

// ply returns which move of the played game a question is about, or -1.
func (r *Review) ply(q question) int {
	played := r.Played.Transcript()
	asked := q.moves + r.Played.State().Size().Square(q.move)
	if q.move == engine.NoCell || len(asked) > len(played) || played[:len(asked)] != asked {
		return -1
	}
	return len(q.moves) / 2
}

func (r *Review) verdict(q question) *job.Verdict {
	if ply := r.ply(q); ply >= 0 {
		return &r.Verdicts[ply]
	}
	for i := len(r.asides) - 1; i >= 0; i-- {
		if r.asides[i].question == q {
			return &r.asides[i].verdict
		}
	}
	return &job.Verdict{}
}

// NextPlayed returns the game's own move in the position shown, or NoCell.
func (r *Review) NextPlayed() engine.Cell {
	if r.Varying() || r.Ply == r.Played.Len() {
		return engine.NoCell
	}
	return r.Played.Prefix(r.Ply + 1).State().Last()
}

func (r *Review) ahead() question { return question{r.Shown.Transcript(), r.NextPlayed()} }

func (r *Review) behind() question {
	return question{r.Shown.Prefix(r.Shown.Len() - 1).Transcript(), r.Shown.State().Last()}
}

// Ahead returns the verdict that holds the values of the position shown.
func (r *Review) Ahead() *job.Verdict { return r.verdict(r.ahead()) }

// Behind returns the verdict on the move that led to the position shown.
func (r *Review) Behind() *job.Verdict {
	if r.Shown.Len() == 0 {
		return &job.Verdict{}
	}
	return r.verdict(r.behind())
}

// Judged returns how many moves of the game have their final verdict.
func (r *Review) Judged() (moves int) {
	for i := range r.Verdicts {
		if r.Verdicts[i].Final {
			moves++
		}
	}
	return moves
}

// wanted picks the next thing to judge: what is on screen, then the whole game
// a pass at a time. Each pass runs backwards, so that the search meets
// positions that it already knows.
func (r *Review) wanted() job.Request {
	if !r.Shown.State().Over() && !r.Drill.Active && !r.Ahead().Final {
		if r.Behind().Pass >= r.Ahead().Pass || r.Behind().Final || r.Shown.Len() == 0 {
			return judge(r.Shown, r.NextPlayed(), r.Ahead())
		}
	}
	if r.Shown.Len() > 0 && !r.Behind().Final {
		return judge(r.Shown.Prefix(r.Shown.Len()-1), r.Shown.State().Last(), r.Behind())
	}
	next := -1
	for ply := range r.Verdicts {
		if v := &r.Verdicts[ply]; !v.Final && (next < 0 || v.Pass <= r.Verdicts[next].Pass) {
			next = ply
		}
	}
	if next < 0 {
		return job.Request{}
	}
	return judge(r.Played.Prefix(next), r.Played.Moves()[next], &r.Verdicts[next])
}

func judge(game engine.Game, move engine.Cell, known *job.Verdict) job.Request {
	return job.Request{Kind: job.Judge, Record: job.RecordOf(game), Move: move, Effort: known.Pass + 1}
}

func (s *step) receiveVerdict(request *job.Request, verdict *job.Verdict) {
	r := &s.Review
	q := question{request.Record.Moves, request.Move}
	ply := r.ply(q)
	if ply < 0 {
		r.asides = append(slices.Clip(r.asides[max(0, len(r.asides)-maxAsides):]), aside{q, *verdict})
		return
	}
	r.Verdicts = slices.Clone(r.Verdicts)
	r.Verdicts[ply] = *verdict
	if r.Judged() == len(r.Verdicts) {
		s.whisper("review.done", "")
	}
}

// Tally sums up one player's moves.
type Tally struct{ Moves, Best, Mistakes, Lost int }

// Tallies returns the tally of each player over the moves judged so far.
func (r *Review) Tallies() (tallies [2]Tally) {
	r.EachMove(func(ply int, after engine.State) {
		verdict, tally := &r.Verdicts[ply], &tallies[Mover(after)]
		if verdict.Pass == 0 {
			return
		}
		tally.Moves++
		tally.Lost += verdict.Loss
		if verdict.Loss == 0 {
			tally.Best++
		}
		if verdict.Mistake {
			tally.Mistakes++
		}
	})
	return tallies
}

// EachMove visits the played moves from the last to the first, each with the
// position that it made.
func (r *Review) EachMove(visit func(ply int, after engine.State)) {
	game := r.Played
	for ply := len(r.Verdicts) - 1; ply >= 0; ply-- {
		visit(ply, game.State())
		game, _ = game.Undo() // cannot fail: there is a verdict a move
	}
}
