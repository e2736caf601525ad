package eval

import (
	"errors"
	"hash/crc32"
	"math/bits"
	"strings"
)

// A weights file is the magic word, the number of cells, the spreads, the
// values and a CRC-32 of all that. Each value is written as its difference
// from the phase before, in Elias's gamma code: most differences are tiny, and
// many hosts do not compress what they serve.
const magic = "RVW1"

// Why a weights file is refused.
var (
	ErrNotWeights = errors.New("this is not a weights file of this version")
	ErrDamaged    = errors.New("the weights are damaged or cut short")
	ErrOtherBoard = errors.New("the weights are for the other board size")
)

// Load returns the weights in a file, ready for searching.
func Load(area uint64, file []byte) (*Weights, error) {
	m, err := Decode(area, file)
	if err != nil {
		return nil, err
	}
	return m.Compile(), nil
}

// Encode returns the model as a weights file.
func (m *Model) Encode() []byte {
	w := bitWriter{bytes: append([]byte(magic), byte(m.Cells))}
	for _, row := range m.Spreads.rows() {
		w.bytes = append(w.bytes, row...)
	}
	for _, values := range m.Values {
		var before int8
		for _, value := range values {
			w.write(value - before)
			before = value
		}
	}
	w.bytes = append(w.bytes, byte(w.pending))
	return append(w.bytes, checksum(w.bytes)...)
}

// Decode reads a weights file for the given board.
func Decode(area uint64, file []byte) (*Model, error) {
	m := NewModel(area)
	end := len(file) - crc32.Size
	switch {
	case !strings.HasPrefix(magic, string(file[:min(len(file), len(magic))])):
		return nil, ErrNotWeights
	case end <= len(magic) || checksum(file[:end]) != string(file[end:]):
		return nil, ErrDamaged
	case int(file[len(magic)]) != m.Cells:
		return nil, ErrOtherBoard
	}
	r := bitReader{bytes: file[len(magic)+1 : end]}
	for _, row := range m.Spreads.rows() {
		r.bytes = r.bytes[copy(row, r.bytes):]
	}
	for i := range m.Values {
		var value int8
		for phase := range Phases {
			value += r.read()
			m.Values[i][phase] = value
		}
	}
	if r.failed || len(r.bytes) > 0 {
		return nil, ErrDamaged
	}
	return m, nil
}

func (s *Spreads) rows() (rows [][]uint8) {
	for stage := range Stages {
		rows = append(rows, s.Static[stage][:], s.Midgame[stage][:], s.Endgame[stage][:])
	}
	return rows
}

func checksum(body []byte) string {
	sum := crc32.ChecksumIEEE(body)
	return string([]byte{byte(sum), byte(sum >> 8), byte(sum >> 16), byte(sum >> 24)})
}

type bitWriter struct {
	bytes   []byte
	pending uint64
	count   int
}

// write numbers 0, -1, 1, -2… from 1 up, and emits as many zeros as that
// number has bits under its highest, a one, and those bits.
func (w *bitWriter) write(value int8) {
	n := uint64(uint8(value<<1^value>>7)) + 1
	width := bits.Len64(n) - 1
	w.pending |= ((n-1<<width)<<1 | 1) << (w.count + width)
	for w.count += 2*width + 1; w.count >= 8; w.count -= 8 {
		w.bytes = append(w.bytes, byte(w.pending))
		w.pending >>= 8
	}
}

type bitReader struct {
	bytes   []byte
	pending uint64
	count   int
	failed  bool
}

func (r *bitReader) read() int8 {
	for ; r.count <= 56 && len(r.bytes) > 0; r.count += 8 {
		r.pending |= uint64(r.bytes[0]) << r.count
		r.bytes = r.bytes[1:]
	}
	width := bits.TrailingZeros64(r.pending)
	if width > 8 || 2*width+1 > r.count {
		r.failed = true
		return 0
	}
	n := uint8(r.pending>>(width+1)&(1<<width-1) + 1<<width - 1)
	r.pending >>= 2*width + 1
	r.count -= 2*width + 1
	return int8(n>>1) ^ -int8(n&1)
}
