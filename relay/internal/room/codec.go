package room

import (
	"sync"

	"reversi/relay/internal/codec"
)

// storedVersion is that of a [storedRoom]. The earlier ones are not CBOR.
const storedVersion = 3

// storedRooms holds what [Room.Encode] would otherwise allocate at every move.
var storedRooms = sync.Pool{New: func() any { return new(storedRoom) }}

// Encode returns the stored form of the room.
func (r *Room) Encode() []byte {
	stored := storedRooms.Get().(*storedRoom)
	defer storedRooms.Put(stored)
	*stored = r.toStored()
	return codec.Encode(storedVersion, stored)
}

// Decode reads what [Room.Encode] wrote, in this release or an earlier one.
// The error is [codec.ErrNewer] or [codec.ErrDamaged].
func Decode(data []byte) (Room, error) {
	var stored storedRoom
	version, body, err := codec.Open(data)
	switch {
	case err != nil:
	case version < storedVersion:
		err = decodeLegacy(version, body, &stored)
	default:
		err = codec.Decode(storedVersion, data, &stored)
	}
	if err != nil {
		return Room{}, err
	}
	return fromStored(&stored)
}
