package keep

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// The generators draw from few values, so that copies often tie or nearly do.

func one[T any](t *rapid.T, values ...T) T { return rapid.SampledFrom(values).Draw(t, "") }

func few(t *rapid.T) int { return one(t, 0, 1, 2) }

func anyText(t *rapid.T) string {
	return one(t, "", "Ann", "Bo ", "%26", "a&&b=c", "\t\r\n", "Zoé <b>", "x@1/2")
}

func anyTime(t *rapid.T) ui.Duration { return ui.Duration(few(t)) * ui.Day }

func anyLine(t *rapid.T) Line {
	l := Line{
		Moves: one(t, "f5", "f5d6", "f5d6c3", "f5d6c4", "f5f6", "f5f6e6"), Finished: one(t, false, true), Attempt: few(t),
		Players: news.Players{Names: [2]string{anyText(t), ""}, Roles: [2]news.Role{one(t, news.You, news.Opponent), ""}},
		Mode:    "local", At: anyTime(t), Order: few(t), Imported: one(t, false, true), Left: [2]ui.Duration{anyTime(t), 0},
	}
	if l.Finished {
		l.Forfeit = one(t, engine.Outcome{}, engine.Outcome{Winner: engine.White, Ending: engine.Resignation}, engine.Outcome{Ending: engine.OutOfTime})
	}
	return l
}

func anyGame(t *rapid.T) (g Game) {
	for range 1 + few(t) {
		g = g.Merge(Game{[]Line{anyLine(t)}})
	}
	return g
}

func anyFacts(t *rapid.T) Facts {
	return Facts{Title: {anyText(t), few(t)}, Result: {anyText(t), few(t)}}
}

func anySnapshot(t *rapid.T) protocol.Snapshot {
	if revision := int64(few(t)); revision > 0 {
		return protocol.Snapshot{
			Revision: revision, Code: "ABCDEFGH2345", Claim: 1, Game: 1, Size: engine.Size8, Opponent: protocol.Present, Moves: one(t, "", "f5", "d3"),
		}
	}
	return protocol.Snapshot{}
}

func anyPromise(t *rapid.T) Promise {
	command := protocol.Command{Verb: protocol.Move, ID: 1, Revision: int64(few(t)), Square: one(t, "f5", "d3")}
	return Promise{Command: command, Game: 1, Opponent: anyText(t), Failure: one(t, "", protocol.Stale, protocol.Moved)}
}

func anySchedule(t *rapid.T) Schedule { return Schedule{few(t), few(t), few(t), anyTime(t)} }

func anyMiss(t *rapid.T) Miss { return Miss{anySchedule(t), anyText(t)} }

// checkLaws returns the name of the kind that it has checked.
func checkLaws[T Value[T]](t *testing.T, c Collection[T], draw func(*rapid.T) T) string {
	t.Run(c.kind.name, rapid.MakeCheck(func(t *rapid.T) {
		a, b, third := draw(t), draw(t), draw(t)
		assert.Equal(t, a.Merge(b).fields(), b.Merge(a).fields(), "commutative")
		assert.Equal(t, a.Merge(b).Merge(third).fields(), a.Merge(b.Merge(third)).fields(), "associative")
		assert.Equal(t, a.fields(), a.Merge(a).fields(), "idempotent")
		assert.Equal(t, a.fields(), c.decode(a.fields()).fields(), "read as written")
		if _, isGame := any(a).(Game); !isGame { // whose lines are in no order
			assert.True(t, reflect.DeepEqual(a, c.decode(a.fields())), "written whole")
		}
	}))
	return c.kind.name
}

