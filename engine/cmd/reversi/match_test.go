package main

import (
	"bufio"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

var asProgram = flag.String("as-program", "", "act as a GTP program, for the tests of match")

// TestAsAProgram is the other process in those tests: either the real command,
// or one that gives a fixed answer to genmove.
func TestAsAProgram(t *testing.T) {
	switch *asProgram {
	case "":
		t.Skip("runs only as a child of the tests of match")
	case "gtp":
		fmt.Println("A banner")
		os.Exit(run(t.Context(), []string{"gtp", "-level", "5"}, console{os.Stdin, os.Stdout, os.Stderr}))
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch {
		case strings.HasSuffix(lines.Text(), "pass"):
			fmt.Print("? syntax error\r\n\r\n")
		case !strings.HasPrefix(lines.Text(), "genmove"):
			fmt.Print("=\r\n\r\n")
		case *asProgram == "exit":
			return
		case *asProgram != "silent":
			fmt.Print(*asProgram, "\n\n")
		}
	}
}

func programThat(behaves string) string {
	return fmt.Sprintf(`"%s"  -test.run=^TestAsAProgram$ "-as-program=%s"`, os.Args[0], behaves)
}

func runMatch(t *testing.T, flags, first, second string) commandResult {
	var stdout, stderr strings.Builder
	status := run(t.Context(), append(strings.Fields("match -time 1h "+flags), first, second), console{nil, &stdout, &stderr})
	return commandResult{stdout.String(), stderr.String(), status}
}

func matchGames(output string) (games [][]string) {
	for line := range strings.Lines(output) {
		if line[0] != '#' {
			games = append(games, strings.Fields(line))
		}
	}
	return games
}

func matchFile(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestAMatchPlaysEachOpeningWithBothColoursAndCountsRightly(t *testing.T) {
	got := runMatch(t, "-games 4 -openings "+matchFile(t, "My openings\r\nF5 D6 C3\r\n\r\nd3c3b3b2f5a3a1c1\r\n"), programThat("gtp"), "random")
	require.Zero(t, got.status, got.stderr)
	var openings []string
	var total tally
	for i, fields := range matchGames(got.stdout) {
		game, err := engine.Replay(engine.Size8, fields[3])
		require.NoError(t, err)
		require.True(t, game.State().Over())
		ours, theirs := game.State().Scores()[i%2], game.State().Scores()[1-i%2]
		assert.Equal(t, fmt.Sprintf("%d-%d", ours, theirs), fields[2])
		total.add(outcome{points: float64(1+max(-1, min(1, ours-theirs))) / 2, ours: ours, theirs: theirs})
		openings = append(openings, fields[3][:6])
	}
	assert.ElementsMatch(t, []string{"f5d6c3", "f5d6c3", "d3c3b3", "d3c3b3"}, openings)
	assert.Equal(t, openings[0], openings[1])
	assert.Contains(t, got.stdout, total.String())
	assert.Contains(t, got.stdout, "of processor time")
}

func TestOpeningsAreReadOnTheSmallBoardToo(t *testing.T) {
	got := runMatch(t, "-size 6 -games 2 -openings "+matchFile(t, "c2b4c5\n"), "1", "random")
	require.Zero(t, got.status, got.stderr)
	assert.Regexp(t, "^c2b4c5", matchGames(got.stdout)[1][3])
}

func TestTheIntervalIsWilsons(t *testing.T) {
	assert.Equal(t, "80 won, 2 drawn, 18 lost: 81.0% (95% interval 72.2 to 87.5), +2.5 discs a game", (&tally{80, 2, 18, 250}).String())
	assert.Contains(t, (&tally{wins: 10}).String(), "100.0% (95% interval 72.2 to 100.0)")
}

func TestAResumedMatchEqualsOnePlayedAtOnce(t *testing.T) {
	whole, log := runMatch(t, "-size 6 -games 6", "2", "random"), matchFile(t, "")
	runMatch(t, "-size 6 -games 2 -log "+log, "2", "random")
	rest := runMatch(t, "-size 6 -games 6 -log "+log, "2", "random")
	kept, err := os.ReadFile(log)
	require.NoError(t, err)
	assert.Equal(t, matchGames(whole.stdout), matchGames(string(kept)))
	assert.Len(t, matchGames(rest.stdout), 4)
	assert.Contains(t, rest.stdout, whole.stdout[strings.LastIndex(whole.stdout, "#"):])

	assert.Contains(t, runMatch(t, "-size 6 -log "+log, "3", "random").stderr, "is not the log of this match")
	cut := matchFile(t, string(kept[:len(kept)-9]))
	assert.Contains(t, runMatch(t, "-size 6 -log "+cut, "2", "random").stderr, "line 7")
	after, err := os.ReadFile(log)
	require.NoError(t, err)
	assert.Equal(t, kept, after)
}

func TestAProgramMayResignAndMayRefuseToHearOfPasses(t *testing.T) {
	got := runMatch(t, "-games 2 -openings "+matchFile(t, "d3c3b3b2f5a3a1c1"), "1", programThat("= resign"))
	assert.Zero(t, got.status, got.stderr)
	assert.Contains(t, got.stdout, "2 won, 0 drawn, 0 lost")
}

func TestAFaultyProgramStopsTheMatchWithTheCause(t *testing.T) {
	for behaviour, want := range map[string]string{
		"= a1": "played a1: the move flips nothing", "= pass": "where it had a move",
		"? no": `refused "genmove black": "no"`, "exit": "stopped speaking GTP",
	} {
		got := runMatch(t, "", programThat(behaviour), "random")
		assert.Equal(t, exitFailure, got.status)
		assert.Contains(t, got.stderr, want)
	}
	assert.Contains(t, runMatch(t, "-timeout 200ms", programThat("silent"), "random").stderr, "gave no reply")
}

func TestAMatchRefusesBadInputWithTheCause(t *testing.T) {
	for _, bad := range []struct{ flags, player, want string }{
		{"-games 3", "1", "even number"}, {"-size 7", "1", "8 × 8 or 6 × 6"}, {"-timeout 0", "1", "-timeout"},
		{"1", "1", "name two players"}, {"", "11", "from 1 to 10"}, {"", "", "cannot read the player"},
		{"", filepath.Join(t.TempDir(), "absent"), "does not start"},
		{"-openings " + matchFile(t, "f5d6\nf5a1\n"), "1", "line 2: illegal move"},
		{"-openings " + matchFile(t, "e6f4e3f6g5d6e7f5c5"), "1", "line 1: this is not an unfinished game"},
		{"-openings " + matchFile(t, ""), "1", "holds no opening"},
	} {
		got := runMatch(t, bad.flags, "random", bad.player)
		assert.NotZero(t, got.status, bad.flags)
		assert.Contains(t, got.stderr, bad.want)
		assert.Empty(t, got.stdout)
	}
}

func TestAMatchCanLeaveTheBookOut(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("opening", []byte("f5d6\n"), 0o600))
	games := func(flags string) (title, rest string) {
		got := runLine(t.Context(), "match -games 2 -time 1m -openings opening "+flags+" 9 4", "")
		require.Zero(t, got.status, got.stderr)
		title, rest, _ = strings.Cut(got.stdout, "\n")
		rest, _, _ = strings.Cut(rest, "#")
		return title, rest
	}
	_, with := games("")
	title, without := games("-no-book")
	assert.Contains(t, title, "no book")
	assert.NotEqual(t, with, without)
}
