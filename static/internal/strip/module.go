package strip

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// module is a WebAssembly module with its data section laid out.
type module struct {
	// before and after hold the other sections.
	before, after []byte
	// memory is the data as it will lie when the module starts.
	memory []byte
}

const dataSection = 11

// A data segment is "in memory 0, at i32.const ADDRESS, end", then its bytes.
var beforeAddress, afterAddress = []byte{0x00, 0x41}, []byte{0x0b}

var errModule = errors.New("not a WebAssembly module as Go's linker writes one")

func decode(file []byte) (*module, error) {
	rest, ok := bytes.CutPrefix(file, []byte("\x00asm\x01\x00\x00\x00"))
	for ok && len(rest) > 0 {
		id, before := rest[0], file[:len(file)-len(rest)]
		var section []byte
		if section, rest, ok = cutSized(rest[1:]); ok && id == dataSection {
			memory, err := layOut(section)
			return &module{before, rest, memory}, err
		}
	}
	return nil, errModule
}

func layOut(section []byte) (memory []byte, err error) {
	count, rest, ok := cutNumber(section)
	for range count {
		// An address is never negative, so it reads as an unsigned number.
		var address int
		var content []byte
		var placed, numbered, ended, whole bool
		rest, placed = bytes.CutPrefix(rest, beforeAddress)
		address, rest, numbered = cutNumber(rest)
		rest, ended = bytes.CutPrefix(rest, afterAddress)
		if content, rest, whole = cutSized(rest); !placed || !numbered || !ended || !whole {
			return nil, errModule
		}
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	if !ok {
		return nil, errModule
	}
	return memory, nil
}

// encode writes the data as one segment. The linker skips each run of zeros with
// a new one, and their tens of thousands of addresses compress far worse than the zeros.
func (m *module) encode() []byte {
	const segments, address = 1, 0
	section := slices.Concat([]byte{segments}, beforeAddress, []byte{address}, afterAddress, sized(m.memory))
	return slices.Concat(m.before, []byte{dataSection}, sized(section), m.after)
}

func sized(content []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(content))), content...)
}

func cutNumber(data []byte) (n int, rest []byte, ok bool) {
	value, size := binary.Uvarint(data)
	if size <= 0 || value >= 1<<31 {
		return 0, nil, false
	}
	return int(value), data[size:], true
}

func cutSized(data []byte) (content, rest []byte, ok bool) {
	size, rest, ok := cutNumber(data)
	if !ok || size > len(rest) {
		return nil, nil, false
	}
	return rest[:size], rest[size:], true
}
