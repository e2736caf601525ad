package analysis

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
)

// The ranks of the searches, the most urgent first.
const (
	answerRank = iota + 1
	onScreenRank
	briefRank
	gameRank
	// briefCheckRank is for a position of which a verdict already gives the values.
	briefCheckRank
	deepRank
)

// want asks for a first look at all moves, then for each move a step deeper,
// until all are proven. So the workers share the moves as they come free, and a
// change of position loses no step that was finished. The brief steps run at rankIfBrief.
func (f *findings) want(frame *mode.Frame, inQuestion engine.Cell, rankIfBrief int) {
	if f.position.Over() {
		return
	}
	empties := f.position.Empties()
	want := func(rank int, move engine.Cell, reach int) {
		request := job.Request{Kind: job.Analyse, Record: f.record, Move: move, Depth: reach, Official: f.official}
		frame.Share(rank, request, func(reply *job.Reply) {
			if f.take(reply.Verdict.Values); move == engine.NoCell {
				f.book = reply.Book
			}
		})
	}
	if len(f.values) == 0 {
		want(onScreenRank, engine.NoCell, job.Deeper(0, empties))
		return
	}
	for _, value := range byUrgency(f.values, inQuestion, empties) {
		if next := job.Deeper(value.Reach(), empties); job.Brief(next, empties) {
			want(rankIfBrief, value.Move, next)
		} else {
			want(deepRank, value.Move, next)
		}
	}
}

// wantVerdict asks for the verdict that the live values give on a move.
func (f *findings) wantVerdict(frame *mode.Frame, move engine.Cell, done func(*job.Verdict)) {
	values := f.values
	request := job.RejudgeWith(f.record, move, values)
	request.Official = f.official
	frame.Want(request, "worker.failed", func(reply *job.Reply) {
		// A loss is proven only once no other move can turn out better.
		reply.Verdict.Exact = reply.Verdict.Exact && proven(values)
		done(&reply.Verdict)
	})
}

// byUrgency orders the moves that are not proven: the least searched first, but with
// a poor move up to two steps behind the best and the one in question. Proofs cost
// the most, so they wait until the forecasts have put the moves in order.
func byUrgency(values []job.Value, inQuestion engine.Cell, empties int) (ordered []*job.Value) {
	var steps []int
	for i := range values {
		value := &values[i]
		if value.Exact || value.Mirrored {
			continue
		}
		n := min(2, (values[0].Discs-value.Discs+3)/6)
		if value.Move == inQuestion {
			n = 0
		}
		for reach := 0; reach < value.Reach(); reach = job.Deeper(reach, empties) {
			n++
		}
		if job.Deeper(value.Reach(), empties) == empties+job.Proven {
			n += 2
		}
		at := len(ordered)
		for ordered, steps = append(ordered, nil), append(steps, 0); at > 0 && steps[at-1] > n; at-- {
			ordered[at], steps[at] = ordered[at-1], steps[at-1]
		}
		ordered[at], steps[at] = value, n
	}
	return ordered
}
