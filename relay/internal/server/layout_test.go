package server_test

import (
	"log/slog"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/relay/internal/store"
	"reversi/relay/testdb"
)

// inEachLayout runs a test with one relay in both roles, and then with two that
// share a database.
func inEachLayout(t *testing.T, test func(t *testing.T, first, second *relay), adjust ...func(*config)) {
	t.Run("one relay", func(t *testing.T) {
		r := start(t, adjust...)
		test(t, r, r)
	})
	t.Run("two relays", func(t *testing.T) {
		database := testdb.StartPostgres(t)
		shared := append([]func(*config){func(c *config) {
			rooms, err := store.Open(database.URL, slog.New(slog.DiscardHandler))
			require.NoError(t, err)
			t.Cleanup(func() { _ = rooms.Close() })
			c.Store = rooms
		}}, adjust...)
		test(t, start(t, shared...), start(t, shared...))
	})
}