func TestEveryKindMergesInAnyOrderAndTwiceAsOnce(t *testing.T) {
	s := New(&ui.Context{}, nil)
	checked := []string{
		checkLaws(t, s.Games.Collection, anyGame),
		checkLaws(t, s.Seats, func(t *rapid.T) Seat {
			return Seat{Hold(few(t)), one(t, false, true), anyText(t), few(t), one(t, false, true)}
		}),
		checkLaws(t, s.Rooms, func(t *rapid.T) Room {
			return Room{anySnapshot(t), anySnapshot(t), anyText(t), few(t), Missing(few(t))}
		}),
		checkLaws(t, s.Promises, anyPromise),
		checkLaws(t, s.Passes, func(t *rapid.T) Pass { return Pass{Hold(few(t)), one(t, false, true), one(t, false, true), few(t)} }),
		checkLaws(t, s.EventNotes, func(t *rapid.T) EventNote {
			return EventNote{few(t), anyText(t), anyText(t), one(t, false, true), one(t, false, true), anyText(t), Missing(few(t))}
		}),
		checkLaws(t, s.Errands, anyPromise),
		checkLaws(t, s.Worksheets, func(t *rapid.T) Worksheet {
			tasks := []protocol.Task{{ID: 1, Kind: protocol.ExerciseTask, Reference: "f5&count=tournament", Title: "Zoé, 100%"}}
			return Worksheet{few(t), few(t), one(t, nil, tasks), one(t, nil, []protocol.Work{{Player: 1, Task: 1, Mark: protocol.Solved}})}
		}),
		checkLaws(t, s.FirstTries, func(t *rapid.T) FirstTry { return FirstTry{one(t, false, true)} }),
		checkLaws(t, s.UnsentMarks, func(t *rapid.T) UnsentMark {
			return UnsentMark{protocol.Mark(few(t)), anyText(t), anyText(t), few(t), few(t), few(t), Missing(few(t))}
		}),
		checkLaws(t, s.Choices.Collection, func(t *rapid.T) Choice { return Choice{anyText(t), few(t)} }),
		checkLaws(t, s.Alerts, func(t *rapid.T) Alert { return Alert{one(t, false, true), anyText(t), one(t, false, true)} }),
		checkLaws(t, s.StartLinks, func(*rapid.T) StartLink { return StartLink{} }),
		checkLaws(t, s.Lessons, func(t *rapid.T) Lesson { return Lesson{anyTime(t)} }),
		checkLaws(t, s.Puzzles, func(t *rapid.T) Puzzle { return Puzzle{one(t, false, true)} }),
		checkLaws(t, s.Homework, func(t *rapid.T) Homework { return Homework{one(t, "", "0", "1", "01", "10", "110")} }),
		checkLaws(t, s.Levels, func(t *rapid.T) Level { return Level{few(t)} }),
		checkLaws(t, s.Mistakes, func(t *rapid.T) Mistake {
			return Mistake{Played: "f5", Blanks: anyText(t), Schedule: anySchedule(t)}
		}),
		checkLaws(t, s.Studies, func(t *rapid.T) Study {
			return Study{anyFacts(t), one(t, []string{"f5"}, []string{"f5", "f5d6(f6)"}, []string{"d3"})}
		}),
		checkLaws(t, s.Files, func(t *rapid.T) LibraryFile { return LibraryFile{anyText(t), few(t), few(t)} }),
		checkLaws(t, s.Volumes, func(t *rapid.T) Volume { return one[Volume](t, "1.a.b", "1.a.c") }),
		checkLaws(t, s.Edits, anyFacts),
		checkLaws(t, s.MissedCounts.Collection, anyMiss),
		checkLaws(t, s.MissedLines.Collection, anyMiss),
		checkLaws(t, s.Judgements, func(t *rapid.T) Judgement { return one[Judgement](t, "..", ".2.", ".12gives-corner.") }),
		checkLaws(t, s.damaged, func(t *rapid.T) damagedRow { return damagedRow{anyText(t), anyText(t)} }),
	}
	var kinds []string
	for _, k := range s.entries.kinds {
		kinds = append(kinds, k.name)
	}
	assert.ElementsMatch(t, kinds, checked, "a new kind needs a generator here")
}

func TestMergingKeepsEveryLineOrALongerOneWhateverTheClocksSay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyGame(t), anyGame(t)
		listed := a.Merge(b).Listed()
		for _, line := range append(a.Lines, b.Lines...) {
			copies := 0
			for i := range listed {
				if line.Begins(&listed[i]) {
					copies++
				}
			}
			require.Positive(t, copies, "%+v is gone", line)
		}
		for i := range listed {
			for j := range i {
				require.False(t, listed[i].Begins(&listed[j]) || listed[j].Begins(&listed[i]), "a game is listed twice")
			}
		}
	})
}

func TestMergingUndoesNoProgress(t *testing.T) {
	assert.Equal(t, Homework{"111"}, Homework{"111"}.Merge(Homework{"0"}))
	assert.Equal(t, Homework{"110"}, Homework{"10"}.Merge(Homework{"010"}))
	assert.Equal(t, Puzzle{true}, Puzzle{true}.Merge(Puzzle{}))
	assert.Equal(t, Level{9}, Level{9}.Merge(Level{2}))
	practised := Mistake{Schedule: Schedule{Attempts: 2, Streak: 2, At: ui.Day}}
	assert.Equal(t, practised, practised.Merge(Mistake{Schedule: Schedule{At: 900 * ui.Day}}), "a later clock counts for nothing")
}
