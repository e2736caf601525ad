// Package coachtexts lets tests check the page's sentences for refusals and
// reasons against the blanks that the engine fills them with.
package coachtexts

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/engine/internal/shareddata"
)

// Text returns the sentence of a key in a language, or fails the test.
func Text(tb testing.TB, language, key string) string {
	tb.Helper()
	file, err := os.ReadFile(filepath.Join(shareddata.Checkout(tb), "static", "src", "texts", "coach."+language+".txt"))
	require.NoError(tb, err)
	_, rest, found := strings.Cut(string(file), "\n"+key+" = ")
	require.True(tb, found, "no %s text for %s", language, key)
	text, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(text)
}

// RequireBlanks checks that a key's sentences use {1} to {count}, and no other blank.
func RequireBlanks(tb testing.TB, key string, count int) {
	tb.Helper()
	for _, language := range []string{"en", "fr"} {
		text := Text(tb, language, key)
		for blank := 1; blank <= 9; blank++ {
			require.Equal(tb, blank <= count, strings.Contains(text, "{"+strconv.Itoa(blank)+"}"), "blank %d of %s", blank, text)
		}
	}
}
