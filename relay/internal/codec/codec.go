// Package codec is the stored form of all that the relay keeps: a version byte, a value in
// CBOR, and a checksum. A new field needs no new version.
package codec

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"sync"

	"github.com/fxamacker/cbor/v2"
)

var (
	// ErrNewer is not damage: the record must be left as it is.
	ErrNewer = errors.New("the record was stored by a newer release")
	// ErrDamaged is for bytes that no release has written.
	ErrDamaged = errors.New("the record is damaged")

	checksums = crc32.MakeTable(crc32.Castagnoli)
	// A relay that skipped a field would play by the wrong rules, and drop the
	// field at its next write. The options are constant and valid.
	decoder, _ = cbor.DecOptions{ExtraReturnErrors: cbor.ExtraDecErrorUnknownField}.DecMode()
	buffers    = sync.Pool{New: func() any { return new(bytes.Buffer) }}
)

// AfterRooms is the first version of every kind but rooms. A relay that knows only rooms,
// and still runs during an upgrade, takes such a record for a newer room and leaves it alone.
const AfterRooms = 4

// Encode returns the stored form of a value.
func Encode(version byte, value any) []byte {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	buffer.WriteByte(version)
	if err := cbor.MarshalToBuffer(value, buffer); err != nil {
		panic(err) // only a type that CBOR cannot hold fails, whatever its value
	}
	body := buffer.Bytes()
	data := append(make([]byte, 0, len(body)+crc32.Size), body...)
	return binary.BigEndian.AppendUint32(data, crc32.Checksum(body, checksums))
}

// Open checks the checksum, and returns the version and what follows it.
func Open(data []byte) (version byte, body []byte, err error) {
	end := len(data) - crc32.Size
	if end < 1 || binary.BigEndian.Uint32(data[end:]) != crc32.Checksum(data[:end], checksums) {
		return 0, nil, ErrDamaged
	}
	return data[0], data[1:end], nil
}

// Decode reads what [Encode] wrote with this version. The error is [ErrNewer] or [ErrDamaged].
func Decode(version byte, data []byte, value any) error {
	found, body, err := Open(data)
	switch {
	case err != nil || found < version:
		return ErrDamaged
	case found > version:
		return ErrNewer
	}
	switch err := decoder.Unmarshal(body, value); {
	case errors.As(err, new(*cbor.UnknownFieldError)):
		return ErrNewer
	case err != nil:
		return ErrDamaged
	}
	return nil
}
