package room

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"sync"

	"github.com/fxamacker/cbor/v2"
)

// The stored form of a room is a version byte, a [storedRoom] in CBOR, and a
// checksum. A new field needs no new version.
const storedVersion = 3

// ErrNewer is not damage: the room must be left as it is.
var ErrNewer = errors.New("the room was stored by a newer release")

var (
	errDamaged = errors.New("the stored room is damaged")
	checksums  = crc32.MakeTable(crc32.Castagnoli)

	// A relay that skipped a field would play the room by the wrong rules, and
	// drop the field at its next write. The options are constant and valid.
	decoder, _ = cbor.DecOptions{ExtraReturnErrors: cbor.ExtraDecErrorUnknownField}.DecMode()
)

// encoding is what [Room.Encode] would otherwise allocate at every move.
type encoding struct {
	stored storedRoom
	buffer bytes.Buffer
}

var encodings = sync.Pool{New: func() any { return new(encoding) }}

// Encode returns the stored form of the room.
func (r *Room) Encode() []byte {
	e := encodings.Get().(*encoding)
	defer encodings.Put(e)
	e.stored = r.toStored()
	e.buffer.Reset()
	e.buffer.WriteByte(storedVersion)
	if err := cbor.MarshalToBuffer(&e.stored, &e.buffer); err != nil {
		panic(err) // only a type that CBOR cannot hold fails, whatever its value
	}
	body := e.buffer.Bytes()
	data := append(make([]byte, 0, len(body)+crc32.Size), body...)
	return binary.BigEndian.AppendUint32(data, crc32.Checksum(body, checksums))
}

// Decode reads what [Room.Encode] wrote, in this release or an earlier one.
func Decode(data []byte) (Room, error) {
	end := len(data) - crc32.Size
	if end < 1 || binary.BigEndian.Uint32(data[end:]) != crc32.Checksum(data[:end], checksums) {
		return Room{}, errDamaged
	}
	var stored storedRoom
	var err error
	switch version, body := data[0], data[1:end]; {
	case version > storedVersion:
		return Room{}, ErrNewer
	case version < storedVersion:
		err = decodeLegacy(version, body, &stored)
	default:
		err = decoder.Unmarshal(body, &stored)
	}
	if errors.As(err, new(*cbor.UnknownFieldError)) {
		return Room{}, ErrNewer
	}
	if err != nil {
		return Room{}, errDamaged
	}
	return fromStored(&stored)
}
