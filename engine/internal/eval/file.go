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
	outlineMagic = "RVW2" // a network without details
	networkMagic = "RVW3"
	magicBytes   = len(networkMagic)
)

// Why a weights file is refused.
var (
	ErrNotWeights = errors.New("this is not a weights file of this version")
	ErrDamaged    = errors.New("the weights are damaged or cut short")
	ErrOtherBoard = errors.New("the weights are for the other board size")
)

// ErrNotNetwork is why [LoadNetwork] refuses a file of the first format.
var ErrNotNetwork = errors.New("these weights are linear tables, not a network")

// Load returns the weights in a file of any format, ready for searching.
func Load(area uint64, file []byte) (*Weights, error) {
	tables, n, err := decode(area, file)
	if n != nil {
		return n.Compile(), nil
	}
	return tables, err
}

// LoadNetwork is the inverse of [Network.Encode].
func LoadNetwork(area uint64, file []byte) (*Network, error) {
	tables, n, err := decode(area, file)
	if tables != nil {
		return nil, ErrNotNetwork
	}
	return n, err
}

// decode returns one of three: the linear tables of the first format, a network or an error.
func decode(area uint64, file []byte) (tables *Weights, n *Network, err error) {
	r, spreads, err := open(area, file)
	if err != nil {
		return nil, nil, err
	}
	if magic := string(file[:magicBytes]); magic == tablesMagic {
		tables = readTables(BoardOf(area), r)
		tables.Spreads = spreads
	} else {
		n = readOutlines(area, r)
		if n.Spreads = spreads; magic == networkMagic {
			n.readDetails(r)
		}
	}
	if !r.readWhole() {
		return nil, nil, ErrDamaged
	}
	return tables, n, nil
}

// open checks a file of any format, and returns its stream and its spreads.
func open(area uint64, file []byte) (r *bitReader, spreads Spreads, err error) {
	end, magic := len(file)-crc32.Size, string(file[:min(len(file), magicBytes)])
	switch {
	case !strings.HasPrefix(tablesMagic, magic) && magic != outlineMagic && magic != networkMagic:
		return nil, spreads, ErrNotWeights
	case end <= magicBytes || crc32.ChecksumIEEE(file[:end]) != binary.LittleEndian.Uint32(file[end:]):
		return nil, spreads, ErrDamaged
	case int(file[magicBytes]) != BoardOf(area).Cells:
		return nil, spreads, ErrOtherBoard
	}
	r = &bitReader{bytes: file[magicBytes+1 : end]}
	for _, row := range spreads.rows() {
		r.at += copy(row, r.bytes[r.at:])
	}
	return r, spreads, nil
}

// riceBits is the size of the parameter that each embedding is coded with.
const riceBits = 3

// Encode returns the network as a weights file. Its stream holds the outputs,
// then each embedding in the Rice code that is shortest for it. Most details are
// never met, so a bit before each tells whether it is there.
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
	for i, embedding := range n.Embedding {
		if i >= n.entries.count {
			if embedding == [Channels]int8{} {
				w.write(0, 1)
				continue
			}
			w.write(1, 1)
		}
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

func readOutlines(area uint64, r *bitReader) *Network {
	n := NewNetwork(area)
	for i := range n.Outputs {
		for channel := range Channels {
			n.Outputs[i].Weights[channel] = int16(r.read(16))
		}
		n.Outputs[i].Bias = int32(r.read(32))
	}
	for i := range n.entries.count {
		readEmbedding(&n.Embedding[i], r)
	}
	return n
}

func (n *Network) readDetails(r *bitReader) {
	for i := n.entries.count; i < len(n.Embedding); i++ {
		if r.read(1) == 1 {
			readEmbedding(&n.Embedding[i], r)
		}
	}
}

func readEmbedding(embedding *[Channels]int8, r *bitReader) {
	low := int(r.read(riceBits))
	for channel := range embedding {
		high, rest := r.readRun(low)
		embedding[channel] = unzigzag(uint8(high<<low | rest))
	}
}
