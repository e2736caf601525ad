package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/tournament"
)

const clubNight = `%%Tournament: Club night
%%Date: 01/06/2026

%        ID, NAME, Firstname, COUNTRY, score, disc-count
%_%       1, PLAYER, Été, FRA, 1.5, 82
%_%       2, PLAYER, Two, FRA, 1, 54
%_%      +3, PLAYER, Three, BEL, 1.5, 72, 1500

%Round: 1
     1 (50)>(14)      2  B

%Round: 2
     3 (32)=(32)      1  B

%%Added results
     1 (30)<(34)      3  B
`

func TestAFileGivesItsPlayersRoundsByesAndFinals(t *testing.T) {
	assert.Equal(t, tournament.Tournament{
		Name: "Club night", Date: "01/06/2026", Size: engine.Size8,
		Players: []tournament.Player{
			{ID: 1, FamilyName: "PLAYER", FirstName: "Été", Country: "FRA"},
			{ID: 2, FamilyName: "PLAYER", FirstName: "Two", Country: "FRA"},
			{ID: 3, FamilyName: "PLAYER", FirstName: "Three", Country: "BEL"},
		},
		Rounds: []tournament.Round{
			{Games: []tournament.Game{{Black: 1, White: 2, Outcome: tournament.BlackWon, BlackDiscs: 50, WhiteDiscs: 14}}, Byes: []int{3}},
			{Games: []tournament.Game{{Black: 3, White: 1, Outcome: tournament.Drawn, BlackDiscs: 32, WhiteDiscs: 32}}, Byes: []int{2}},
		},
		Finals: []tournament.Game{{Black: 1, White: 3, Outcome: tournament.WhiteWon, BlackDiscs: 30, WhiteDiscs: 34}},
	}, read(t, clubNight))
}

func TestAFileReadsTheSameAsOtherProgramsWriteIt(t *testing.T) {
	for name, changes := range map[string][]string{
		"Windows":              {"\n", "\r\n"},
		"old Mac":              {"\n", "\r"},
		"empty rows":           {"\n", "\n \t\n"},
		"a title":              {"%%Tournament", "Results, June 2026\n%%Tournament"},
		"semicolons":           {",", ";", "1.5", "1,5"},
		"tabs":                 {", ", "\t", "  B", "\tB"},
		"letter case":          {"%Round: ", "%round", "  B", " b", "%%Added results", "%%ADDED RESULTS", "%%Date", "%%DATE"},
		"spaces":               {")>(", ") > (", "%Round: ", "% Round "},
		"White first":          {"1 (50)>(14)      2  B", "2 (14)<(50) 1 W"},
		"no rounds":            {"%Round: 1", "", "%Round: 2", ""},
		"a heading of finals":  {"%%Added results", "% Final"},
		"a round of finals":    {"%%Added results", "%Round SF1"},
		"a note among players": {"%Round: 1", "%_% See page 2\n%Round: 1"},
		"a comment on finals":  {"%Round: 2", "% the final round follows\n%Round: 2"},
		"points of the final":  {"1.5, 72", "1.5+1, 72"},
		"no points":            {", 1.5, 82", "", ", 1, 54", "", ", 1.5, 72, 1500", ""},
		"an empty round":       {"%%Added", "%Round: 3\n%%Added"},
	} {
		assert.Equal(t, read(t, clubNight), read(t, strings.NewReplacer(changes...).Replace(clubNight)), name)
	}
}

func TestAFileMayLeaveOutItsPlayersScoresAndColours(t *testing.T) {
	event := read(t, "7>9\n9 = 7")
	assert.Equal(t, [][5]float64{{1, 7, 1.5, 64, 70}, {2, 9, 0.5, 64, 82}}, rows(event, tournament.Brightwell))
	assert.Equal(t, tournament.Game{Black: 7, White: 9, Outcome: tournament.BlackWon, DiscsUnknown: true, ColoursUnknown: true}, event.Rounds[0].Games[0])
}

