package server_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/server"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

var errBroken = errors.New("broken")

// faulty is a store whose saves a test can intercept.
type faulty struct {
	*store.Memory
	intercept atomic.Pointer[func(save func() error) error]
}

func (f *faulty) Save(record store.Record, previous int64, outbox ...store.Record) error {
	save := func() error { return f.Memory.Save(record, previous, outbox...) }
	if intercept := f.intercept.Load(); intercept != nil {
		return (*intercept)(save)
	}
	return save()
}

func (f *faulty) onSave(intercept func(save func() error) error) { f.intercept.Store(&intercept) }

func (f *faulty) mend() { f.intercept.Store(nil) }

func startFaulty(t *testing.T) (*relay, *faulty) {
	rooms := &faulty{Memory: store.NewMemory()}
	return start(t, func(c *server.Config) { c.Store = rooms }), rooms
}

func TestNobodyIsToldOfAMoveBeforeItIsStored(t *testing.T) {
	t.Parallel()
	r, rooms := startFaulty(t)
	host, guest := r.pair(t)
	otherHost, otherGuest := r.pair(t)
	saving, proceed := make(chan struct{}), make(chan struct{})
	rooms.onSave(func(save func() error) error {
		rooms.mend()
		close(saving)
		<-proceed
		return save()
	})
	sent := host.Post(move("d3"))
	<-saving
	// Meanwhile other rooms go on, and the guest hears nothing before this pong.
	relaytest.Play(otherHost, otherGuest, "d3c3")
	require.NoError(t, guest.Send(command{Verb: protocol.Ping}))
	assert.Equal(t, protocol.Pong, guest.Next().Verb)
	close(proceed)
	assert.Empty(t, host.Answer(sent))
	assert.Equal(t, "d3", guest.Next().Snapshot.Moves)
}

func TestAFailingStoreRefusesTheMoveAndPlayResumesWithIt(t *testing.T) {
	t.Parallel()
	r, rooms := startFaulty(t)
	host, guest := r.pair(t)
	relaytest.AwaitHealth(t, r.page, http.StatusOK)
	before := host.Room
	rooms.onSave(func(func() error) error { return errBroken })
	sent := host.Post(move("d3"))
	assert.Equal(t, protocol.Unavailable, host.Answer(sent))
	assert.Equal(t, before, host.Room)
	assert.Equal(t, protocol.Unavailable, relaytest.Connect(t, r.page).Do(create))
	relaytest.AwaitHealth(t, r.page, http.StatusServiceUnavailable)

	rooms.mend()
	host.Must(sent)
	relaytest.Play(host, guest, "c3")
	relaytest.AwaitHealth(t, r.page, http.StatusOK)
}

func TestAMoveThatWasStoredThoughItsAnswerWasLostReachesBothBoardsOnce(t *testing.T) {
	t.Parallel()
	r, rooms := startFaulty(t)
	host, guest := r.pair(t)
	rooms.onSave(func(save func() error) error {
		rooms.mend()
		return errors.Join(save(), errBroken)
	})
	sent := host.Post(move("d3"))
	host.Await(func(s protocol.Snapshot) bool { return s.Ack == sent.ID })
	guest.CatchUp(host)
	assert.Equal(t, "d3", guest.Room.Moves)
	relaytest.Play(host, guest, "c3")
}

func TestAnAbsenceDuringAnOutageIsStoredAfterIt(t *testing.T) {
	t.Parallel()
	r, rooms := startFaulty(t)
	host, guest := r.pair(t)
	var failures atomic.Int32
	rooms.onSave(func(func() error) error {
		failures.Add(1)
		return errBroken
	})
	host.Close()
	guest.Close()
	require.Eventually(t, func() bool { return failures.Load() > 2 }, relaytest.Patience, 10*time.Millisecond)
	rooms.mend()
	assert.Eventually(t, func() bool {
		record, err := rooms.Load(host.Room.Code)
		return err == nil && record.Relays == [2]int64{}
	}, relaytest.Patience, 10*time.Millisecond)
}

func TestOneUnreadableRoomDoesNotTakeTheOthersDown(t *testing.T) {
	t.Parallel()
	const code = "000000000000"
	rooms := store.NewMemory()
	require.NoError(t, rooms.Save(store.Record{Code: code, Revision: 4, Relays: [2]int64{9}, Data: []byte("garbled")}, 0))
	r := start(t, func(c *server.Config) { c.Store, c.Limits.Rooms = rooms, 1 })
	assert.Equal(t, protocol.RoomClosed, relaytest.Connect(t, r.page).Do(join(code)))
	host, guest := r.pair(t)
	relaytest.Play(host, guest, "d3c3")
	kept, err := rooms.Load(code)
	require.NoError(t, err)
	assert.Equal(t, "garbled", string(kept.Data))
}

func TestARoomOfAnUpgradedRelayIsLeftAlone(t *testing.T) {
	t.Parallel()
	const newerFormat = 200
	data := []byte{newerFormat}
	data = binary.BigEndian.AppendUint32(data, crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)))
	newer, rooms := store.Record{Code: "000000000000", Revision: 4, Data: data}, store.NewMemory()
	require.NoError(t, rooms.Save(newer, 0))
	r := start(t, func(c *server.Config) { c.Store = rooms })
	assert.Equal(t, protocol.Unavailable, relaytest.Connect(t, r.page).Do(join(newer.Code)))
	kept, err := rooms.Load(newer.Code)
	require.NoError(t, err)
	assert.Equal(t, newer, kept)
}

func TestStoppingFinishesTheWriteInProgress(t *testing.T) {
	t.Parallel()
	r, rooms := startFaulty(t)
	host, _ := r.pair(t)
	saving := make(chan struct{})
	rooms.onSave(func(save func() error) error {
		rooms.mend()
		close(saving)
		time.Sleep(200 * time.Millisecond)
		return save()
	})
	host.Post(move("d3"))
	<-saving
	r.stop()
	record, err := rooms.Load(host.Room.Code)
	require.NoError(t, err)
	assert.Contains(t, string(record.Data), "d3")
}
