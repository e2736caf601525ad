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

func runForFigures(t *testing.T, args string) map[string]float64 {
	t.Helper()
	var stdout strings.Builder
	require.NoError(t, run(t.Context(), strings.Fields(args+" -json"), &stdout, io.Discard))
	lines := strings.Split(strings.TrimSpace(stdout.String()), "\n")
	var figures map[string]float64
	require.NoError(t, json.Unmarshal([]byte(lines[len(lines)-1]), &figures))
	return figures
}

func TestARunEndsWithItsFiguresAsJSON(t *testing.T) {
	t.Parallel()
	figures := runForFigures(t, "-rooms 300 -duration 3s")
	assert.Len(t, figures, 3)
	assert.Positive(t, figures["cpu_ratio"])
	assert.Positive(t, figures["kb_per_room"])
	assert.Zero(t, figures["lost"])
}

func TestTheAuditCountsTheMovesThatARelayForgot(t *testing.T) {
	t.Parallel()
	// Each has a memory of its own.
	relays, err := newFleet(t.Context(), &options{store: "memory", relays: 2}, t.TempDir())
	require.NoError(t, err)
	defer relays.kill()
	require.NoError(t, relays.restart(t.Context()))
	const movesPlayed = 7
	room, err := openRelayRoom(relays.pages[:1], movesPlayed)
	require.NoError(t, err)
	lost, err := room.audit(relays.pages[1])
	require.NoError(t, err)
	assert.Equal(t, movesPlayed, lost)
}

func TestBadFlagsAreRefusedBeforeAnythingStarts(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"-rooms 0", "-duration 10ms", "-speed 2", "now", "-relays 2", "-delay 10ms", "-watchers -1", "-store memory -sleeping 5"} {
		assert.Error(t, run(t.Context(), strings.Fields(args), io.Discard, io.Discard), args)
	}
}
