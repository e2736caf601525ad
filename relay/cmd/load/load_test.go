package main

import (
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) {
	if os.Getenv(forwarderVariable) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

func TestARunEndsWithItsFiguresAsJSON(t *testing.T) {
	t.Parallel()
	var stdout strings.Builder
	require.NoError(t, run(t.Context(), strings.Fields("-rooms 300 -duration 3s -json"), &stdout, io.Discard))
	lines := strings.Split(strings.TrimSpace(stdout.String()), "\n")
	var figures map[string]float64
	require.NoError(t, json.Unmarshal([]byte(lines[len(lines)-1]), &figures))
	assert.Len(t, figures, 3)
	assert.Positive(t, figures["cpu_ratio"])
	assert.Positive(t, figures["kb_per_room"])
	assert.Zero(t, figures["lost"])
}

func TestTheAuditCountsTheMovesThatARelayForgot(t *testing.T) {
	t.Parallel()
	program, args, err := relayCommand(t.Context(), &options{store: "memory"}, t.TempDir())
	require.NoError(t, err)
	var relays [2]*server
	for i := range relays {
		relays[i], err = start(t.Context(), nil, program, args...)
		require.NoError(t, err)
		defer relays[i].kill()
	}
	const movesPlayed = 7
	room, err := openRelayRoom(relays[0].page, movesPlayed)
	require.NoError(t, err)
	lost, err := room.audit(relays[1].page)
	require.NoError(t, err)
	assert.Equal(t, movesPlayed, lost)
}

func TestBadFlagsAreRefusedBeforeAnythingStarts(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"-rooms 0", "-duration 10ms", "-speed 2", "now"} {
		assert.Error(t, run(t.Context(), strings.Fields(args), io.Discard, io.Discard), args)
	}
}
