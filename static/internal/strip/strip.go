// Package strip makes a Go WebAssembly module compress better. It joins the data
// segments, and blanks the tables that only stack traces read: function names, files
// and line numbers, which the linker's -s and -w leave in. Each is about a tenth of
// the page's compressed weight.
//
// It overwrites bytes in place, mostly with zeros, which compress to nothing, so no
// address changes. The layout is that of pcHeader and _func in Go's runtime.
package strip

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// TableHeader starts the tables of Go 1.20 and later, on a 64-bit target whose
// instructions may have any length. A new layout gets a new number.
var TableHeader = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Offsets in the header.
const (
	functionCount = 8
	namesOffset   = 32
	unitsOffset   = 40
	valuesOffset  = 56
	recordsOffset = 64
)

// Offsets in a function's record.
const (
	nameField       = 4
	stackSizeField  = 16
	fileField       = 20
	lineField       = 24
	tableCountField = 28
	unitField       = 32
	startLineField  = 36
	kindField       = 40
	dataCountField  = 43
	tablesField     = 44
)

// unreadTables are those of a function's further tables that serve preemption by
// signal, which WebAssembly lacks, and the printing of arguments.
var unreadTables = []int{0, 3}

// unreadData are those of the offsets after a function's tables that serve the printing of arguments.
var unreadData = []int{5, 6}

const noData = 0xffffffff

// Module returns a module stripped.
func Module(file []byte) ([]byte, error) {
	m, err := decode(file)
	if err != nil {
		return nil, err
	}
	at := bytes.Index(m.memory, TableHeader)
	if at < 0 {
		return nil, errors.New("the module's function table has a layout that package strip does not know")
	}
	stripTables(m.memory[at:])
	return m.encode(), nil
}

func stripTables(table []byte) {
	number := func(at int) int { return int(binary.LittleEndian.Uint32(table[at:])) }
	names, units, values, records := number(namesOffset), number(unitsOffset), number(valuesOffset), number(recordsOffset)
	original := slices.Clone(table[:records])
	// Between the names and the values lie the lists of files.
	clear(table[min(names, units):records])
	restore := func(from, length int) { copy(table[from:from+length], original[from:]) }
	var runtimeName []byte

	for i := range number(functionCount) {
		record := records + number(records+8*i+4)
		unread := []int{fileField, lineField, unitField, startLineField}
		read := []int{stackSizeField}
		for n := range number(record + tableCountField) {
			if slices.Contains(unreadTables, n) {
				unread = append(unread, tablesField+4*n)
			} else {
				read = append(read, tablesField+4*n)
			}
		}
		// The runtime words a panic in a wrapper with the wrapper's name. It tells its own
		// goroutines by the prefix of theirs, so one name serves all its other functions.
		at := names + number(record+nameField)
		name, _, _ := bytes.Cut(original[at:], []byte{0})
		switch field := table[record+nameField:][:4]; {
		case table[record+kindField] != 0:
			restore(at, len(name))
		case !bytes.HasPrefix(name, []byte("runtime.")):
			clear(field)
		case runtimeName == nil:
			restore(at, len(name))
			runtimeName = field
		default:
			copy(field, runtimeName)
		}
		for _, n := range unreadData {
			if n < int(table[record+dataCountField]) {
				binary.LittleEndian.PutUint32(table[record+tablesField+4*(number(record+tableCountField)+n):], noData)
			}
		}
		for _, field := range unread {
			clear(table[record+field:][:4])
		}
		for _, field := range read {
			if offset := number(record + field); offset != 0 {
				restore(values+offset, valueTableLength(original[values+offset:]))
			}
		}
	}
}

// valueTableLength measures a table of pairs of steps, in value and in code, which
// ends at a zero step in value other than the first.
func valueTableLength(table []byte) (length int) {
	for length == 0 || table[length] != 0 {
		for range 2 {
			_, size := binary.Uvarint(table[length:])
			length += size
		}
	}
	return length
}
