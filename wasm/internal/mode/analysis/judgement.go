package analysis

import (
	"strings"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
)

// judgement gathers what a report needs of the game, so that it is not searched again. A review
// goes through the report's effort on its way, so the figures are the same whichever did the work.
type judgement struct {
	id string
	// moves has the part of each move, and missing counts those that have yet to come.
	moves   []string
	missing int
}

func newJudgement(game *job.Record, imposed int, official bool) judgement {
	length := len(game.Moves) / len("a1")
	return judgement{keep.JudgementID(game.Start, game.Moves, imposed, official), make([]string, length), length}
}

// want reads any copy that is stored, or each review of the game would add another.
func (j *judgement) want(store *keep.Store) {
	if j.missing > 0 {
		store.Want(store.Judgements.ArchiveOf(j.id))
	}
}

func (j *judgement) note(store *keep.Store, ply int, verdict *job.Verdict) {
	if verdict.ForReport == "" || j.moves[ply] != "" {
		return
	}
	j.moves[ply] = verdict.ForReport
	if j.missing--; j.missing == 0 {
		store.Judgements.Add(j.id, keep.Judgement(strings.Join(j.moves, "")))
	}
}
