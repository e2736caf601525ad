package eval

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"strings"
)

// A weights file is a magic word, the number of cells, the spreads, a stream of
// bits and a CRC-32 of all that. The stream is coded tightly, because many hosts
// do not compress what they serve.
const (
	tablesMagic  = "RVW1"
	networkMagic = "RVW2"
	magicBytes   = len(networkMagic)
)

// Why a weights file is refused.
var (
	ErrNotWeights = errors.New("this is not a weights file of this version")
	ErrDamaged    = errors.New("the weights are damaged or cut short")
	ErrOtherBoard = errors.New("the weights are for the other board size")
)

// Load returns the weights in a file of either format, ready for searching.
func Load(area uint64, file []byte) (*Weights, error) {
	board, end, magic := BoardOf(area), len(file)-crc32.Size, string(file[:min(len(file), magicBytes)])
	switch {
	case !strings.HasPrefix(tablesMagic, magic) && magic != networkMagic:
		return nil, ErrNotWeights
	case end <= magicBytes || crc32.ChecksumIEEE(file[:end]) != binary.LittleEndian.Uint32(file[end:]):
		return nil, ErrDamaged
	case int(file[magicBytes]) != board.Cells:
		return nil, ErrOtherBoard
	}
	var spreads Spreads
	r := &bitReader{bytes: file[magicBytes+1 : end]}
	for _, row := range spreads.rows() {
		r.at += copy(row, r.bytes[r.at:])
	}
	read := readNetwork
	if magic == tablesMagic {
		read = readTables
	}
	w := read(board, r)
	if r.failed || r.at < len(r.bytes) {
		return nil, ErrDamaged
	}
	w.Spreads = spreads
	return w, nil
}

// riceBits is the size of the parameter that each embedding is coded with.
const riceBits = 3

// Encode returns the network as a weights file. Its stream holds the outputs,
// then each embedding in the Rice code that is shortest for it.
func (n *Network) Encode() []byte {
	w := bitWriter{bytes: append([]byte(networkMagic), byte(n.Cells))}
	for _, row := range n.Spreads.rows() {
		w.bytes = append(w.bytes, row...)
	}
	for _, output := range &n.Outputs {
		for _, weight := range output.Weights {
			w.write(uint64(uint16(weight)), 16)
		}
		w.write(uint64(uint32(output.Bias)), 32)
	}
	for _, embedding := range n.Embedding {
		low := shortestRice(embedding[:])
		w.write(uint64(low), riceBits)
		for _, value := range embedding {
			high := int(zigzag(value) >> low)
			w.write(uint64(zigzag(value))&(1<<low-1)<<(high+1)|1<<high, high+1+low)
		}
	}
	w.bytes = append(w.bytes, byte(w.pending))
	return binary.LittleEndian.AppendUint32(w.bytes, crc32.ChecksumIEEE(w.bytes))
}

// longestRun bounds the zeros that begin a code, so that it fits in a word.
const longestRun = 40

// shortestRice returns how many low bits of each value are best written plainly.
// The rest is written as that many zeros and a one.
func shortestRice(values []int8) (best int) {
	shortest := 1 << 20
	for low := range 1 << riceBits {
		length, run := 0, 0
		for _, value := range values {
			high := int(zigzag(value) >> low)
			length, run = length+high+low, max(run, high)
		}
		if length < shortest && run <= longestRun {
			best, shortest = low, length
		}
	}
	return best
}

func readNetwork(board Board, r *bitReader) *Weights {
	n := NewNetwork(board.Area)
	for i := range n.Outputs {
		for channel := range Channels {
			n.Outputs[i].Weights[channel] = int16(r.read(16))
		}
		n.Outputs[i].Bias = int32(r.read(32))
	}
	for i := range n.Embedding {
		low := int(r.read(riceBits))
		for channel := range Channels {
			high, rest := r.readRun(low)
			n.Embedding[i][channel] = unzigzag(uint8(high<<low | rest))
		}
	}
	return n.Compile()
}
