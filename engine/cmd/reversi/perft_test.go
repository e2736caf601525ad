package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/shareddata"
)

func TestPerftPrintsARowForEachDepth(t *testing.T) {
	got := runLine(t.Context(), "perft 3", "")
	assert.Regexp(t, `^depth\tleaves\tseconds\n1\t4\t\S+\n2\t12\t\S+\n3\t56\t\S+\n$`, got.stdout)
	assert.Zero(t, got.status)
}

// Depth 10 is the first with both passes and finished games.
func TestPerftGivesThePublishedCounts(t *testing.T) {
	rows := shareddata.ReadTSV(t, shareddata.Path(t, "perft.tsv"))
	for _, size := range []string{"6", "8"} {
		lines := strings.Split(runLine(t.Context(), "perft -size "+size, "").stdout, "\n")
		require.Len(t, lines, 12)
		for _, row := range rows {
			if depth := row.Int(t, "depth"); row["size"] == size && depth <= 10 {
				assert.Equal(t, row["leaves"], strings.Fields(lines[depth])[1], row)
			}
		}
	}
}
