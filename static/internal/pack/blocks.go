package pack

import (
	"bytes"
	"slices"
)

// A table follows one opening for each of its blocks, and then "local.get 0, br_table".
var openBlock, branchOnCounter = []byte{opBlock, 0x40, openMark}, []byte{0x20, 0x00, opTable}

// blockTable is the br_table at the top of a function, which leads from each of its program
// counters to a block. Both count up, so it is kept as the number of counters in each block.
type blockTable struct {
	// blocks has each counter's block, and starts each block's first counter.
	blocks, starts []int
	// depth is that of the first block.
	depth int
}

func (p *packer) packTable() {
	t := blockTable{depth: p.depth}
	for counter := range p.takeNumber(unsignedLimit) + 1 { // with the default one
		block := p.takeNumber(unsignedLimit)
		if block == len(t.starts) {
			t.starts = append(t.starts, counter)
		}
		if p.failed = p.failed || block != len(t.starts)-1; p.failed {
			return
		}
		t.blocks = append(t.blocks, block)
	}
	opening := slices.Concat(bytes.Repeat(openBlock, len(t.starts)), branchOnCounter)
	before, opened := bytes.CutSuffix(p.text, opening)
	if p.failed = p.failed || !opened; p.failed {
		return
	}
	p.table, p.text = t, append(p.text[:len(before)], tableMark)
	for block, start := range t.starts {
		if block > 0 {
			p.lengths.add(start - t.starts[block-1])
		}
	}
	p.lengths.add(len(t.blocks) - t.starts[len(t.starts)-1])
	p.lengths.add(0)
}

// packCounter keeps a program counter as its block, counted from the present one, and its place
// in that block. A call resumes at the start of the next, so most of these are the same two numbers.
func (p *packer) packCounter(mark byte, blocks *series) {
	t, counter := &p.table, p.takeNumber(signedLimit)
	block, start := 0, 0
	if len(t.blocks) > 0 && !p.failed {
		counted := min(counter&(1<<blockBits-1), len(t.blocks)-1)
		block = t.blocks[counted]
		start = t.starts[block]
	}
	p.text = append(p.text, mark)
	blocks.add(block - (t.depth - p.depth))
	p.places.add(counter&(1<<blockBits-1) - start)
}
