package keep

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/wasm/internal/ui"
)

// The tests of package app check what each sample shows.
func TestEveryKindHasAStoredSample(t *testing.T) {
	s, sampled := New(&ui.Context{}, nil), map[*kind]bool{}
	paths, err := filepath.Glob("../../../testdata/remembered/v2*-storage.txt")
	require.NoError(t, err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		for line := range strings.SplitSeq(string(text), "\n") {
			key, value, _ := strings.Cut(line, "\t")
			if !strings.Contains(key, rowMark) {
				continue
			}
			e, _, sound := s.entries.parseRow(ui.Stored{Key: key, Value: value})
			require.True(t, sound && e != nil, "%s is not read", key)
			sampled[e.kind] = true
		}
	}
	for _, k := range s.entries.kinds {
		assert.True(t, sampled[k] || k == s.damaged.kind, "the kind %q needs a sample", k.name)
	}
}
