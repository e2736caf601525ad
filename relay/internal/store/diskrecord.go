package store

import (
	"encoding/binary"
	"hash/crc32"
	"time"
)

// The bits of a record's last fact.
const (
	closedBit = 1 << iota
	slowBit
	// The kind is above them.
	kindShift = iota
)

// pack returns a record's value: its facts, their checksum, and the data.
func pack(r *Record) []byte {
	const usual = 24
	bits := int64(r.Kind) << kindShift
	if r.Closed {
		bits |= closedBit
	}
	if r.Slow {
		bits |= slowBit
	}
	value := make([]byte, 0, usual+len(r.Data))
	for _, fact := range [...]int64{r.Revision, int64(r.Deadline), r.Relays[0], r.Relays[1], bits} {
		value = binary.AppendVarint(value, fact)
	}
	return append(binary.BigEndian.AppendUint32(value, crc32.ChecksumIEEE(value)), r.Data...)
}

// unpack returns a record whose Data is part of value, or the zero Record for
// no value. It cannot fail, since one bad value must not stop the relay: that
// becomes a room that is overdue and that nobody can read.
func unpack(code string, value []byte) Record {
	if value == nil {
		return Record{}
	}
	unreadable := Record{Code: code, Revision: 1, Data: value}
	var facts [5]int64
	at := 0
	for i := range facts {
		var length int
		if facts[i], length = binary.Varint(value[at:]); length <= 0 {
			return unreadable
		}
		at += length
	}
	if len(value) < at+crc32.Size || binary.BigEndian.Uint32(value[at:]) != crc32.ChecksumIEEE(value[:at]) {
		return unreadable
	}
	return Record{
		Code: code, Revision: facts[0], Deadline: time.Duration(facts[1]), Relays: [2]int64(facts[2:4]),
		Kind: Kind(facts[4] >> kindShift), Closed: facts[4]&closedBit != 0, Slow: facts[4]&slowBit != 0, Data: value[at+crc32.Size:],
	}
}
