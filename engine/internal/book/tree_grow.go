package book

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"reversi/engine/internal/eval"
	"reversi/engine/internal/search"
)

const (
	// maxDiscs is where the book ends: after 30 moves.
	maxDiscs = 34
	// A new position is valued at this depth at once, so that the tree is sound
	// whenever the work is interrupted.
	firstDepth = 4
	// moveCost weighs a line's length against the discs that its sides give away.
	moveCost = eval.Disc / 3
)

// Grower adds positions to a tree and values them. After an error the tree is
// still sound, and the same call goes on from there.
type Grower struct {
	*Tree
	Searcher       *search.Searcher
	Depth, Threads int
	// Progress, if not nil, is called before each deep search.
	Progress func(done, total int) error
}

// AddGames adds the positions that at least often of the games reach. A game is its
// moves from the standard start; it is followed up to its first pass.
func (g Grower) AddGames(ctx context.Context, games [][]int, often int) error {
	reached := map[board]int{}
	for _, game := range games {
		b := start
		for _, move := range game {
			if b = b.play(move); !b.fitsBook() {
				break
			}
			reached[b.canonical()]++
		}
	}
	fresh := []board{start.canonical()}
	for b, count := range reached {
		if count >= often {
			fresh = append(fresh, b)
		}
	}
	return g.add(ctx, fresh)
}

func (b board) fitsBook() bool { return b.moves() != 0 && b.discs() <= maxDiscs }

// GrowTo follows the exits that good players are likeliest to reach, until the
// tree holds so many positions: those whose lines are short and give little away.
// That is what corrects an exit whose score is too high.
func (g Grower) GrowTo(ctx context.Context, size int) error {
	for g.Len() < size {
		fresh := g.likeliestExits()
		if len(fresh) == 0 {
			break
		}
		// Small batches, since each changes the scores that choose the next.
		if err := g.add(ctx, fresh[:min(len(fresh), size-g.Len(), 1+g.Len()/50)]); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tree) likeliestExits() []board {
	cost := map[board]int{start.canonical(): 0}
	var exits []board
	for _, n := range t.inOrder() {
		reach := func(move, score int) board {
			next, total := n.play(move).canonical(), cost[n.board]+n.score-score+moveCost
			if known, seen := cost[next]; !seen || total < known {
				cost[next] = total
			}
			return next
		}
		for move := range eachBit(n.links) {
			reach(move, -t.find(n.play(move)).score)
		}
		if n.depth > 0 && n.play(n.exit).fitsBook() {
			exits = append(exits, reach(n.exit, n.exitScore))
		}
	}
	slices.SortFunc(exits, func(a, b board) int { return cmp.Or(cost[a]-cost[b], a.compare(b)) })
	return slices.Compact(exits)
}

func (b board) compare(other board) int {
	return cmp.Or(b.discs()-other.discs(), cmp.Compare(b.own, other.own), cmp.Compare(b.opp, other.opp))
}

// inOrder lists the nodes, each before those that follow it.
func (t *Tree) inOrder() []*node {
	return slices.SortedFunc(maps.Values(t.nodes), func(a, b *node) int { return a.compare(b.board) })
}

// walk lists the nodes that the start leads to, each after those that follow it,
// so that neighbours in the list share much of their searches.
func (t *Tree) walk() (list []*node) {
	seen := map[*node]bool{}
	var visit func(*node)
	visit = func(n *node) {
		if !seen[n] {
			seen[n] = true
			for move := range eachBit(n.links) {
				visit(t.find(n.play(move)))
			}
			list = append(list, n)
		}
	}
	visit(t.find(start))
	return list
}

// link joins each node to all that one move leads to, and drops those that
// cannot be reached: a common position may come only from rare ones.
func (t *Tree) link() {
	for _, n := range t.nodes {
		for move := range eachBit(n.moves() &^ n.links) {
			if t.find(n.play(move)) != nil {
				n.links |= 1 << move
			}
		}
		if n.links>>n.exit&1 != 0 {
			n.depth = 0
		}
	}
	reachable := t.walk()
	clear(t.nodes)
	for _, n := range reachable {
		t.nodes[n.board] = n
	}
}

func (g Grower) add(ctx context.Context, fresh []board) error {
	for _, b := range fresh {
		if g.nodes[b] == nil {
			g.nodes[b] = &node{board: b}
		}
	}
	g.link()
	quick := Grower{Tree: g.Tree, Searcher: g.Searcher, Depth: min(firstDepth, g.Depth)}
	if err := quick.findExits(context.WithoutCancel(ctx)); err != nil {
		return err
	}
	return g.findExits(ctx)
}

// findExits searches each node whose exit is not known at the full depth.
func (g Grower) findExits(ctx context.Context) error {
	nodes := g.walk()
	defer func() {
		for _, n := range nodes {
			g.rescore(n)
		}
	}()
	due := slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n.depth >= g.Depth || n.links == n.moves() })
	for done, n := range due {
		if g.Progress != nil {
			if err := g.Progress(done, len(due)); err != nil {
				return err
			}
		}
		result, err := g.Searcher.Search(ctx, n.own, n.opp, search.Limits{Depth: g.Depth, Moves: n.moves() &^ n.links, Threads: g.Threads}, nil)
		if err != nil {
			return err
		}
		n.exit, n.exitScore, n.depth = result.Values[0].Move, result.Values[0].Score, g.Depth
	}
	return nil
}
