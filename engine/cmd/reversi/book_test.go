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
