// Package pack rewrites a Go WebAssembly module so that it compresses nearly a third better.
// static/src/unpack.js gives back the same bytes.
//
// Go's code for a call is nearly the same everywhere, apart from numbers that count up
// through each function: where to resume, which block to jump to, and how many blocks to
// leave. Each of them cuts a compressor's match short, and so do those of the runtime's tables
// of functions. So they are taken out, and kept as distances, which are mostly the same.
// What the loader can work out is left out: a function's size, the blocks that its table
// leads to, and the runtime's powers of ten.
//
// The result is itself a WebAssembly module, so that any host knows its type and compresses
// it. It has only custom sections:
//
//	text      the module up to the end of its code, with a mark where a number was taken out
//	rest      the sections after the code, with the tables of functions changed
//	series    one for each series of numbers, in the order of [Module]
package pack

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The marks of the text. Any byte of the module from firstMark up is written after an escape.
const (
	// elementsMark stands for the numbers of all functions, one after the other.
	elementsMark = iota + firstMark
	resumeMark
	jumpMark
	// tableMark stands for a function's table and the opening of its blocks.
	tableMark
	// frameMark stands for the size of the function's frame. The next two are followed by a distance from that size.
	frameMark
	frameConstantMark
	frameOffsetMark
	// openMark and closeMark count the depth of blocks. A closeMark at depth zero ends a function,
	// and one more stands before the first.
	openMark
	closeMark
	// branchMark is followed by the depth of a branch's target, which is the same all through a function.
	branchMark
	escape
)

const firstMark = 0xf5

const (
	header         = "\x00asm\x01\x00\x00\x00"
	elementSection = 9
	codeSection    = 10
)

var errModule = errors.New("not a WebAssembly module as Go's linker writes one")

// packer reads a module from the start, and copies what it does not take out.
type packer struct {
	unread, text                                    []byte
	layout, lengths, resumes, jumps, places, frames series
	table                                           blockTable
	// frame is the size of the function's frame, or zero until it has made one.
	frame  int
	depth  int
	failed bool
}

// Module returns a module packed.
func Module(module []byte) ([]byte, error) {
	if !bytes.HasPrefix(module, []byte(header)) {
		return nil, errModule
	}
	p := &packer{unread: module}
	p.copyBytes(len(header))
	p.layout.add(len(module))
	for id := p.copyByte(); id != codeSection && !p.failed; id = p.copyByte() {
		if size := p.copyNumber(); id == elementSection {
			p.packElements()
		} else {
			p.copyBytes(size)
		}
	}
	p.copyNumber() // the section's size
	functions := p.copyNumber()
	p.text = append(p.text, closeMark)
	for function := range functions {
		if p.failed {
			break
		}
		p.packFunction(function)
	}
	if p.failed {
		return nil, errModule
	}
	data := packData(p.unread)
	packed := slices.Concat([]byte(header), section("text", p.text), section("rest", data.rest))
	for _, numbers := range append([]series{append(p.layout, data.layout...), p.lengths, p.resumes, p.jumps, p.places, p.frames}, data.columns...) {
		packed = append(packed, section("series", numbers)...)
	}
	return packed, nil
}

// packElements takes out the one segment that puts every function in the table.
func (p *packer) packElements() {
	const beforeOffset = 3 // the number of segments, their table, and i32.const
	p.copyBytes(beforeOffset)
	p.copyNumber() // where it goes
	p.copyByte()
	count := p.copyNumber()
	first, _ := p.peekNumber()
	for i := 0; i < count && !p.failed; i++ {
		p.failed = p.takeNumber(unsignedLimit) != first+i || p.failed
	}
	p.text = append(p.text, elementsMark)
	p.layout.add(first)
	p.layout.add(count)
}

func section(name string, content []byte) []byte {
	body := slices.Concat([]byte{byte(len(name))}, []byte(name), content)
	return append(binary.AppendUvarint([]byte{0}, uint64(len(body))), body...)
}

func (p *packer) copyBytes(count int) {
	if p.failed = p.failed || count > len(p.unread); p.failed {
		return
	}
	for _, b := range p.unread[:count] {
		if b >= firstMark {
			p.text = append(p.text, escape)
		}
		p.text = append(p.text, b)
	}
	p.unread = p.unread[count:]
}

func (p *packer) copyByte() (b byte) {
	if len(p.unread) > 0 {
		b = p.unread[0]
	}
	p.copyBytes(1)
	return b
}

// peekNumber returns the next LEB128 number as if it had no sign, or -1 if it is over 31 bits.
func (p *packer) peekNumber() (number, size int) {
	size = 1 + slices.IndexFunc(p.unread, func(b byte) bool { return b < 0x80 })
	value, read := binary.Uvarint(p.unread)
	if p.failed = p.failed || size == 0; read <= 0 || value >= 1<<31 {
		return -1, size
	}
	return int(value), size
}

func (p *packer) copyNumber() int {
	number, size := p.peekNumber()
	p.copyBytes(size)
	return max(number, 0)
}

// takeNumber reads a number without copying it. The loader writes it in its shortest form, so it must have that.
func (p *packer) takeNumber(lastByteLimit int) int {
	number, size := p.peekNumber()
	shortest := 1
	for n := number; n >= lastByteLimit; n >>= 7 {
		shortest++
	}
	p.failed = p.failed || number < 0 || size != shortest
	p.unread = p.unread[size:]
	return number
}
