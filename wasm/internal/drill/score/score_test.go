package score

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/wasm/internal/drill/ending"
)

// countByHand replays a line cell by cell, and counts the last board without the engine's scores.
func countByHand(t *testing.T, line engine.Game, official bool) (own int, passed bool) {
	t.Helper()
	position := line.Prefix(0).State()
	player := position.Player()
	for _, c := range line.Moves() {
		var err error
		position, err = position.Play(c)
		require.NoError(t, err)
		passed = passed || position.Passed() != engine.Nobody
	}
	require.True(t, position.Over())
	cells := map[engine.Player]int{}
	for _, owner := range position.Board() {
		cells[owner]++
	}
	own = cells[player]
	if other := cells[player.Opponent()]; official && own > other {
		own += cells[engine.Nobody]
	} else if official && own == other {
		own += cells[engine.Nobody] / 2
	}
	return own, passed
}

func TestEveryAnswerIsJudgedAsTheEngineCounts(t *testing.T) {
	for empties := 2; empties <= 10; empties++ {
		passes, earlyEnds := 0, 0
		for seed := range uint64(40) {
			line := ending.Deal(seed, empties)
			for _, official := range []bool{false, true} {
				q := Question{line, official}
				want, passed := countByHand(t, line, official)
				for answer := range 70 {
					count, refusal := q.Read(strconv.Itoa(answer))
					require.Equal(t, answer == want, refusal == "" && q.Right(count), "seed %d, %d empty, answer %d, official %v", seed, empties, answer, official)
				}
				if passed {
					passes++
				}
			}
			earlyEnds += min(line.State().Empties(), 1)
		}
		assert.Positive(t, passes, "no pass with %d empty cells", empties)
		assert.True(t, earlyEnds > 0 || empties == 2, "no early end with %d empty cells", empties)
	}
}

func TestAScoreThatCannotBeIsRefusedWithItsCause(t *testing.T) {
	var line engine.Game
	for seed := uint64(0); line.State().Empties() != 1; seed++ {
		line = ending.Deal(seed, 4)
	}
	for typed, want := range map[string][2]Cause{
		"": {NotAScore, NotAScore}, "x": {NotAScore, NotAScore}, "-3": {NotAScore, NotAScore}, "3.5": {NotAScore, NotAScore}, "40-": {NotAScore, NotAScore},
		"65": {TooMany, TooMany}, "64": {TooMany, ""}, " 0 ": {"", ""}, "40 - 23": {"", WrongTotal}, "40-24": {WrongTotal, ""},
		"32": {"", TooClose}, "33": {"", ""}, "31": {"", ""},
	} {
		_, plain := Question{line, false}.Read(typed)
		_, official := Question{line, true}.Read(typed)
		assert.Equal(t, want, [2]Cause{plain, official}, "%q", typed)
	}
}
