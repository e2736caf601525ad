package main

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	// Black plays c1 and wipes White out: 36 cells, 33 of them left empty.
	wipeOut6 = "XO" + strings.Repeat("-", 34)
	// Only h8 is empty, and only White can play it.
	whiteEnds8 = strings.Repeat("O", 62) + "X-"
)

func solveJSON(t *testing.T, flags, input string) (moves []string, values []int, got commandResult) {
	got = runLine(t.Context(), "solve -json "+flags+" -", input)
	for line := range strings.Lines(got.stdout) {
		var fields map[string]any
		require.NoError(t, json.Unmarshal([]byte(line), &fields))
		require.Len(t, fields, 4)
		require.Contains(t, fields, "nodes")
		require.Contains(t, fields, "seconds")
		moves, values = append(moves, fields["move"].(string)), append(values, int(fields["value"].(float64)))
	}
	return moves, values, got
}

func TestSolveCountsDiscsUnlessAskedForTheOfficialScore(t *testing.T) {
	for flags, want := range map[string]int{"": 3, "-score discs -threads 2": 3, "-score Official": 36} {
		moves, values, got := solveJSON(t, flags, wipeOut6+" X;\n")
		assert.Equal(t, []string{"c1"}, moves)
		assert.Equal(t, []int{want}, values)
		assert.Zero(t, got.status, got.stderr)
	}
}

func TestSolveValuesAPositionForItsWrittenSide(t *testing.T) {
	over := strings.Repeat("X", 40) + strings.Repeat("O", 24)
	moves, values, got := solveJSON(t, "", whiteEnds8+" O;\n"+whiteEnds8+" X;\n"+over+" O;\n"+over+" X;\n")
	assert.Equal(t, []string{"h8", "pass", "none", "none"}, moves)
	assert.Equal(t, []int{64, -64, -16, 16}, values)
	assert.Zero(t, got.status, got.stderr)
}

func TestSolveNamesAMalformedLineAndSolvesTheOthers(t *testing.T) {
	for bad, cause := range map[string]string{
		whiteEnds8[1:] + " X;":          "found 63 cells",
		whiteEnds8 + "-- X;":            "found 66 cells",
		"XXOO-- X;":                     "found 6 cells",
		strings.Repeat("-", 63) + " X;": "found 63 cells",
		whiteEnds8 + ";":                "the side to move is missing",
		whiteEnds8 + " Z;":              "the side to move is missing or unknown",
		"OO?" + whiteEnds8[3:] + " X;":  `cell 3 is "?"`,
		strings.Repeat("7", 64) + " X;": `cell 1 is "7"`,
		strings.Repeat("X", 2<<20):      "the line is too long",
		"not a position":                `cell 1 is "n"`,
		"f5d6a1":                        "move 3 (a1): illegal move: it flips nothing",
	} {
		_, values, got := solveJSON(t, "", wipeOut6+" X;\n\n"+bad+"\n"+whiteEnds8+" O;\n")
		assert.Equal(t, []int{3, 64}, values, cause)
		assert.Contains(t, got.stderr, "line 3: "+cause)
		assert.Equal(t, exitFailure, got.status, cause)
	}
	assert.Contains(t, runLine(t.Context(), "solve -", "XXOO-- X;").stderr, "line 1: found 6 cells")
	assert.Contains(t, runLine(t.Context(), "solve -", "Only a title").stderr, "no position found")
}

func TestSolveReadsFilesAsPeopleSaveThem(t *testing.T) {
	clean := wipeOut6 + " X;\n" + whiteEnds8 + " O;\n"
	for _, input := range []string{
		"\ufeffMy endings\n----------\n\n" + clean + "% the end\n,,\n",
		strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, "\n", "\r"),
		strings.NewReplacer("X", "b", "O", "w", "-", ".", " ", "\t", ";", "").Replace(clean),
		"\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
	} {
		_, values, got := solveJSON(t, "", input)
		assert.Equal(t, []int{3, 64}, values, input)
		assert.Zero(t, got.status, got.stderr)
	}
}

func TestSolveRefusesAPositionTooFarFromTheEnd(t *testing.T) {
	_, values, got := solveJSON(t, "", "f5d6c3\n"+whiteEnds8+" O;\n")
	assert.Equal(t, []int{64}, values)
	assert.Contains(t, got.stderr, "line 1: 57 empty cells are too many")
	assert.Equal(t, exitFailure, got.status)
}

func TestSolvePrintsThePerfectLine(t *testing.T) {
	got := runLine(t.Context(), "solve -", whiteEnds8+" X\n")
	assert.Regexp(t, `^line 1: X pass -64 +\d+ nodes +\d\.\d{3} s  pass h8\n$`, got.stdout)
	assert.Empty(t, got.stderr)
}

func TestSolvePerftAndBookExplainWrongArguments(t *testing.T) {
	for line, want := range map[string]string{
		"solve -score wld -": "discs or official",
		"solve -threads 0 -": "from 1 to 256",
		"solve -memory 0 -":  "-memory takes",
		"perft -size 7":      "8 × 8 or 6 × 6",
		"perft 0":            "from 1 to 20",
		"perft ten":          "from 1 to 20",
		"perft 5 -size 6":    "after the flags",
		"book -side third":   "first, second or both",
		"book -make":         "needs the name of a FILE",
		"book one.bin other": "at most one FILE",
	} {
		got := runLine(t.Context(), line, "")
		assert.Equal(t, exitUsage, got.status, line)
		assert.Contains(t, got.stderr, want)
	}
}

func TestSolvePerftAndBookCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, line := range []string{"solve -max-empties 60 -", "perft 20", "book"} {
		assert.Equal(t, exitInterrupted, runLine(ctx, line, "f5").status, line)
	}
}
