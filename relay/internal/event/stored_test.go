package event_test

import (
	"hash/crc32"
	"testing"

	"github.com/fxamacker/cbor/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/codec"
	"reversi/relay/internal/event"
	"reversi/relay/protocol"
)

func TestARecordThatCannotBeRightIsNotBelieved(t *testing.T) {
	stored := staged(t, "org create title=Open system=round-robin pace=3+2", enlist(4), "org start round=1").event.Encode()
	for name, c := range map[string]struct {
		tag   int
		value any
		want  error
	}{
		"another revision":          {2, 99, nil},
		"a later release's field":   {999, 1, codec.ErrNewer},
		"no revision":               {2, 0, codec.ErrDamaged},
		"games without players":     {7, []int{}, codec.ErrDamaged},
		"an ID to be used again":    {8, 3, codec.ErrDamaged},
		"a schedule for others":     {9, []int{1, 2}, codec.ErrDamaged},
		"a break while games go on": {15, 5, codec.ErrDamaged},
		"no deadline":               {17, 0, codec.ErrDamaged},
	} {
		var fields map[int]any
		require.NoError(t, cbor.Unmarshal(stored[1:len(stored)-crc32.Size], &fields))
		fields[c.tag] = c.value
		_, err := event.Decode(codec.Encode(codec.AfterRooms, fields))
		assert.Equal(t, c.want, err, name)
	}
	_, err := event.Decode(stored[:len(stored)-1])
	assert.Equal(t, codec.ErrDamaged, err)
}

// The fuzzer changes the CBOR, and the test gives it a right checksum.
func FuzzDecode(f *testing.F) {
	for _, file := range scenarioFiles(f) {
		stored := play(f, file).event.Encode()
		f.Add(stored[1 : len(stored)-crc32.Size])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		if cbor.Wellformed(body) != nil {
			return
		}
		e, err := event.Decode(codec.Encode(codec.AfterRooms, cbor.RawMessage(body)))
		if err != nil {
			return
		}
		reloaded(t, e)
		(&event.Follower{Organiser: keyOf("org")}).Update(e.Bulletin(keyOf), 0)
		_, _ = e.Answer(&protocol.Command{Verb: protocol.FetchElo})
		e.Advance(event.Moment{Now: e.Deadline()}).Letters(e)
	})
}
