package room

import (
	"encoding/binary"

	"reversi/relay/internal/codec"
	"reversi/relay/internal/secret"
)

// decodeLegacy reads versions 1 and 2, which hold their fields in a fixed order.
func decodeLegacy(version byte, data []byte, s *storedRoom) error {
	in := &legacyReader{data: data}
	readText(in, &s.Code)
	readNumber(in, &s.Revision)
	readNumber(in, &s.BoardRevision)
	readNumber(in, &s.Game)
	readNumber(in, &s.Size)
	readText(in, &s.Moves)
	s.SizeLocked = in.flag()
	s.Aid = in.flag()
	readText(in, &s.Closed)
	readNumber(in, &s.Expires)
	for who := range s.Seats {
		seat := &s.Seats[who]
		in.digest(&seat.Key)
		readNumber(in, &seat.Claim)
		readNumber(in, &seat.Ack)
		readNumber(in, &seat.Relay)
		readNumber(in, &seat.Connection)
		readNumber(in, &seat.HeldUntil)
		readNumber(in, &seat.CooldownUntil)
	}
	q := &s.Request
	readNumber(in, &q.ID)
	readText(in, &q.Kind)
	readNumber(in, &q.By)
	readText(in, &q.Outcome)
	readNumber(in, &q.Discs)
	readNumber(in, &q.Size)
	readNumber(in, &q.Lapses)
	if version >= 2 {
		readNumber(in, &s.Draws)
		for who := range s.Seats {
			readNumber(in, &s.Seats[who].Wins)
			if in.flag() {
				h := new(storedHandover)
				in.digest(&h.Ticket)
				readNumber(in, &h.Until)
				in.digest(&h.FormerKey)
				readNumber(in, &h.FirstClaim)
				s.Seats[who].Handover = h
			}
		}
	}
	if in.damaged || len(in.data) > 0 {
		return codec.ErrDamaged
	}
	return nil
}

// legacyReader fills each field that it is shown from the front of data.
type legacyReader struct {
	data    []byte
	damaged bool
}

// readNumber reads a field that is never negative.
func readNumber[T ~int | ~int64](in *legacyReader, field *T) {
	value, length := binary.Uvarint(in.data)
	if length <= 0 || T(value) < 0 {
		in.damaged = true
		return
	}
	*field, in.data = T(value), in.data[length:]
}

func readText[T ~string](in *legacyReader, field *T) {
	var length int
	readNumber(in, &length)
	*field = T(in.take(length))
}

func (in *legacyReader) flag() bool {
	var value int
	readNumber(in, &value)
	return value == 1
}

func (in *legacyReader) digest(field *secret.Digest) { copy(field[:], in.take(len(field))) }

func (in *legacyReader) take(length int) []byte {
	if length > len(in.data) {
		in.damaged = true
		return nil
	}
	taken := in.data[:length]
	in.data = in.data[length:]
	return taken
}
