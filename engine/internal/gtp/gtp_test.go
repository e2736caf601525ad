package gtp

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

// untilBlackPasses is d3c3b3b2f5a3a1c1.
const untilBlackPasses = "play b d3\nplay w c3\nplay b b3\nplay w b2\nplay b f5\nplay w a3\nplay b a1\nplay w c1\n"

// repliesAt returns the replies to commands, once those of setUp have succeeded.
func repliesAt(t *testing.T, level ai.Level, setUp string, commands ...string) []string {
	t.Helper()
	var output strings.Builder
	require.NoError(t, Serve(t.Context(), strings.NewReader(setUp+strings.Join(commands, "\n")), &output, Options{Level: level, Time: 5 * time.Millisecond, Knowledge: knowledge.For}))
	replies, found := strings.CutPrefix(output.String(), strings.Repeat("= \n\n", strings.Count(setUp, "\n")))
	require.True(t, found, output.String())
	return strings.Split(strings.TrimSuffix(replies, "\n\n"), "\n\n")
}

func TestGTPKeepsIdsAndForgivesCaseCommentsAndLineEnds(t *testing.T) {
	assert.Equal(t, []string{"=7 2", "= ", "=8 true", "= false", "?9 unknown command", "= "}, repliesAt(t, ai.MaxLevel, "",
		"\uFEFF7 protocol_version\r", "", "# a comment", "  PLAY\tBlack  F5 # another", "8 known_command undo",
		"known_command dance", "9 dance", "quit", "name"))
}

func TestGTPAnswersEveryCommandThatItLists(t *testing.T) {
	examples := map[string]string{
		"known_command": "name", "set_game": "Othello", "boardsize": "6", "komi": "0.0", "play": "b f5",
		"genmove": "b", "reg_genmove": "b", "time_settings": "60 0 0", "time_left": "w 30 0",
	}
	listed := strings.Fields(repliesAt(t, ai.MaxLevel, "", "list_commands")[0])[1:]
	require.Len(t, listed, len(arguments))
	for _, name := range listed {
		assert.Regexp(t, `^(=|\? cannot (undo|score))`, repliesAt(t, ai.MaxLevel, "", name+" "+examples[name])[0], name)
	}
}

func TestABadGTPCommandIsRefusedAndChangesNothing(t *testing.T) {
	for command, want := range map[string]string{
		"play w f5": "illegal move: the cell is occupied", "play w a1": "illegal move: the move flips nothing",
		"play w j9": "illegal move: the cell is off", "play b d6": "illegal move: it is white's turn",
		"play w pass": "illegal move", "play b pass": "illegal move", "genmove b": "illegal move: it is white's turn",
		"play w": "syntax error", "play red d6": "syntax error", "play w d66": "syntax error", "clear_board now": "syntax error",
		"boardsize 19": "unacceptable size", "boardsize x": "syntax error", "komi nan": "syntax error",
		"time_left w -1 0": "syntax error", "time_settings 99999999999 0 0": "syntax error",
		"set_game Go": "unsupported game", "final_score": "cannot score", "dance": "unknown command",
		"clear_board" + strings.Repeat(" ", 3*MaxLine) + "quit": "line longer",
	} {
		replies := repliesAt(t, ai.MaxLevel, "play b f5\n", "showboard", command, "showboard", "undo", "undo")
		assert.Regexp(t, `^\? `+want, replies[1], "%.20s", command)
		assert.Equal(t, []string{replies[0], "= ", "? cannot undo"}, replies[2:], "%.20s", command)
	}
}

func TestGTPTakesAForcedPassSpokenOrLeftOut(t *testing.T) {
	silent := repliesAt(t, ai.MaxLevel, untilBlackPasses+"play w e3\n", "showboard")
	assert.Equal(t, silent, repliesAt(t, ai.MaxLevel, untilBlackPasses+"play b PASS\nplay w e3\n", "showboard"))

	replies := repliesAt(t, ai.MaxLevel, untilBlackPasses, "showboard", "play b pass", "undo", "showboard")
	assert.Equal(t, replies[0], replies[3], "undo takes back the pass alone")
}

func TestOverGTPASideWithoutAMovePlacesNothingAtAnyLevel(t *testing.T) {
	for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
		replies := repliesAt(t, level, untilBlackPasses, "showboard", "genmove black", "showboard", "genmove white")
		assert.Equal(t, []string{"= pass", replies[0]}, replies[1:3])
		assert.Regexp(t, `^= (E3|F6)$`, replies[3])
	}
}

func TestGTPShowsTheSmallBoardAndSuggestsWithoutPlaying(t *testing.T) {
	replies := repliesAt(t, ai.MaxLevel, "boardsize 6\nplay b c2\n", "reg_genmove w", "showboard")
	assert.Regexp(t, `^= (B2|D2|B4)$`, replies[0])
	assert.Equal(t, "= white to move\n  a b c d e f\n1 . . . . . .\n2 . . X . . .\n3 . . X X . .\n4 . . X O . .\n5 . . . . . .\n6 . . . . . .", replies[1])
}

func TestTheFinalScoreGivesEmptyCellsToTheWinner(t *testing.T) {
	wipeOut := "play b e6\nplay w f4\nplay b e3\nplay w f6\nplay b g5\nplay w d6\nplay b e7\nplay w f5\nplay b c5\n"
	assert.Equal(t, []string{"= pass", "= pass", "= B+64", "= ", "= W+0.5"},
		repliesAt(t, ai.MaxLevel, wipeOut, "genmove w", "genmove b", "final_score", "komi 64.5", "final_score"))
}

func TestAGTPClockIsSharedAmongTheMovesLeft(t *testing.T) {
	share := func(limit time.Duration, commands ...string) time.Duration {
		var g session
		for _, command := range commands {
			_, err := g.answer(t.Context(), strings.Fields(command))
			require.NoError(t, err)
		}
		return g.clocks[0].share(limit, 38)
	}
	assert.Equal(t, 4*time.Second, share(0, "time_settings 100 0 0"))
	assert.Equal(t, time.Second, share(time.Second, "time_settings 100 0 0"))
	assert.Equal(t, 800*time.Millisecond, share(0, "time_settings 0 5 5"))
	assert.Equal(t, 400*time.Millisecond, share(0, "time_settings 100 0 0", "time_left b 10 0"))
	assert.Equal(t, time.Millisecond, share(0, "time_left b 0 0"))
	assert.Zero(t, share(0, "time_settings 0 1 0"))
}
