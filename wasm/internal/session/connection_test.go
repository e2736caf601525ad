package session_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

func TestTheWaitBeforeEachReconnectionGrowsAndVaries(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	page := &ui.Context{Random: func(bytes []byte) { _, _ = random.Read(bytes) }}
	c := &session.Connection{Page: page}
	c.Failed = func(ui.Cause) { c.Redial() }
	c.Dial()
	waits := map[ui.Duration]bool{}
	for failure := range 12 {
		page.Deadline = 0
		c.Update(ui.Disconnected{Socket: 1, Cause: ui.Unreachable})
		c.SetTimer()
		wait := page.Deadline - page.Now
		assert.LessOrEqual(t, wait, 5*ui.Second)
		assert.Equal(t, failure > 2, wait >= 1600*ui.Millisecond, failure)
		waits[wait] = true

		page.Now, page.Effects = page.Deadline, nil
		c.Update(ui.Ticked{})
		require.Equal(t, []ui.Effect{ui.Dial{Socket: 1}}, page.Effects)
	}
	assert.Len(t, waits, 12)
}
