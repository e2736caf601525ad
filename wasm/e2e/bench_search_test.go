//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkSearch times the same searches with the vector worker's engine and the
// latest release's, with the same weights.
func BenchmarkSearch(b *testing.B) {
	const positions, repeats = 16, 5
	require.NoError(b, buildSearchers())
	release := releasedFiles(b, "")
	require.NoError(b, os.RemoveAll(filepath.Join(release, searcherSource)))
	require.NoError(b, os.CopyFS(filepath.Join(release, searcherSource), os.DirFS(filepath.Join(moduleRoot, searcherSource))))
	require.NoError(b, buildSearcher(release, "release"))
	p, host := newPlayer(b), startFileHost(b)
	host.serveSearcher(vectorModule, "vector")
	host.serveSearcher(plainModule, "release")
	p.startBothWorkers(host)

	// ratio takes turns between the two, and counts the quickest of each search, which others disturbed least.
	ratio := func(search seededSearch) float64 {
		total := map[string]float64{}
		for search.Seed = range positions {
			seconds := map[string][]float64{}
			for range repeats {
				for _, worker := range []string{"vector", "plain"} {
					seconds[worker] = append(seconds[worker], search.by(p, worker).Seconds)
				}
			}
			for worker, times := range seconds {
				total[worker] += slices.Min(times)
			}
		}
		return total["vector"] / total["plain"]
	}
	var midgame, ending float64
	for b.Loop() {
		midgame, ending = ratio(seededSearch{Empties: 40, Depth: 12}), ratio(seededSearch{Empties: 20, Certainty: 73})
	}
	b.ReportMetric(ending, "x-release-ending")
	b.Logf("%.2f times as long in selective endings", ending)
	figure(b, midgame, "x-release", 0.75)
}
