package event_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/tournament"
	"reversi/relay/protocol"
)

func TestTheEloFileReadsBackToTheSameStandings(t *testing.T) {
	for _, cells := range []int{64, 36} {
		s := staged(t, fmt.Sprint("org create title=Open%0A1%20(1)<(63)%202 system=swiss rounds=5 otb=1 size=", map[int]int{64: 8, 36: 6}[cells]),
			"org enlist entrants=Ann,9000001/Ann/=1+1,17/Dupont%2CJean/5/%25Round:%209/Zo%C3%A9")
		before := map[int][]string{
			2: {"org status player=2 status=sitting-out"},
			3: {"org status player=2 status=playing", "org status player=3 status=withdrawn"},
			4: {"org enlist entrants=Late"},
			5: {"org enlist entrants=Later", "org status player=1 status=sitting-out"},
		}
		for round := 1; round <= 5; round++ {
			for _, line := range append(before[round], fmt.Sprint("org start round=", round)) {
				s.perform(line)
			}
			results := []string{fmt.Sprintf("played,%d,%d", 5*round, cells-5*round), fmt.Sprintf("played,%d,%[1]d", cells/2), fmt.Sprint("time,", cells), "neither"}
			for i := range s.look(newPerson("org")).Unfinished {
				s.perform(fmt.Sprintf("org score round=%d board=%d result=%s", round, i+1, results[(i+round)%len(results)]))
			}
		}
		reply, err := s.event.Answer(&protocol.Command{Verb: protocol.FetchElo, ID: 4})
		require.NoError(t, err)
		shown := s.look(newPerson("org"))
		assert.Equal(t, shown.Code, reply.Event.Code)
		assert.EqualValues(t, 4, reply.ID)

		file, err := tournament.ReadElo(reply.Event.Text)
		require.NoError(t, err)
		assert.Equal(t, "Open 1 (1)<(63) 2", file.Name)
		assert.Equal(t, "01/01/2026", file.Date)
		ids := map[string]int{
			"9000001 Ann": 1, "9000002 Ann (2)": 2, "17 =1+1": 3, "9000003 Dupont Jean": 4, "9000004 5": 5, "9000005 %Round: 9": 6, "9000006 Zoé": 7, "9000007 Late": 8, "9000008 Later": 9,
		}
		var read []protocol.Standing
		for _, row := range file.Standings(tournament.Brightwell) {
			id := ids[fmt.Sprint(row.ID, " ", row.Name())]
			read = append(read, protocol.Standing{Player: id, Place: row.Place, Halves: int(2 * row.Points), Discs: row.Discs, Quotient: row.Quotient})
		}
		assert.Equal(t, shown.Standings, read)
	}
}
