//go:build !js

package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkSearch times searches of the same positions with the vector worker's engine and the
// latest release's, both with weights that the release can read.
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
	host.intercept("weights8.*", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, filepath.Join(moduleRoot, "testdata/knowledge/weights8-v2.bin"))
	})
	p.startBothWorkers(host)

	// ratios takes turns between the two, and counts the quickest of each search, which others disturbed least.
	ratios := func(search seededSearch) (ofTime, ofNodes float64) {
		total, nodes := map[string]float64{}, map[string]float64{}
		for search.Seed = range positions {
			seconds := map[string][]float64{}
			for range repeats {
				for _, worker := range []string{"vector", "plain"} {
					result := search.by(p, worker)
					seconds[worker] = append(seconds[worker], result.Seconds)
					nodes[worker] += result.Nodes
				}
			}
			for worker, times := range seconds {
				total[worker] += slices.Min(times)
			}
		}
		return total["vector"] / total["plain"], nodes["vector"] / nodes["plain"]
	}
	var midgame, midgameNodes, ending float64
	for b.Loop() {
		midgame, midgameNodes = ratios(seededSearch{Empties: 40, Depth: 12})
		ending, _ = ratios(seededSearch{Empties: 20, Certainty: 73})
	}
	b.Logf("%.2f times as long in the midgame, for %.2f times the nodes; %.2f times as long in selective endings", midgame, midgameNodes, ending)
	figure(b, midgame/midgameNodes, "x-release-a-node", 0.75)
}
