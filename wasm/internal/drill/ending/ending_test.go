package ending

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASeedDecidesAnEndingThatLooksPlayed(t *testing.T) {
	const deals = 60
	starts, withCorners := map[string]bool{}, 0
	for seed := range uint64(deals) {
		line := Deal(seed, 8)
		start := line.Prefix(0).State()
		assert.Equal(t, line.State(), Deal(seed, 8).State())
		assert.Equal(t, 8, start.Empties())
		assert.True(t, line.State().Over())
		starts[start.String()] = true
		if board := start.String(); board[0] == '-' || board[7] == '-' || board[56] == '-' || board[63] == '-' {
			withCorners++
		}
	}
	assert.Len(t, starts, deals)
	assert.Greater(t, withCorners, deals/2, "good players leave a corner to the last moves")
}
