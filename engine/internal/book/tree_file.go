package book

import (
	"encoding/binary"
	"math/bits"

	"reversi/engine/internal/eval"
)

// A tree file is the magic word, the nodes as a walk from the start first meets
// them, and a CRC-32 of all that. A node is a row of varints: a bit for each legal
// move that is a link; then, if other moves remain, the exit, its score and its depth.
const treeMagic = "RVT1"

// Encode returns the tree as a file.
func (t *Tree) Encode() []byte {
	file, seen := []byte(treeMagic), map[*node]bool{}
	var write func(*node)
	write = func(n *node) {
		if n == nil || seen[n] {
			return
		}
		seen[n] = true
		var links int64
		for move := range eachBit(n.links) {
			links |= 1 << bits.OnesCount64(n.moves()&(1<<move-1))
		}
		if file = binary.AppendVarint(file, links); n.links != n.moves() {
			for _, number := range [...]int{n.exit, n.exitScore, n.depth} {
				file = binary.AppendVarint(file, int64(number))
			}
		}
		for move := range eachBit(n.links) {
			write(t.find(n.play(move)))
		}
	}
	write(t.find(start))
	return withChecksum(file)
}

// DecodeTree reads a tree file.
func DecodeTree(file []byte) (*Tree, error) {
	body, intact := checkedBody(file, treeMagic)
	r := treeReader{Tree: NewTree(), rest: body}
	if !intact || len(body) > 0 && !r.read(start.canonical()) || len(r.rest) > 0 {
		return nil, ErrDamaged
	}
	return r.Tree, nil
}

type treeReader struct {
	*Tree
	rest   []byte
	failed bool
}

func (r *treeReader) number(lowest, highest int64) int64 {
	number, length := binary.Varint(r.rest)
	if length <= 0 || number < lowest || number > highest {
		r.failed = true
		return lowest
	}
	r.rest = r.rest[length:]
	return number
}

func (r *treeReader) read(b board) bool {
	if r.nodes[b] != nil {
		return true
	}
	n, moves := &node{board: b}, b.moves()
	r.nodes[b] = n
	links := r.number(0, 1<<bits.OnesCount64(moves)-1)
	for move := range eachBit(moves) {
		n.links |= uint64(links&1) << move
		links >>= 1
	}
	if exits := moves &^ n.links; exits != 0 || moves == 0 {
		n.exit, n.exitScore, n.depth = int(r.number(0, 63)), int(r.number(-64*eval.Disc, 64*eval.Disc)), int(r.number(1, 64))
		r.failed = r.failed || exits>>n.exit&1 == 0
	}
	for move := range eachBit(n.links) {
		if r.failed || !r.read(b.play(move).canonical()) {
			return false
		}
	}
	r.rescore(n)
	return !r.failed
}
