package room

import (
	"encoding/binary"
	"errors"
	"hash/crc32"

	"reversi/engine"
	"reversi/relay/protocol"
)

// The stored form of a room is a version byte, the fields in the order of
// [Room.fields], and a checksum. Every later release must read it, so a new
// field goes at the end, under a new version.
const storedVersion = 2

// ErrNewer is not damage: the room must be left as it is.
var ErrNewer = errors.New("the room was stored by a newer release")

var (
	errDamaged = errors.New("the stored room is damaged")
	checksums  = crc32.MakeTable(crc32.Castagnoli)
)

// Encode returns the stored form of the room.
func (r *Room) Encode() []byte {
	const usual = 176 // all but the moves
	c := codec{data: append(make([]byte, 0, usual+len(r.moves)), storedVersion)}
	size := r.state.Size()
	r.fields(&c, &size, storedVersion)
	return binary.BigEndian.AppendUint32(c.data, crc32.Checksum(c.data, checksums))
}

// Decode reads what [Room.Encode] wrote, in this release or an earlier one.
func Decode(data []byte) (Room, error) {
	end := len(data) - crc32.Size
	if end < 1 || binary.BigEndian.Uint32(data[end:]) != crc32.Checksum(data[:end], checksums) {
		return Room{}, errDamaged
	}
	if data[0] > storedVersion {
		return Room{}, ErrNewer
	}
	var r Room
	var size engine.Size
	c := codec{data: data[1:end], reading: true}
	r.fields(&c, &size, data[0])
	game, err := engine.Replay(size, r.moves)
	if err != nil || c.damaged || len(c.data) > 0 || !r.plausible() {
		return Room{}, errDamaged
	}
	r.state = game.State()
	return r, nil
}

// plausible checks what the state machine relies on without looking.
func (r *Room) plausible() bool {
	q := &r.request
	return r.revision > 0 && r.game > 0 && q.by <= protocol.Guest &&
		(!q.open() || q.discs <= len(r.moves)/squareLength)
}

// fields is the one list of what is stored, for writing and for reading.
func (r *Room) fields(c *codec, size *engine.Size, version byte) {
	text(c, &r.code)
	number(c, &r.revision)
	number(c, &r.boardRevision)
	number(c, &r.game)
	number(c, size)
	text(c, &r.moves)
	c.flag(&r.sizeLocked)
	c.flag(&r.aid)
	text(c, &r.closed)
	number(c, &r.expires)
	for who := range r.seats {
		s := &r.seats[who]
		c.digest(&s.key)
		number(c, &s.claim)
		number(c, &s.ack)
		number(c, &s.link.Relay)
		number(c, &s.link.Connection)
		number(c, &s.heldUntil)
		number(c, &s.quietUntil)
	}
	q := &r.request
	number(c, &q.id)
	text(c, &q.kind)
	number(c, &q.by)
	text(c, &q.outcome)
	number(c, &q.discs)
	number(c, &q.size)
	number(c, &q.lapses)
	if version < 2 {
		return
	}
	number(c, &r.earlier.draws)
	for who := range r.seats {
		number(c, &r.earlier.wins[who])
		// Most seats never move, and are spared the room of two digests.
		h := &r.seats[who].handover
		offered := *h != handover{}
		if c.flag(&offered); offered {
			c.digest(&h.ticket)
			number(c, &h.until)
			c.digest(&h.formerKey)
			number(c, &h.firstClaim)
		}
	}
}
