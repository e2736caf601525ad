package room_test

import (
	"hash/crc32"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/codec"
	"reversi/relay/internal/room"
)

func TestARoomWithAFieldOfALaterReleaseIsLeftToThatRelease(t *testing.T) {
	stored := midGame(t).room.Encode()
	var fields map[int]any
	require.NoError(t, cbor.Unmarshal(stored[1:len(stored)-crc32.Size], &fields))
	decode := func() (room.Room, error) {
		body, err := cbor.Marshal(fields) // in another order
		require.NoError(t, err)
		return room.Decode(sealed(append(stored[:1:1], body...)))
	}
	same, err := decode()
	require.NoError(t, err)
	assert.Equal(t, midGame(t).room, same)

	fields[999] = "a later field"
	_, err = decode()
	assert.ErrorIs(t, err, codec.ErrNewer)
}

func BenchmarkEncode(b *testing.B) {
	r := staged(b, "host create", "guest join", "play d3c3b3").room
	b.ReportAllocs()
	for b.Loop() {
		r.Encode()
	}
}
