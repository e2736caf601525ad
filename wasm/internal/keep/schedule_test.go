package keep

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/ui"
)

func TestAMissComesBackAtGrowingIntervals(t *testing.T) {
	misses, now := newStore().MissedLines, 100*ui.Day
	answer := func(right bool) (daysLeft int) {
		misses.Note("q", "", right, now)
		miss, _ := misses.Get("q")
		return miss.DaysLeft(now)
	}
	answer(true)
	assert.False(t, misses.Has("q"), "what was never missed is not kept")
	assert.Equal(t, 0, answer(false))
	for _, days := range []int{3, 7, 21, 60, 180, 180} {
		assert.Equal(t, days, answer(true))
		assert.Equal(t, days, answer(true), "an answer before it is due does not put it off")
		now += ui.Duration(days) * ui.Day
	}
	assert.Equal(t, 1, answer(false))
}
