package job_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/wasm/internal/job"
)

var record = job.Record{Start: "\x00\x01", Moves: "d3", About: job.About{
	Number: 70000, Names: [2]string{"Zoé\n", "\xff"}, Date: "2024", Scores: [2]int{4, 1}, Disputed: "0-1",
}}

func TestEveryFieldOfARequestCrossesOver(t *testing.T) {
	request := job.Request{
		ID: job.ID{Game: 1, Request: 2}, Kind: job.Judge, Record: record,
		Move: engine.NoCell, Level: 7, Size: engine.Size6, Depth: 12, Effort: 3, Limit: 50, Official: true, Imposed: true, Seed: 1<<31 - 1, Text: "\x00binary",
		Query: job.Query{
			Filter: job.Filter{Player: "p", Colour: "c", FromYear: 1, ToYear: 2, Opening: "o", Words: "w", File: "f", Games: "g"},
			SortBy: "s", Descending: true, First: 3, Limit: 4, Players: 5, Files: "a b", Edits: "e",
		},
	}
	assert.Equal(t, request, job.DecodeRequest(request.Encode()))
}

func TestEveryFieldOfAReplyCrossesOver(t *testing.T) {
	sentences := []job.Sentence{{Key: "k", Blanks: []string{"", "b"}, Cells: []engine.Cell{0, 63}}, {Key: "bare"}}
	reply := job.Reply{
		ID: job.ID{Game: 1, Request: 2}, Failed: true, Move: 5,
		Records: []job.Record{record, {}}, Refusals: sentences, Refused: 9, Text: "t", Width: 37,
		Opened: job.Opened{ID: "i", Games: 2, Added: 1, Official: true, Names: true, NamesUsed: true},
		Found: job.Found{
			Total: 1, Count: 2, Wins: 3, Draws: 4, Losses: 5, Mutual: 12, Missing: "m", Players: []job.Named{{Name: "n", Games: 6}},
			Games: []job.Listed{{ID: "g", Record: record, Outcome: engine.Outcome{Winner: engine.Nobody, Ending: engine.OnBoard}, Side: engine.White}},
			Moves: []job.Played{{Move: 7, Games: 8, Draws: 9, Wins: [2]int{10, 11}}},
		},
		Figures: []job.Figure{{
			Chart: "c", ID: "i", Label: "l", Blank: "b", Lost: 2, Low: 3, High: 4, Usual: 5, Scale: 6, Games: []int{7}, TooFew: true, Weak: true, Topic: "t",
		}},
		Following: []job.Verdict{{Effort: 1}, {Better: 3}},
		Verdict: job.Verdict{
			Effort: 2, Final: true, Tally: job.Tally{Choices: 1, Best: 2, Mistakes: 3, Loss: 6}, Line: []engine.Cell{1}, Reply: 2, Reasons: sentences,
			Player: 1, Depth: 4, Certainty: 73, Imposed: true, Exact: true, Suspected: true, Better: 7, Merit: sentences[0],
			Values: []job.Value{{Move: 1, Discs: -64, Exact: true, Depth: 9, Certainty: 100, Line: []engine.Cell{1, 3}}, {Move: 2, Sound: true}},
		},
	}
	assert.Equal(t, reply, job.DecodeReply(reply.Encode()))
}

func TestARecordKeepsSizeStartAndMoves(t *testing.T) {
	opening, err := engine.Replay(engine.Size6, "c2")
	require.NoError(t, err)
	game, err := engine.GameFrom(opening.State()).PlayTranscript("b2a2")
	require.NoError(t, err)
	record := job.RecordOf(game)
	replayed, err := record.Game()
	require.NoError(t, err)
	assert.Equal(t, game.State().Board(), replayed.State().Board())
	assert.Equal(t, "b2a2", replayed.Transcript())
	_, err = (&job.Record{}).Game()
	assert.Error(t, err)
}
