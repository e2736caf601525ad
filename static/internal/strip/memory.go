package strip

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// memory is a module's data as it will lie when the module starts.
type memory struct {
	bytes    []byte
	segments []segment
}

// segment is a part of the module itself, and where it goes.
type segment struct {
	address int
	content []byte
}

var errModule = errors.New("not a WebAssembly module as Go's linker writes one")

func loadMemory(module []byte) (*memory, error) {
	const dataSection = 11
	rest, ok := bytes.CutPrefix(module, []byte("\x00asm\x01\x00\x00\x00"))
	for ok && len(rest) > 0 {
		id := rest[0]
		var section []byte
		if section, rest, ok = cutSized(rest[1:]); ok && id == dataSection {
			return readSegments(section)
		}
	}
	return nil, errModule
}

func readSegments(section []byte) (*memory, error) {
	m := &memory{}
	count, rest, ok := cutNumber(section)
	for range count {
		// Each is "in memory 0, at i32.const ADDRESS, end". An address is never negative.
		var s segment
		var placed, numbered, ended, sized bool
		rest, placed = bytes.CutPrefix(rest, []byte{0x00, 0x41})
		s.address, rest, numbered = cutNumber(rest)
		rest, ended = bytes.CutPrefix(rest, []byte{0x0b})
		if s.content, rest, sized = cutSized(rest); !placed || !numbered || !ended || !sized {
			return nil, errModule
		}
		m.bytes = append(m.bytes, make([]byte, max(0, s.address+len(s.content)-len(m.bytes)))...)
		copy(m.bytes[s.address:], s.content)
		m.segments = append(m.segments, s)
	}
	if !ok {
		return nil, errModule
	}
	return m, nil
}

func (m *memory) writeBack() {
	for _, s := range m.segments {
		copy(s.content, m.bytes[s.address:])
	}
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
