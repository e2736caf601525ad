package analysis

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
)

// answers keeps the worker's verdicts on the moves tried in an exercise or a drill. The
// live values take no part, since they depend on what was viewed before.
type answers struct {
	study    *study
	choices  *choices
	verdicts map[job.Request]*job.Verdict
}

func (a *answers) request(move engine.Cell) job.Request {
	return job.Request{Kind: job.Answer, Record: job.PositionRecord(a.study.position()), Move: move, Official: a.choices.official()}
}

// on returns the verdict on a move in the position shown, or nil until that has come.
// The one on NoCell is the solution.
func (a *answers) on(move engine.Cell) *job.Verdict { return a.verdicts[a.request(move)] }

// want asks for a verdict that has not come yet, and calls done, if not nil, when it does.
func (a *answers) want(f *mode.Frame, move engine.Cell, done func()) {
	request := a.request(move)
	if a.verdicts[request] != nil {
		return
	}
	f.Share(answerRank, request, func(reply *job.Reply) {
		if a.verdicts == nil {
			a.verdicts = map[job.Request]*job.Verdict{}
		}
		a.verdicts[request] = &reply.Verdict
		if done != nil {
			done()
		}
	})
}
