package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/report"
)

// clubGames are short, so that they are judged in no time.
func clubGames(pairs ...string) string {
	var file strings.Builder
	for i, pair := range pairs {
		black, white, _ := strings.Cut(pair, "/")
		fmt.Fprintf(&file, "[Black %q]\n[White %q]\n[Date \"2024.03.%02d\"]\n1. f5 f6 2. e6 f4 3. g7 *\n\n", black, white, i+1)
	}
	return file.String()
}

var club = clubGames("Zoé Roy/Ann Lee", "Bob Lee/ROY, Zoe", "zoe roy/Bob Lee", "Zozo/Ann Lee")

func reportOn(t *testing.T, flags string) playerReport {
	t.Helper()
	return runForJSON[playerReport](t, "report -json "+flags+" -", club)
}

func TestAReportFindsItsPlayerHoweverTheNameIsSpelt(t *testing.T) {
	for flags, want := range map[string][]int{"": {1, 2, 3}, "-player ZOE": {1, 2, 3}, "-player roy -player zozo": {1, 2, 3, 4}, "-player ann": {1, 4}, "-games 2": {2, 3}} {
		assert.ElementsMatch(t, want, reportOn(t, flags).Overall.Games, flags)
	}
}

func TestAReportNamesTheLikelyPlayersWhenItCannotTell(t *testing.T) {
	for _, c := range []struct{ flags, file, want string }{
		{"", clubGames("Ann/Bob"), "with -player. The likely ones are:\n  \"Ann\", 1 game\n  \"Bob\", 1 game\n"},
		{"-player lee", club, "fits several players: give -player for each that you mean. The likely ones are:\n  \"Ann Lee\", 2 games\n  \"Bob Lee\", 2 games\n"},
		{"-player Royer", club, "no player is named \"Royer\". The likely ones are:\n  \"Zoé Roy\", 3 games\n"},
		{"-player ann -player bob", clubGames("Ann/Bob"), "no game against another player"},
		{"", "f5d6", "\"Black\", 1 game"},
	} {
		got := runLine(t.Context(), "report "+c.flags+" -", c.file)
		assert.Equal(t, exitFailure, got.status)
		assert.Contains(t, got.stderr, c.want)
		assert.Empty(t, got.stdout)
	}
}

func TestAReportWordsItsFiguresAndShowsProgress(t *testing.T) {
	got, figures := runLine(t.Context(), "report -games 2 -", club), reportOn(t, "-games 2")
	assert.Equal(t, "reviewing 2 games of \"Zoé Roy\"\n2 of 2 reviewed\n", got.stderr)
	assert.Contains(t, got.stdout, "\"Zoé Roy\": the latest 2 of 3 games\n\nToo few games to name a weakness")
	require.Positive(t, figures.Overall.Lost.Mean)
	assert.Regexp(t, fmt.Sprintf(`2024-03 +%.1f +too few to tell +%.1f +2 \(worst: #3 #2\)`, figures.Overall.Lost.Mean, figures.Overall.Usual.Mean), got.stdout)
}

func TestAReportCoversTheGoodGamesOfADamagedFile(t *testing.T) {
	got := runLine(t.Context(), "report -", club+"[Black \"Zoé Roy\"]\n1. f5 a1 *\n")
	assert.Equal(t, exitFailure, got.status)
	assert.Contains(t, got.stderr, "1 of 5 games refused")
	assert.Contains(t, got.stdout, "3 games")
}

func TestEveryKindOfMistakeInAReportHasALabel(t *testing.T) {
	for _, kind := range report.Kinds() {
		assert.Contains(t, figureLabels, kind)
	}
}
