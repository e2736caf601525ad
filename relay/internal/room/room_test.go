package room_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/codec"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

func staged(t require.TestingT, lines ...string) *stage {
	s := newStage(t)
	for _, line := range lines {
		s.perform(line)
	}
	return s
}

func midGame(t require.TestingT) *stage {
	return staged(t, "host create", "guest join", "play d3c3b3", "guest ask undo", "host handover ticket", "host drops")
}

// The stage checks revisions, deadlines and the stored form after each step.
func TestAnyOrderOfCommandsKeepsTheRoomSound(t *testing.T) {
	outcomes := map[string]int{}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		choices := []string{"", " pace=1+2", " pace=1d", " pace=3+0 start=f5d6"}[seed%4]
		s := staged(t, "host create"+choices, "guest join")
		for step := 0; step < 200 && !s.room.Closed(); step++ {
			s.where = fmt.Sprintf("seed %d, step %d", seed, step)
			name := []string{"host", "guest"}[random.IntN(2)]
			words := strings.Fields(randomAction(s, random))
			switch words[0] {
			case "wait":
				s.perform("wait 25s")
			case "outage":
				s.perform("outage 9s " + name)
			case "visit":
				s.act("visitor", "lags", nil, "")
				s.people["visitor"].last = s.compose("visitor", "request-seat", nil)
				outcomes[s.deliver(s.people["visitor"])]++
			case "lags", "catches-up", "drops":
				s.act(name, words[0], nil, "")
			default:
				s.people[name].last = s.compose(name, words[0], words[1:])
				outcomes[s.deliver(s.people[name])]++
			}
			s.state() // the transcript must stay legal
		}
	}
	assert.Greater(t, outcomes[""], 2000, "commands carried out")
	assert.Greater(t, len(outcomes), 9, "kinds of outcome: %v", outcomes)
}

func TestAnEventHearsOneResultWhateverItsPlayersDo(t *testing.T) {
	conclusions := map[string]bool{}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		s := staged(t, "order size=6 pace="+[]string{"1+2", "30+0", "1d"}[seed%3], "host resume", "guest resume")
		for step := range random.IntN(400) {
			s.where = fmt.Sprintf("seed %d, step %d", seed, step)
			name := []string{"host", "guest"}[random.IntN(2)]
			switch words := strings.Fields(randomAction(s, random)); words[0] {
			case "wait":
				s.perform("wait 25s")
			case "outage":
				s.perform("outage 9s " + name)
			case "drops":
				s.act(name, words[0], nil, "")
			case "visit", "lags", "catches-up":
			default:
				s.people[name].last = s.compose(name, words[0], words[1:])
				s.deliver(s.people[name])
			}
		}
		s.perform("wait 1000h")
		s.perform("forgotten")
		results := slices.DeleteFunc(s.reports, func(report string) bool { return report == "begun 0-0" })
		require.Len(t, results, 1, s.where)
		conclusions[strings.Fields(results[0])[0]] = true
	}
	assert.Len(t, conclusions, 4, "%v", conclusions)
}

func TestAnOrdinaryRoomOwesNoLettersAndAllocatesNothingForThem(t *testing.T) {
	before, after := staged(t, "host create", "guest join").room, midGame(t).room
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		if after.Letters(&before) != nil || new(room.Room).Letters(&after) != nil {
			t.Error("a letter")
		}
	}))
}

func randomAction(s *stage, random *rand.Rand) string {
	state := s.state()
	if legal := state.LegalMoves(state.Player()); len(legal) > 0 && random.IntN(2) == 0 {
		return "move " + state.Size().Square(legal[random.IntN(len(legal))])
	}
	request := fmt.Sprint(max(s.room.Snapshot(protocol.Host, 0).Request.ID, 1))
	actions := []string{
		"ask undo mine=1", "handover ticket", "ask undo", "ask new", "ask new size=6", "accept " + request, "accept " + request, "decline " + request,
		"withdraw " + request, "size 6", "aid 1", "move a1", "wait", "lags", "catches-up", "catches-up", "drops", "resume",
		"resign", "outage", "visit", "deny 1",
	}
	return actions[random.IntN(len(actions))]
}

func TestLookingLateGivesTheSameRoomAsLookingOften(t *testing.T) {
	often, late := midGame(t), midGame(t)
	for range 360 {
		often.perform("wait 1s")
	}
	late.perform("wait 6m")
	assert.True(t, late.room.Closed())
	assert.Equal(t, often.room, late.room)
}

func TestCodesAreWellFormedAndUseEveryCharacter(t *testing.T) {
	seen := map[string]bool{}
	for i := range 1000 {
		code := room.CodeFor(secretOf(fmt.Sprint(i)))
		_, ok := protocol.ParseCode(code)
		require.True(t, ok, code)
		for at, character := range code {
			seen[fmt.Sprint(at, character)] = true
		}
	}
	assert.Len(t, seen, protocol.CodeLength*32, "five bits in each of twelve places")
}

func TestTheStoredFormHoldsNoKeyOrTicket(t *testing.T) {
	stored := string(midGame(t).room.Encode())
	assert.NotContains(t, stored, secretOf("host"))
	assert.NotContains(t, stored, secretOf("guest"))
	assert.NotContains(t, stored, secretOf("ticket"))
}

func TestAnyDamageToAStoredRoomIsNoticed(t *testing.T) {
	stored := midGame(t).room.Encode()
	for at := range stored {
		damaged := slices.Clone(stored)
		damaged[at] ^= 4
		_, err := room.Decode(damaged)
		require.ErrorContains(t, err, "damaged")
		_, err = room.Decode(stored[:at])
		require.ErrorContains(t, err, "damaged")
	}
}

func sealed(body []byte) []byte {
	return binary.BigEndian.AppendUint32(slices.Clone(body), crc32.Checksum(body, crc32.MakeTable(crc32.Castagnoli)))
}

func TestARoomFromANewerReleaseIsNotMisread(t *testing.T) {
	_, err := room.Decode(sealed([]byte{200, 1, 2, 3}))
	assert.ErrorIs(t, err, codec.ErrNewer)
}

func FuzzStoredRoom(f *testing.F) {
	stored := midGame(f).room.Encode()
	f.Add(stored[:len(stored)-crc32.Size])
	stored = staged(f, "host create pace=3+2 start=f5 name=Al", "guest join", "play d6c3", "guest drops",
		"visitor request-seat", "watchers 3 on 1").room.Encode()
	f.Add(stored[:len(stored)-crc32.Size])
	stored = staged(f, "order", "host resume", "play d3").room.Encode()
	f.Add(stored[:len(stored)-crc32.Size])
	f.Fuzz(func(t *testing.T, body []byte) {
		r, err := room.Decode(sealed(body))
		if err != nil {
			return
		}
		again, err := room.Decode(r.Encode())
		require.NoError(t, err)
		require.Equal(t, r, again)
		// Whatever is accepted must be safe to play on.
		delays := room.DefaultDelays()
		for _, who := range []protocol.Seat{protocol.Host, protocol.Guest} {
			seen := r.Snapshot(who, 0)
			accept := protocol.Command{Verb: protocol.Accept, ID: seen.Ack + 1, Request: seen.Request.ID}
			next, _ := r.Apply(who, accept, room.Moment{Delays: &delays})
			next.Advance(room.Moment{Now: 100 * time.Hour, Delays: &delays})
		}
	})
}
