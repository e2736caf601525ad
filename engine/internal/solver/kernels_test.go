package solver

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func eachWorker(test func(w *worker, random *rand.Rand)) {
	eachRule(func(options Options) { test(New(options).pool.workers[0], rand.New(rand.NewPCG(21, 22))) })
}

func TestTheKernelSearchesTheSameTreeAsItsTwin(t *testing.T) {
	eachWorker(func(w *worker, random *rand.Rand) {
		for i := range 30000 {
			empties, beta := 4+i%(fewEmpties-3), random.IntN(2*w.cells+1)-w.cells
			own, opp := scatteredEnding(random, w.area, empties)
			moves, odd := w.moves(own, opp), oddQuadrants(w.area&^(own|opp))
			w.nodes = 0
			want := [2]int{w.few(own, opp, moves, odd, empties, beta), int(w.nodes)}
			w.nodes = 0
			got := [2]int{w.searchFew(own, opp, moves, odd, empties, beta), int(w.nodes)}
			require.Equal(t, want, got, "value and nodes of %#x %#x for %d", own, opp, beta)
		}
	})
}

func TestTheKernelListsTheSameChildrenAsItsTwin(t *testing.T) {
	eachWorker(func(w *worker, random *rand.Rand) {
		var want, got children
		for i := range 5000 {
			own, opp := scatteredEnding(random, w.area, 1+i%(w.cells-4))
			if moves, odd := w.moves(own, opp), random.Uint64(); moves != 0 {
				w.geometry.expand(&want, own, opp, moves, odd)
				w.listChildren(&got, own, opp, moves, odd)
				require.Equal(t, want.keys, got.keys, "%#x %#x", own, opp)
				require.Equal(t, want.items[:want.count], got.items[:got.count])
			}
		}
	})
}
