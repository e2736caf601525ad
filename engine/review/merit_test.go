package review_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/coachtexts"
	"reversi/engine/review"
)

// overMoves returns a count of the board after each legal move.
func (c claim) overMoves(count func(plain) int) (counts []int) {
	for _, square := range c.before.moves(us) {
		counts = append(counts, count(c.before.follow([]string{square}).end()))
	}
	return counts
}

func (p plain) reachesCorner(side byte) bool { return slices.ContainsFunc(p.moves(side), p.isCorner) }

// pocket returns the empty squares that are joined to the move.
func (c claim) pocket() []string {
	squares := []string{c.move}
	for i := 0; i < len(squares); i++ {
		for _, next := range c.before.around(squares[i]) {
			if c.before[next] == none && !slices.Contains(squares, next) {
				squares = append(squares, next)
			}
		}
	}
	return squares
}

func (c claim) takesCornerLater() bool {
	return c.says(c.move, c.blanks[1]) && c.before.isCorner(c.blanks[1]) && c.best.by(c.blanks[1]) == us
}

// merits holds, for each kind, what its sentence asserts.
var merits = map[review.Kind]func(c claim) bool{
	"wipes-out":    func(c claim) bool { return !slices.Contains(slices.Collect(maps.Values(c.after)), them) },
	"only-move":    func(c claim) bool { return len(c.before.moves(us)) == 1 },
	"takes-corner": func(c claim) bool { return c.before.isCorner(c.move) },
	"forces-pass":  func(c claim) bool { return c.best.blockedAfter(0, them) },
	"guards-corner": func(c claim) bool {
		return c.before.isCorner(c.blanks[1]) && c.before.can(them, c.blanks[1]) && !c.after.reachesCorner(them)
	},
	"keeps-corner": func(c claim) bool { return c.takesCornerLater() && c.before.can(us, c.blanks[1]) },
	"wins-corner":  claim.takesCornerLater,
	"wedges":       func(c claim) bool { return c.wedged(c.best, us) },
	"adds-stable":  func(c claim) bool { return c.says(c.move, len(c.after.anchored())-len(c.before.anchored())) },
	"fills-hole":   func(c claim) bool { return len(c.pocket()) == 1 },
	"takes-parity": func(c claim) bool {
		return c.proven() && len(c.pocket())%2 == 1 && c.says(c.move, len(c.pocket())) && c.best.by(c.best.lastAmong(c.pocket())) == us
	},
	"limits-moves": func(c claim) bool {
		replies, most := len(c.after.moves(them)), slices.Max(c.overMoves(func(p plain) int { return len(p.moves(them)) }))
		return c.says(c.move, replies, most) && replies < most
	},
	"quiet": func(c claim) bool { return c.before.quiet(us, c.move) },
	"small-frontier": func(c claim) bool {
		counts := c.overMoves(func(p plain) int { return len(p.frontier()) })
		return c.says(c.move, len(c.after.frontier()), slices.Max(counts)) && len(c.after.frontier()) == slices.Min(counts)
	},
	"opens-nothing": func(c claim) bool {
		return !slices.ContainsFunc(c.after.moves(them), func(s string) bool { return !c.before.can(them, s) })
	},
	"gives-no-corner": func(c claim) bool {
		return !c.after.reachesCorner(them) && c.before.follow(c.blanks[1:]).end().reachesCorner(them)
	},
	"counted": func(c claim) bool {
		all := slices.Collect(maps.Keys(c.before))
		return c.proven() && c.says(c.move, c.best.end().count(us, all), c.best.end().count(them, all))
	},
	"prepares-move": func(c claim) bool { return !c.before.can(us, c.blanks[1]) && c.after.can(us, c.blanks[1]) },
}

func TestNearlyEveryBestMoveHasATrueMeritAndEveryKindIsMet(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	games := []engine.Game{replay(t, engine.Size8, wipeout)}
	for range 12 {
		games = append(games, randomGame(random, engine.Size6), randomGame(random, engine.Size8))
	}
	var explained share
	met := map[review.Kind]bool{}
	for _, game := range games {
		moves, err := review.Options{Imposed: game.Len()}.Game(t.Context(), newEngine(t, game.State().Size()), game, review.Quick, review.Quick, nil)
		require.NoError(t, err)
		for _, m := range moves {
			m.Played, m.Best, m.Exact = m.Values[0], m.Values[0], m.Values[0].Exact
			r, found := review.Merit(m.Before, m.Best)
			if explained.add(found); !found {
				continue
			}
			c := claimOf(m, r)
			assert.True(t, c.blanks[0] == c.move && merits[r.Kind](c), "%s is untrue: %v, in %v", r.Kind, c, m.Before)
			if !met[r.Kind] {
				coachtexts.RequireBlanks(t, "merit."+string(r.Kind), len(r.Blanks()))
			}
			met[r.Kind] = true
		}
	}
	t.Log("best moves with a merit:", explained)
	assert.Greater(t, explained.percent(), 90.0)
	assert.ElementsMatch(t, slices.Collect(maps.Keys(merits)), slices.Collect(maps.Keys(met)))
}
