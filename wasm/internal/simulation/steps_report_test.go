package simulation

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

func gameJudged(id string) thing { return thing{progress, "the judgement " + id} }

// gamesJudged shows that the runs reach what they are meant to test.
var gamesJudged int

// report lets the report on "My games" judge so many of them. It answers for the worker,
// since only the keeping is of interest here.
func (t *tab) report(count string) {
	w := t.device.world
	if !t.toOwnBoard() || !t.press("Report") {
		return
	}
	for range ui.Number(count) {
		w.settleWhole()
		if !slices.ContainsFunc(t.Requests(), func(r job.Request) bool { return r.Kind == job.JudgeGame }) {
			break
		}
		request := t.TakeRequest()
		for request.Kind != job.JudgeGame {
			request = t.TakeRequest()
		}
		judged := gameJudged(keep.JudgementID(request.Record.Start, request.Record.Moves, request.Record.Imposed, request.Official))
		if t.fateOf(judged) == owned && !t.Waiting() && !t.CutOff() {
			fail("a game is searched twice", "%s asks again for %s", t.name, request.Record.Moves)
		}
		t.Send(ui.WorkerReplied{Message: job.Reply{ID: request.ID, Text: strings.Repeat("1.", len(request.Record.Moves)/square)}.Encode()})
		t.does(judged, owned)
		gamesJudged++
	}
	t.dismiss()
	for len(t.Requests()) > 0 && t.Requests()[0].Kind == job.Report {
		t.TakeRequest()
	}
}

// TestReportSeeds puts games against the computer, and reports on them, among the steps of other runs.
func TestReportSeeds(t *testing.T) {
	const reportEvery = 5
	runs := *seeds / 15
	for seed := *firstSeed; seed < *firstSeed+runs; seed++ {
		var steps []string
		for i, step := range generate(seed) {
			who, _, _ := strings.Cut(step, " ")
			if steps = append(steps, step); i%(2*reportEvery) == 0 {
				steps = append(steps, who+" new-game computer", who+" finish one-way")
			} else if i%reportEvery == 2 {
				steps = append(steps, who+" report "+either(i%2 == 0, "1", "9"))
			}
		}
		if found := run(steps, nil); found != nil {
			steps, found = shrink(steps, found)
			t.Fatalf("seed %d: %s\n-steps '%s'", seed, found, strings.Join(steps, "; "))
		}
	}
	assert.GreaterOrEqual(t, gamesJudged, int(runs)/2)
	t.Logf("%d games judged", gamesJudged)
}
