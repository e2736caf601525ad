package nboard

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

const (
	board8 = "BO[8 ---------------------------O*------*O--------------------------- *]"
	// After these, Black must pass.
	untilPass = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]"
)

func setGame(moves string) string {
	return "set game (;GM[Othello]PC[NBoard]RE[?]TY[8]" + board8 + moves + ";)"
}

// viewer is the other end of the pipes.
type viewer struct {
	tb       testing.TB
	commands io.Writer
	replies  *bufio.Scanner
}

func newViewer(tb testing.TB) *viewer {
	tb.Helper()
	input, commands := io.Pipe()
	replies, output := io.Pipe()
	go func() { output.CloseWithError(Serve(tb.Context(), input, output, 1)) }()
	tb.Cleanup(func() { commands.Close(); replies.Close() })
	return &viewer{tb, commands, bufio.NewScanner(replies)}
}

// ask sends commands, and returns the replies up to the first that matches.
func (v *viewer) ask(last string, commands ...string) (replies []string) {
	v.tb.Helper()
	for _, command := range commands {
		_, err := fmt.Fprintln(v.commands, command)
		require.NoError(v.tb, err)
	}
	for pattern := regexp.MustCompile(last); v.replies.Scan(); {
		if replies = append(replies, v.replies.Text()); pattern.MatchString(v.replies.Text()) {
			return replies
		}
	}
	require.FailNow(v.tb, "no reply matches "+last, replies)
	return nil
}

func (v *viewer) last(last string, commands ...string) string {
	v.tb.Helper()
	replies := v.ask(last, commands...)
	return replies[len(replies)-1]
}

// hints returns the fields of the last iteration's values.
func (v *viewer) hints(commands ...string) (values [][]string) {
	v.tb.Helper()
	var iteration [][]string
	for _, reply := range v.ask(`^status$`, commands...) {
		if strings.HasPrefix(reply, "search ") {
			require.Regexp(v.tb, `^search ([A-H][1-8]|PA)+ -?\d+\.\d\d 0 (\d+(@\d+%)?|100%)$`, reply)
			iteration = append(iteration, strings.Fields(reply))
		} else if strings.HasPrefix(reply, "nodestats ") {
			values, iteration = iteration, nil
		}
	}
	return values
}

func TestAWholeGameIsPlayedAndGoLeavesTheBoardAlone(t *testing.T) {
	v := newViewer(t)
	assert.Equal(t, []string{"set myname Reversi", "set myname Reversi3", "pong 1"}, v.ask("pong", "nboard 2", "set depth 3", "set contempt 0", setGame(""), "ping 1"))
	state, passed := newGame().state, false
	for !state.Over() {
		move := strings.TrimPrefix(v.last("^===|Refused", "go"), "=== ")
		if passed = state.Passed() != engine.Nobody && !passed; passed {
			require.Equal(t, "PA", move)
		} else {
			require.Regexp(t, `^[A-H][1-8]/-?\d+\.\d\d/\d+\.\d\d$`, move)
			cell, err := state.Size().ParseSquare(move[:2])
			require.NoError(t, err)
			state, err = state.Play(cell)
			require.NoError(t, err)
		}
		require.Equal(t, []string{"pong 2"}, v.ask("pong", "move "+move, "ping 2"))
	}
	assert.Equal(t, []string{"status The game is over", "=== PA", "learned"}, v.ask("learned", "hint 3", "go", "learn"))
}

func TestHintsValueTheBestMovesAtTheSetDepth(t *testing.T) {
	v := newViewer(t)
	for depth := 2; depth <= 6; depth += 2 {
		values := v.hints(fmt.Sprint("set depth ", depth), setGame("B[F5//0.5]W[d6/-0.00/1]"), "hint 3")
		require.Len(t, values, 3)
		for _, value := range values {
			assert.Contains(t, "C3 C4 C5 C6 C7", value[1][:2])
			assert.Equal(t, fmt.Sprint(depth), value[4])
		}
	}
	assert.Len(t, v.hints("hint 64"), 5)
}

