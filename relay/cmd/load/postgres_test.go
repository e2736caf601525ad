//go:build unix

package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/relay/testdb"
)

func TestARunMeasuresDistantRelaysSleepingGamesAndWatchers(t *testing.T) {
	t.Parallel()
	figures := runForFigures(t, "-rooms 300 -duration 2s -relays 2 -delay 10ms -sleeping 50 -watchers 5 -store "+testdb.StartPostgres(t).URL)
	assert.GreaterOrEqual(t, figures["p50_ms"], 10.0, "a move takes a round trip")
	assert.Contains(t, figures, "sleeping_heap_mb")
	assert.Contains(t, figures, "watchers_p50_ms")
	assert.Zero(t, figures["lost"])
}
