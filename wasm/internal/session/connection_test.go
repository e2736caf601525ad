package session_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/protocol"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

func TestTheWaitBeforeEachReconnectionGrowsAndVaries(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	page := &ui.Context{Random: func(bytes []byte) { _, _ = random.Read(bytes) }}
	s := session.New(page, nil)
	s.Recover("resume v=1 code=ABCDEFGH2345 key=" + strings.Repeat("0", protocol.KeyLength))
	waits := map[ui.Duration]bool{}
	for failure := range 12 {
		page.Deadline = 0
		s.Update(ui.Disconnected{Socket: 1, Cause: ui.Unreachable})
		s.Settle()
		wait := page.Deadline - page.Now
		assert.LessOrEqual(t, wait, 5*ui.Second)
		assert.Equal(t, failure > 2, wait >= 1600*ui.Millisecond, failure)
		waits[wait] = true

		page.Now, page.Effects = page.Deadline, nil
		s.Update(ui.Ticked{})
		require.Equal(t, []ui.Effect{ui.Dial{Socket: 1}}, page.Effects)
	}
	assert.Len(t, waits, 12)
}