func TestOnlyAProofIsGivenAs100PercentAndEmptyCellsGoToTheWinner(t *testing.T) {
	values := newViewer(t).hints("set depth 8", "set game (;GM[Othello]TY[8]BO[8 "+strings.Repeat("*", 54)+"O--------- *];)", "hint 1")
	assert.Equal(t, []string{"64.00", "0", "100%"}, values[0][2:])
}

func TestAForcedPassIsAnsweredAndMayBeSentOrLeftOut(t *testing.T) {
	v := newViewer(t)
	assert.Equal(t, "=== PA", v.last("^===", "set depth 2", setGame(untilPass), "go"))
	assert.Regexp(t, `^PA(E3|F6)`, v.hints("hint 5")[0][1])
	assert.Regexp(t, `^=== (E3|F6)`, v.last("^===", "move PA", "go"))
	assert.Regexp(t, `^=== (E3|F6)`, v.last("^===", setGame(untilPass+"B[PA//0.1]"), "go"))
	assert.Equal(t, []string{"pong 1"}, v.ask("pong", setGame(untilPass), "move E3", "ping 1"))
}

func TestABadLineIsAnsweredWithItsCauseAndChangesNothing(t *testing.T) {
	v := newViewer(t)
	before := v.hints("set depth 1", setGame("B[F5]"), "hint 9")
	for command, cause := range map[string]string{
		"move A1": "flips nothing", "move F5": "occupied", "move": "a letter and a digit", "move PA": "may not pass",
		"hint": "takes a number", "hint -1": "takes a number", "set depth x": "takes a number", "set depth 0": "takes a number",
		"set game f5d6": "GGF", setGame("B[A1]"): "flips nothing", "set game (;GM[Othello]B[F5": "cut",
		"move " + strings.Repeat(" ", maxLine) + "D6": "line longer",
	} {
		replies := v.ask("pong", command, "dance 3", "set colour blue", "", "ping 1")
		require.Len(t, replies, 2, cause)
		assert.Regexp(t, "^status Refused: .*"+cause, replies[0])
		assert.Equal(t, before, v.hints("hint 9"), cause)
	}
}

func TestPingStopsASearchThatWouldNotEndAndNothingOfItFollows(t *testing.T) {
	v := newViewer(t)
	v.ask(`^search .* 0 8$`, "set depth 60", setGame("B[F5]W[D6]"), "hint 3", "hint 2")
	v.ask("^pong 4$", "ping 4")
	assert.Equal(t, []string{"learned"}, v.ask("learned", "learn"))
}

func TestCommandsFromAFileAreAllCarriedOut(t *testing.T) {
	var output strings.Builder
	require.NoError(t, Serve(t.Context(), strings.NewReader("set depth 7\r\nhint 1\r\nmove f5\r\nhint 1"), &output, 2))
	assert.GreaterOrEqual(t, strings.Count(output.String(), " 0 7\n"), 2)
	assert.Equal(t, 2, strings.Count(output.String(), "status\n"))
}

func TestGoSharesWhatIsLeftOnTheMoversClock(t *testing.T) {
	g, err := parseGame("(;GM[Othello]TI[1:40//02:00]PB[a]PW[b]" + board8 + "B[F5/0.5/1:10]W[D6//3];)")
	require.NoError(t, err)
	assert.Equal(t, 800*time.Millisecond, g.moveTime(), "30 s for 30 moves, less the reserve")
	require.NoError(t, g.play("C3//29"))
	require.NoError(t, g.play("D3"))
	assert.Less(t, g.moveTime(), 30*time.Millisecond)
}

// The time from a ping to its pong, in a search that is well under way.
func BenchmarkPing(b *testing.B) {
	v, slowest := newViewer(b), time.Duration(0)
	for b.Loop() {
		v.ask(`^search .* 0 2\d$`, "set depth 60", setGame("B[F5]W[D6]B[C3]W[D3]B[C4]"), "hint 3")
		start := time.Now()
		v.ask("^pong", "ping 1")
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
