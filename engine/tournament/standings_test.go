package tournament_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/shareddata"
	"reversi/engine/tournament"
)

func read(t testing.TB, text string) tournament.Tournament {
	t.Helper()
	event, err := tournament.ReadElo(text)
	require.NoError(t, err)
	return event
}

func realEvents(t *testing.T) map[string]tournament.Tournament {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(shareddata.Path(t, "events"), "*.elo"))
	require.NoError(t, err)
	require.Len(t, paths, 23)
	events := map[string]tournament.Tournament{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		events[filepath.Base(path)] = read(t, string(text))
	}
	return events
}

func TestRealTournamentsEndInTheirPublishedOrder(t *testing.T) {
	want := map[string][][4]string{}
	for _, row := range shareddata.ReadTSV(t, shareddata.Path(t, "events/expected.tsv")) {
		want[row["file"]] = append(want[row["file"]], [4]string{row["id"], row["points"], row["discs"], row["quotient"]})
	}
	for name, event := range realEvents(t) {
		var got [][4]string
		for _, s := range event.Standings(tournament.Brightwell) {
			got = append(got, [4]string{strconv.Itoa(s.ID), strconv.FormatFloat(s.Points, 'f', -1, 64), strconv.Itoa(s.Discs), strconv.Itoa(s.Quotient)})
		}
		assert.Equal(t, want[name], got, name)
	}
}

func players(ids ...int) (list []tournament.Player) {
	for _, id := range ids {
		list = append(list, tournament.Player{ID: id})
	}
	return list
}

// rows gives each standing as place, ID, points, discs and quotient.
func rows(event tournament.Tournament, tiebreak tournament.Tiebreak) (table [][5]float64) {
	for _, s := range event.Standings(tiebreak) {
		table = append(table, [5]float64{float64(s.Place), float64(s.ID), s.Points, float64(s.Discs), float64(s.Quotient)})
	}
	return table
}

func TestAByeAnAbsenceAndAnOpponentWhoWithdrewCountAsADrawAgainstOneself(t *testing.T) {
	event := read(t, `
%_% 1, A, , , 2, 90
%_% 2, B, , , 1, 54
%_% 3, C, , , 1, 40
%_% 4, D, , , 1, 34
%_% 5, E, , , 0, 30
%Round: 1
1 (50)>(14) 2 B
4 (34)>(30) 5 B
%Round: 2
3 (00)<(64) 1 B
4 (24)<(40) 2 B`)
	assert.Equal(t, [][5]float64{
		{1, 1, 2, 114, 50 + 6 + 64 + 6},
		{2, 2, 1, 54, 14 + 12 + 40 + 6},
		{3, 4, 1, 58, 32 + 6 + 24 + 6}, // 5 withdrew
		{4, 3, 1, 40, 32 + 6 + 0 + 12}, // a bye
		{5, 5, 0, 30, 30 + 6 + 32 + 0}, // absent from round 2
	}, rows(event, tournament.Brightwell))
	assert.Equal(t, [5]float64{2, 4, 1, 58, 68}, rows(event, tournament.Discs)[1])
}

func TestOnTheSmallBoardAByeIsWorth22DiscsAndAPendingGameNothing(t *testing.T) {
	event := tournament.Tournament{Size: engine.Size6, Players: players(1, 2, 3, 4, 5), Rounds: []tournament.Round{{
		Games: []tournament.Game{{Black: 1, White: 2}, {Black: 3, White: 4, Outcome: tournament.NeitherCame}},
		Byes:  []int{5},
	}}}
	assert.Equal(t, [][5]float64{{1, 5, 1, 22, 18 + 6}, {2, 1, 0, 0, 0}, {2, 2, 0, 0, 0}, {2, 3, 0, 0, 0}, {2, 4, 0, 0, 0}}, rows(event, tournament.Brightwell))
}
