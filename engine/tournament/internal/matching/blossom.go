package matching

import "slices"

// role is a node's place in the tree. Its value is the direction in which the node's price moves.
type role int

const (
	inner   role = -1 // at an odd depth
	outside role = 0
	outer   role = 1 // at an even depth, like the root
)

// node is a vertex, or a blossom: an odd cycle of nodes that is treated as one.
type node struct {
	// base is the one vertex that is not matched within the node.
	base   int
	within *node
	// cycle starts with the node that holds the base. links[i] leads from cycle[i] to
	// the next, and is matched if i is odd.
	cycle []*node
	links []edge
	price int64

	role  role
	entry edge // from the node's parent in the tree
}

func (n *node) isBlossom() bool { return n.cycle != nil }

func (n *node) each(visit func(vertex int)) {
	if !n.isBlossom() {
		visit(n.base)
	}
	for _, part := range n.cycle {
		part.each(visit)
	}
}

// placeOf returns the index in a blossom's cycle of the node that holds a vertex.
func (m *matcher) placeOf(blossom *node, vertex int) int {
	part := m.vertices[vertex]
	for part.within != blossom {
		part = part.within
	}
	return slices.Index(blossom.cycle, part)
}

// join matches an edge between two nodes.
func (m *matcher) join(from, to *node, e edge) {
	m.moveBase(from, e.from)
	m.moveBase(to, e.to)
	m.mates[e.from], m.mates[e.to] = e.to, e.from
}

// moveBase matches a node's vertices with each other, all but the given one.
func (m *matcher) moveBase(n *node, vertex int) {
	if n.base == vertex {
		return
	}
	at := m.placeOf(n, vertex)
	n.base = vertex
	n.cycle, n.links = slices.Concat(n.cycle[at:], n.cycle[:at]), slices.Concat(n.links[at:], n.links[:at])
	m.moveBase(n.cycle[0], vertex)
	for i := 1; i < len(n.cycle); i += 2 {
		m.join(n.cycle[i], n.cycle[i+1], n.links[i])
	}
}

// shrink makes a blossom of the cycle that an edge between two outer nodes closes.
func (m *matcher) shrink(closing edge) {
	down, up := m.pathFromRoot(m.tops[closing.from]), m.pathFromRoot(m.tops[closing.to])
	var fork *node
	for len(down) > 0 && len(up) > 0 && down[0] == up[0] {
		fork, down, up = down[0], down[1:], up[1:]
	}
	blossom := &node{base: fork.base, cycle: []*node{fork}, role: outer, entry: fork.entry}
	for _, n := range down {
		blossom.cycle, blossom.links = append(blossom.cycle, n), append(blossom.links, n.entry)
	}
	blossom.links = append(blossom.links, closing)
	for _, n := range slices.Backward(up) {
		blossom.cycle, blossom.links = append(blossom.cycle, n), append(blossom.links, n.entry.reversed())
	}
	blossom.each(func(v int) { m.tops[v] = blossom })
	for _, part := range blossom.cycle {
		part.within = blossom
		if part.role == inner {
			m.makeOuter(part, part.entry)
		}
	}
}

func (m *matcher) pathFromRoot(n *node) (path []*node) {
	for ; n != nil; n = m.above(n) {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

// expand opens an inner blossom whose price has fallen to zero. Of the two ways round its
// cycle from its entry to its base, the one of even length stays in the tree.
func (m *matcher) expand(blossom *node) {
	at := m.placeOf(blossom, blossom.entry.to)
	for _, part := range blossom.cycle {
		part.within, part.role = nil, outside
		part.each(func(v int) { m.tops[v] = part })
	}
	path := []edge{blossom.entry}
	if at%2 == 1 {
		path = append(path, blossom.links[at:]...)
	} else {
		for _, link := range slices.Backward(blossom.links[:at]) {
			path = append(path, link.reversed())
		}
	}
	for depth, e := range path {
		if part := m.tops[e.to]; depth%2 == 0 {
			part.role, part.entry = inner, e
		} else {
			m.makeOuter(part, e)
		}
	}
}
