package eval

import "math/bits"

// zigzag numbers 0, -1, 1, -2… from 0 up.
func zigzag(value int8) uint8 { return uint8(value<<1 ^ value>>7) }

func unzigzag(n uint8) int8 { return int8(n>>1) ^ -int8(n&1) }

// bitWriter fills each byte from its lowest bit.
type bitWriter struct {
	bytes   []byte
	pending uint64
	count   int
}

func (w *bitWriter) write(value uint64, width int) {
	w.pending |= value << w.count
	for w.count += width; w.count >= 8; w.count -= 8 {
		w.bytes = append(w.bytes, byte(w.pending))
		w.pending >>= 8
	}
}

type bitReader struct {
	bytes []byte
	// at is the next byte. Slicing them instead would write a pointer for each, which
	// is slow while the garbage collector runs.
	at      int
	pending uint64
	count   int
	failed  bool
}

// readWhole reports whether the reads have neither passed the end nor left bytes unread.
func (r *bitReader) readWhole() bool { return !r.failed && r.at == len(r.bytes) }

func (r *bitReader) fill() {
	for ; r.count <= 56 && r.at < len(r.bytes); r.count += 8 {
		r.pending |= uint64(r.bytes[r.at]) << (r.count & 63)
		r.at++
	}
}

func (r *bitReader) take(width int) uint64 {
	if width > r.count {
		r.failed = true
		return 0
	}
	value := r.pending & (1<<(width&63) - 1)
	r.pending >>= width & 63
	r.count -= width
	return value
}

func (r *bitReader) read(width int) uint64 {
	r.fill()
	return r.take(width)
}

// readRun counts the zeros before a one, and reads width bits after it.
func (r *bitReader) readRun(width int) (zeros, value uint64) {
	r.fill()
	run := bits.TrailingZeros64(r.pending)
	return uint64(run), r.take(run+1+width) >> ((run + 1) & 63)
}

// readGamma reads a value in Elias's gamma code, counted from 1.
func (r *bitReader) readGamma() int8 {
	width, _ := r.readRun(0)
	return unzigzag(uint8(r.take(int(width)) + 1<<width - 1))
}
