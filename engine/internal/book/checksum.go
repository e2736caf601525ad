package book

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// ErrDamaged refuses a book file.
var ErrDamaged = errors.New("the book is damaged, cut short or of another version")

func withChecksum(file []byte) []byte {
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// checkedBody returns what lies between a file's magic word and its checksum.
func checkedBody(file []byte, word string) (body []byte, intact bool) {
	end := len(file) - crc32.Size
	if end < len(word) || string(file[:len(word)]) != word || crc32.ChecksumIEEE(file[:end]) != binary.BigEndian.Uint32(file[end:]) {
		return nil, false
	}
	return file[len(word):end], true
}