func TestScoresCountAsWrittenAndTellTheBoard(t *testing.T) {
	small := read(t, "1 (20)>(16) 2 B\n2 (20)>(15) 1 B")
	assert.Equal(t, engine.Size6, small.Size)
	assert.Equal(t, [][5]float64{{1, 2, 1, 36, 48}, {2, 1, 1, 35, 47}}, rows(small, tournament.Discs))
	assert.Equal(t, engine.Size8, read(t, "1 (20)>(16) 2 B\n2 (40)>(24) 1 B").Size)
}

func TestThePointsOfAPlayersLineTellAByeFromAnAbsence(t *testing.T) {
	left := read(t, strings.Replace(clubNight, "1, 54", "0, 14", 1)+"%_% 4, PLAYER, Late, FRA, 0, 0")
	assert.Empty(t, left.Rounds[1].Byes)
	assert.True(t, left.Players[1].Withdrawn)
	assert.ElementsMatch(t, []int{1, 3, 4}, left.Swiss().Players())
}

func TestADamagedFileIsRefusedWithItsLineAndCause(t *testing.T) {
	for want, change := range map[string][2]string{
		"line 10: the scores add up to 74":               {"(50)", "(60)"},
		"line 10: the sign < contradicts":                {")>(", ")<("},
		"line 10: one of the two scores is missing":      {"(14)", ""},
		`line 10: "1 (50) (14)      2  B" is not a game`: {")>(", ") ("},
		`line 10: "1 (5O)>(14)      2  B" is not a game`: {"(50)", "(5O)"},
		"line 10: player 22 is not in the list":          {"  2  B", " 22  B"},
		"line 10: player 1 plays both sides":             {"  2  B", "  1  B"},
		"line 13: a player has a second game in round 1": {"%Round: 2", ""},
		"line 6: player 1 is listed twice":               {"2, PLAYER", "1, PLAYER"},
		"line 6: a player's line must start":             {"2, PLAYER", "two, PLAYER"},
		"not an .elo file":                               {clubNight, "f5d6c3"},
		"not in the order of their rounds":               {clubNight, "1>2\n1>3\n1>4\n2>3\n2>4\n3>4"},
		"more than 100 rounds":                           {clubNight, strings.Repeat("1>2\n", 101)},
	} {
		_, err := tournament.ReadElo(strings.Replace(clubNight, change[0], change[1], 1))
		assert.ErrorContains(t, err, want)
	}
	var crowd strings.Builder
	for id := range 1025 {
		fmt.Fprintf(&crowd, "%%_%% %d, PLAYER\n", id)
	}
	_, err := tournament.ReadElo(crowd.String())
	assert.ErrorContains(t, err, "more than 1024 players")
}

func TestAWrittenEventReadsBackWithTheSameStandings(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		event := tournament.Tournament{Players: players(numbers(6 + int(seed%9))...)}
		for round := range 4 {
			event.Players[0].Withdrawn, event.Players[1].Withdrawn = round > 1, round == 0
			event.Rounds = append(event.Rounds, play(random, event.Swiss()))
		}
		again := read(t, event.Elo())
		require.ElementsMatch(t, event.Standings(tournament.Brightwell), again.Standings(tournament.Brightwell), "seed %d", seed)
	}
}

func TestANameCannotLeaveItsField(t *testing.T) {
	event := read(t, clubNight)
	event.Name, event.Players[0].FamilyName, event.Players[1].FirstName = "A\n1 > 2", "B, C\r\n%Round: 9", "007"
	again := read(t, event.Elo())
	assert.Equal(t, event.Rounds, again.Rounds)
	assert.Equal(t, "A 1 > 2", again.Name)
	assert.Equal(t, "B C %Round: 9 Été", again.Players[0].Name())
	assert.Equal(t, "PLAYER 007", again.Players[2].Name())
}

func FuzzReadElo(f *testing.F) {
	f.Add(clubNight)
	f.Add("7>9\n9 (0)=(0) 7 W")
	f.Fuzz(func(t *testing.T, text string) {
		event, err := tournament.ReadElo(text)
		if err != nil {
			return
		}
		event.Swiss()
		again := read(t, event.Elo())
		require.ElementsMatch(t, rows(event, tournament.Discs), rows(again, tournament.Discs))
	})
}
