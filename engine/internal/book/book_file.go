package book

import (
	"bytes"
	"encoding/binary"
)

// A book file is the magic word, the records in order of key, and a CRC-32 of
// all that. A record is its key above its move in eight bytes, then its
// estimate.
const (
	magic       = "RVB1"
	recordBytes = 9
	moveBits    = 6
)

// Encode returns the book as a file.
func (b *Book) Encode() []byte {
	file := []byte(magic)
	for _, r := range b.records {
		file = append(binary.BigEndian.AppendUint64(file, r.key<<moveBits|uint64(r.move)), byte(r.estimate))
	}
	return withChecksum(file)
}

// IsProofs reports whether a file begins as that of a [Book] does.
func IsProofs(file []byte) bool { return bytes.HasPrefix(file, []byte(magic)) }

// Decode reads a book file.
func Decode(file []byte) (*Book, error) {
	body, intact := checkedBody(file, magic)
	if !intact || len(body)%recordBytes != 0 {
		return nil, ErrDamaged
	}
	b := &Book{}
	for rest := body; len(rest) > 0; rest = rest[recordBytes:] {
		word := binary.BigEndian.Uint64(rest)
		r := record{word >> moveBits, uint8(word & (1<<moveBits - 1)), int8(rest[recordBytes-1])}
		if b.Len() > 0 && r.key <= b.records[b.Len()-1].key {
			return nil, ErrDamaged
		}
		b.records = append(b.records, r)
	}
	return b, nil
}
