package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// In Latin-1, as the federations' files often are.
const oneRound = "%_% 1, PLAYER, \xc9t\xe9, FRA, 1, 33\r\n%_% 2, PLAYER, Two, FRA, 0, 31\r\n%_% 3, PLAYER, Three, FRA, 1, 40\r\n" +
	"%Round: 1\r\n1 (33)>(31) 2 B\r\n"

func TestStandingsArePrintedAsATableOrAsJSON(t *testing.T) {
	assert.Equal(t, commandResult{stdout: `Place  Number  Name          Points  Quotient  Discs
1      3       PLAYER Three  1       38        40
2      1       PLAYER Été    1       33        33
3      2       PLAYER Two    0       37        31
`}, runLine(t.Context(), "standings -", oneRound))
	assert.Contains(t, runLine(t.Context(), "standings -tiebreak Discs -json -", oneRound).stdout,
		"\n"+`{"id":1,"name":"PLAYER Été","points":1,"discs":33,"quotient":33}`+"\n")
}

func TestPairTakesTheNextRoundOrAnEarlierOne(t *testing.T) {
	assert.Equal(t, commandResult{stdout: `{"black":3,"white":1}` + "\n" + `{"bye":2}` + "\n"}, runLine(t.Context(), "pair -json -", oneRound))
	assert.Regexp(t, `Board +Black +White\n1 +3 PLAYER Three +1 PLAYER Été\nBye +2 PLAYER Two\n`, runLine(t.Context(), "pair -round 2 -", oneRound).stdout)

	withoutThree := runLine(t.Context(), "pair -round 1 -json -", strings.Replace(oneRound, "1, 40", "0, 0", 1))
	assert.Regexp(t, `^{"black":[12],"white":[12]}\n$`, withoutThree.stdout)
	assert.Equal(t, "3 PLAYER Three is absent, and is not paired.\n", withoutThree.stderr)
}

func TestWhatATournamentsFileLeavesOutIsSaid(t *testing.T) {
	assert.Contains(t, runLine(t.Context(), "standings -", "1 > 2").stderr, "without a score")
	assert.Contains(t, runLine(t.Context(), "pair -", "1 > 2").stderr, "even colours")
}

func TestABadTournamentPrintsItsCauseAndNoResult(t *testing.T) {
	for want, c := range map[string][2]string{
		"allows rounds 1 to 2":            {"pair -round 3 -", oneRound},
		"cannot pair round 0":             {"pair -round 0 -", oneRound},
		"takes brightwell or discs":       {"standings -tiebreak age -", oneRound},
		"line 5: the scores add up to 65": {"standings -", strings.Replace(oneRound, "(33)", "(34)", 1)},
		"over 4 MB":                       {"pair -", strings.Repeat(" ", 4<<20+1)},
	} {
		got := runLine(t.Context(), c[0], c[1])
		assert.NotZero(t, got.status, want)
		assert.Empty(t, got.stdout)
		assert.Contains(t, got.stderr, want)
	}
}
