package pack

import (
	"bytes"
	"encoding/binary"
	"slices"

	"reversi/static/internal/strip"
)

// The runtime's tables of functions are words of four bytes. Their layout is that of
// pcHeader, functab, _func and findfuncbucket in Go's runtime.
const (
	wordSize      = 4
	countOffset   = 8
	recordsOffset = 64
	// An entry of the index is a function's number and where its record is.
	indexStride = 2
	// A record has fixedWords, of which one counts its tables. Offsets of tables and of data follow.
	fixedWords, tableCountWord, stackSizeWord = 11, 7, 4
	firstDataColumn                           = 16
	// Each function has the same number of buckets, which hold its number and then zeros.
	bucketStride, bucketsPerFunction = 5, 16
)

// dataPacker changes the sections after the code in place.
type dataPacker struct {
	rest []byte
	// layout tells the loader where the tables are.
	layout  series
	columns []series
}

func (d *dataPacker) word(at int) int { return int(int32(binary.LittleEndian.Uint32(d.rest[at:]))) }

func (d *dataPacker) setWord(at, value int) {
	binary.LittleEndian.PutUint32(d.rest[at:], uint32(value))
}

// packData leaves alone a module whose tables are not in one piece, as they are once it is stripped.
func packData(rest []byte) *dataPacker {
	d := &dataPacker{rest: slices.Clone(rest)}
	d.takePowers()
	bucket := make([]byte, bucketStride*wordSize)
	bucket[0] = 1
	header, buckets := bytes.Index(rest, strip.TableHeader), bytes.Index(rest, bytes.Repeat(bucket, bucketsPerFunction))
	if header < 0 || buckets < 0 {
		d.layout = append(d.layout, 0, 0, 0)
		return d
	}
	index, functions := header+d.word(header+recordsOffset), d.word(header+countOffset)
	for _, number := range []int{index, functions, buckets} {
		d.layout.add(number)
	}
	d.takeRecords(index, functions)
	d.keepSteps(index, functions*indexStride, indexStride)
	d.keepSteps(buckets, (functions-1)*bucketsPerFunction*bucketStride, bucketStride)
	return d
}

// keepSteps replaces each word by its difference from the one a stride before.
func (d *dataPacker) keepSteps(start, words, stride int) {
	for at := start + (words-1)*wordSize; at >= start+stride*wordSize; at -= wordSize {
		d.setWord(at, d.word(at)-d.word(at-stride*wordSize))
	}
}

// takeRecords moves all records but the last into columns, where like stands by like. An offset is
// either one that was used before, or just past the highest so far, and is then kept as that step.
func (d *dataPacker) takeRecords(index, functions int) {
	highest := map[int]int{}
	record := func(function int) int { return index + d.word(index+(function*indexStride+1)*wordSize) }
	for function := range functions - 1 {
		start, end := record(function), record(function+1)
		tables := d.word(start + tableCountWord*wordSize)
		for i := range (end - start) / wordSize {
			// Offsets into one area share their highest.
			column, area := i, i
			if i >= fixedWords+tables {
				column, area = i-fixedWords-tables+firstDataColumn, firstDataColumn
			} else if i >= fixedWords {
				area = stackSizeWord
			}
			d.columns = append(d.columns, make([]series, max(0, column+1-len(d.columns)))...)
			value := d.word(start + i*wordSize)
			if isOffset := i == 0 || i == stackSizeWord || i >= fixedWords; isOffset && value > highest[area] {
				value, highest[area] = -1-(value-highest[area]), value
			}
			d.columns[column].add(value)
		}
		clear(d.rest[start:end])
	}
}
