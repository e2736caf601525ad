package main

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai/knowledge"
	"reversi/engine/internal/book"
)

func TestBookFailsOnAFileWithAGap(t *testing.T) {
	got := runLine(t.Context(), "book -side second -", string(new(book.Book).Encode()))
	assert.Equal(t, exitFailure, got.status)
	assert.Regexp(t, `second player: the book has no move for [-XO]{36} X`, got.stderr)
	assert.Empty(t, got.stdout)
}

func TestBookNeverWritesOverAFileThatIsNoBook(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("notes", []byte("keep me"), 0o600))
	got := runLine(t.Context(), "book -make notes", "")
	assert.Equal(t, exitFailure, got.status)
	assert.Contains(t, got.stderr, "damaged")
	kept, err := os.ReadFile("notes")
	require.NoError(t, err)
	assert.Equal(t, "keep me", string(kept))

	assert.Equal(t, exitFailure, runLine(t.Context(), "book -make "+filepath.Join("missing", "book"), "").status)
}

func TestAnInterruptedBookKeepsWhatItHeld(t *testing.T) {
	t.Chdir(t.TempDir())
	_, builtIn := knowledge.Files(engine.Size6)
	require.NoError(t, os.WriteFile("book", builtIn, 0o600))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.Equal(t, exitInterrupted, runLine(ctx, "book -make book", "").status)
	kept, err := os.ReadFile("book")
	require.NoError(t, err)
	assert.Equal(t, builtIn, kept)
}

func TestExtendStartsABookAndGoesOnFromIt(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("games", []byte("f5d6c3\n\nd3c5f6\n\nf5f6\n"), 0o600))
	assert.Equal(t, "book holds 4 positions\n", runLine(t.Context(), "extend -depth 4 -games games -often 2 book", "").stdout)
	assert.Equal(t, "book holds 12 positions\n", runLine(t.Context(), "extend -depth 5 -positions 12 book", "").stdout)
	assert.Regexp(t, `^(([a-h][1-8]){8}\n){3}$`, runLine(t.Context(), "openings -depth 4 -count 3 book", "").stdout)
}

func TestExtendAndOpeningsRefuseBadInputAndWriteOverNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("notes", []byte("f5a1\n"), 0o600))
	for line, want := range map[string]string{
		"extend notes": "damaged", "extend": "name one FILE", "extend -depth 0 book": "-depth", "extend -often 0 book": "-often",
		"extend -games notes book": "notes: ", "openings notes": "damaged", "openings -count 0": "-count", "openings book": "book",
	} {
		got := runLine(t.Context(), line, "")
		assert.NotZero(t, got.status, line)
		assert.Contains(t, got.stderr, want, line)
	}
	kept, err := os.ReadFile("notes")
	require.NoError(t, err)
	assert.Equal(t, "f5a1\n", string(kept))
	assert.NoFileExists(t, "book")
}
