// Package matching finds a perfect matching of least cost in a complete graph, by
// Edmonds' blossom algorithm.
//
// Each vertex has a price, and no edge costs less than the prices of its two ends. An
// edge that costs exactly that is tight, and only tight edges are matched, which is what
// proves the result best. From one unmatched vertex the algorithm grows a tree of tight
// edges, changing prices when it is stuck, until it reaches another unmatched vertex.
package matching

import (
	"math"
	"slices"
)

const nobody = -1

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

type matcher struct {
	// costs are doubled, so that half of an edge's slack is a whole number.
	costs  [][]int64
	prices []int64
	mates  []int
	// vertices holds each vertex's own node, and tops the largest blossom around it.
	vertices, tops []*node
	// nearest is, for each vertex, the outer vertex with the least slack to it.
	nearest []int
	// nearestCosts are those edges' costs, which would be slow to fetch from so many rows.
	nearestCosts []int64
	root         int
}

// Perfect returns the mate of each of an even number of vertices. cost is asked once for
// each pair, the lower first, and must not be negative. The same costs give the same matching.
func Perfect(count int, cost func(a, b int) int64) []int {
	m := matcher{prices: make([]int64, count), nearest: make([]int, count), nearestCosts: make([]int64, count)}
	for v := range count {
		own := &node{base: v}
		m.vertices, m.tops, m.mates = append(m.vertices, own), append(m.tops, own), append(m.mates, nobody)
		m.costs = append(m.costs, make([]int64, count))
		for u := range v {
			m.costs[u][v] = 2 * cost(u, v)
			m.costs[v][u] = m.costs[u][v]
		}
	}
	// Starting as high as is safe leaves the trees less to do.
	for v, row := range m.costs {
		m.prices[v] = slices.Min(slices.Concat(row[:v], row[v+1:])) / 2
	}
	for v := range count {
		if m.mates[v] == nobody {
			m.match(v)
		}
	}
	return m.mates
}

// match grows a tree from an unmatched vertex until that vertex is matched.
func (m *matcher) match(root int) {
	for v, top := range m.tops {
		top.role, m.nearest[v] = outside, nobody
	}
	m.root = root
	m.makeOuter(m.tops[root], edge{})
	for m.mates[root] == nobody {
		v, change := m.nextStep()
		m.reprice(change)
		top, tight := m.tops[v], edge{m.nearest[v], v}
		switch {
		case top.role == inner:
			m.expand(top)
		case top.role == outer:
			m.shrink(tight)
		case m.mates[top.base] == nobody:
			m.augment(tight)
		default:
			top.role, top.entry = inner, tight
			mate := m.mates[top.base]
			m.makeOuter(m.tops[mate], edge{top.base, mate})
		}
	}
}

// nextStep returns the least change of prices that lets the tree change, and the vertex where it does.
func (m *matcher) nextStep() (at int, least int64) {
	least = math.MaxInt64
	for v, top := range m.tops {
		change := int64(math.MaxInt64)
		switch {
		case top.role == outside:
			change = m.slack(v)
		case top.role == inner && top.isBlossom():
			change = top.price / 2
		case top.role == outer && m.mayBeUnder(least, v) && m.hasNearest(v):
			change = m.slack(v) / 2
		}
		// Among equals, an unmatched vertex ends the search soonest.
		if endsSearch := top.role == outside && m.mates[v] == nobody; change < least || change == least && endsSearch {
			at, least = v, change
		}
	}
	return at, least
}

// mayBeUnder spares most searches for a new nearest vertex: none can be nearer than the old one was.
func (m *matcher) mayBeUnder(change int64, v int) bool {
	return m.nearest[v] != nobody && max(m.slack(v)/2, 0) < change
}

// hasNearest reports whether an outer vertex has an edge to another outer node. It looks
// again if a blossom has swallowed the one that was nearest.
func (m *matcher) hasNearest(v int) bool {
	if m.tops[m.nearest[v]] == m.tops[v] {
		m.nearest[v] = nobody
		for u, top := range m.tops {
			if top.role == outer {
				m.consider(u, v, m.costs[v][u])
			}
		}
	}
	return m.nearest[v] != nobody
}

func (m *matcher) consider(outerVertex, v int, cost int64) {
	if m.tops[outerVertex] != m.tops[v] && (m.nearest[v] == nobody || cost-m.prices[outerVertex]-m.prices[v] < m.slack(v)) {
		m.nearest[v], m.nearestCosts[v] = outerVertex, cost
	}
}

// slack returns how far a vertex's edge to its nearest is from being tight.
func (m *matcher) slack(v int) int64 { return m.nearestCosts[v] - m.prices[m.nearest[v]] - m.prices[v] }

// reprice raises outer nodes and lowers inner ones, which keeps the tree's own edges tight.
func (m *matcher) reprice(change int64) {
	for v, top := range m.tops {
		m.prices[v] += int64(top.role) * change
		if top.isBlossom() && top.base == v {
			top.price += 2 * int64(top.role) * change
		}
	}
}

func (m *matcher) makeOuter(n *node, entry edge) {
	n.role, n.entry = outer, entry
	n.each(func(u int) {
		for v, cost := range m.costs[u] {
			m.consider(u, v, cost)
		}
	})
}

// above returns a node's parent in the tree, or nil for the root.
func (m *matcher) above(n *node) *node {
	if n == m.tops[m.root] {
		return nil
	}
	return m.tops[n.entry.from]
}

// augment matches an edge that leaves the tree, and swaps matched and unmatched edges back to the root.
func (m *matcher) augment(e edge) {
	for {
		m.join(m.tops[e.from], m.tops[e.to], e)
		parent := m.above(m.tops[e.from])
		if parent == nil {
			return
		}
		e = parent.entry
	}
}
