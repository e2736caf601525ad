package matching_test

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/engine/tournament/internal/matching"
)

// leastCost tries every matching: for each set of vertices, its first against each other.
func leastCost(costs [][]int64) int64 {
	least := make([]int64, 1<<len(costs))
	for set := uint(1); set < uint(len(least)); set++ {
		if bits.OnesCount(set)%2 == 1 {
			continue
		}
		least[set] = math.MaxInt64
		a := bits.TrailingZeros(set)
		for rest := set &^ (1 << a); rest != 0; rest &= rest - 1 {
			b := bits.TrailingZeros(rest)
			least[set] = min(least[set], costs[a][b]+least[set&^(1<<a|1<<b)])
		}
	}
	return least[len(least)-1]
}

// randomCosts are either unrelated, or distances between points, whose clusters make nested blossoms.
func randomCosts(random *rand.Rand, count int) [][]int64 {
	spread, distances := int64(2)<<random.IntN(10), random.IntN(2) == 0
	x, y, costs := make([]int64, count), make([]int64, count), make([][]int64, count)
	for b := range count {
		x[b], y[b], costs[b] = random.Int64N(spread), random.Int64N(spread), make([]int64, count)
		for a := range b {
			costs[a][b] = random.Int64N(spread)
			if distances {
				costs[a][b] = int64(math.Hypot(float64(x[a]-x[b]), float64(y[a]-y[b])))
			}
		}
	}
	return costs
}

func TestTheMatchingCostsWhatAnExhaustiveSearchFinds(t *testing.T) {
	for seed := range uint64(4000) {
		random := rand.New(rand.NewPCG(seed, 0))
		count := 2 * random.IntN(8)
		costs := randomCosts(random, count)
		mates := matching.Perfect(count, func(a, b int) int64 { return costs[a][b] })
		total := int64(0)
		for a, b := range mates {
			require.True(t, a != b && mates[b] == a, "seed %d gives %v", seed, mates)
			if a < b {
				total += costs[a][b]
			}
		}
		require.Equal(t, leastCost(costs), total, "seed %d", seed)
	}
}

func TestALargeMatchingCostsTheSameInAnyOrder(t *testing.T) {
	const count = 120
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		costs := randomCosts(random, count)
		var totals [2]int64
		for i := range totals {
			order := random.Perm(count)
			cost := func(a, b int) int64 { return costs[min(order[a], order[b])][max(order[a], order[b])] }
			for a, b := range matching.Perfect(count, cost) {
				totals[i] += cost(a, b)
			}
		}
		require.Equal(t, totals[0], totals[1], "seed %d", seed)
	}
}
