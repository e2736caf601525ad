package texts_test

import (
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/static/src/texts"
)

func TestBothLanguagesHaveTheSameKeysAndBlanks(t *testing.T) {
	english, err := texts.Load("en")
	require.NoError(t, err)
	french, err := texts.Load("fr")
	require.NoError(t, err)
	require.Equal(t, slices.Sorted(maps.Keys(english)), slices.Sorted(maps.Keys(french)))
	blank := regexp.MustCompile(`\{.*?\}`)
	for key := range english {
		blanks := func(text string) []string {
			return slices.Compact(slices.Sorted(slices.Values(blank.FindAllString(text, -1))))
		}
		assert.Equal(t, blanks(english[key]), blanks(french[key]), key)
	}
}
