package server_test

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/server"
	"reversi/relay/protocol"
)

func badMessage(random *rand.Rand) []byte {
	noise := make([]byte, 1+random.IntN(60))
	for i := range noise {
		noise[i] = byte(random.Uint32())
	}
	key := client.NewKey()
	return []byte([]string{
		"x" + string(noise),
		"move " + string(noise),
		"move id=1 rev=1 square=d3",
		"join v=1 key=" + key + " code=" + key[:protocol.CodeLength],
		"resume v=1 key=" + key + " code=" + key[:protocol.CodeLength],
		"create v=9 key=" + key,
		"leave " + strings.Repeat("x", 1100),
	}[random.IntN(7)])
}

// flood sends bad messages without waiting, and returns how many were refused.
func flood(t *testing.T, page string, seed uint64, messages int) (refused int64) {
	conn, err := client.Dial(page, nil)
	if !assert.NoError(t, err) {
		return 0
	}
	var sending sync.WaitGroup
	defer sending.Wait()
	defer conn.Close()
	sending.Go(func() {
		random := rand.New(rand.NewPCG(seed, 0))
		for range messages {
			_ = conn.SendText(badMessage(random)) // the count below shows a failure
		}
	})
	for range messages {
		reply, err := conn.Receive()
		if !assert.NoError(t, err) {
			break
		}
		if reply.Verb == protocol.Refused {
			refused++
		}
	}
	return refused
}

func TestAFloodSpreadOverManyConnectionsIsSlowedAsAWhole(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *server.Config) { c.Limits.AddressRate = 100 })
	started := time.Now()
	var flooding sync.WaitGroup
	for seed := range uint64(7) {
		flooding.Go(func() { flood(t, r.page, seed, 100) }) // each within its own limit
	}
	flooding.Wait()
	assert.Greater(t, time.Since(started), 1500*time.Millisecond, "200 messages were past the burst")
}

func liveHeap() int64 {
	runtime.GC()
	runtime.GC() // pools are emptied by the second
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// Not parallel: it counts the goroutines and the memory of the whole process.
func TestAFloodOfBadMessagesDisturbsNoGameAndLeavesNothingBehind(t *testing.T) {
	const connections, each = 200, 500
	r := start(t)
	host, guest := r.pair(t)
	goroutines, heap := runtime.NumGoroutine(), liveHeap()

	var refused, finished atomic.Int64
	for seed := range uint64(connections) {
		go func() {
			defer finished.Add(1)
			refused.Add(flood(t, r.page, seed, each))
		}()
	}
	firstRevision, commands := host.Room.Revision, int64(0)
	for finished.Load() < connections {
		relaytest.Play(host, guest, relaytest.ShortGame)
		host.Must(askNew)
		accept(guest)
		commands += int64(len(relaytest.ShortGame)/2 + 2)
		time.Sleep(200 * time.Millisecond) // honest players stay under the rate
	}
	assert.EqualValues(t, connections*each, refused.Load())
	assert.Equal(t, firstRevision+commands, guest.Room.Revision, "something else happened to the room")

	for deadline := time.Now().Add(relaytest.Patience); runtime.NumGoroutine() > goroutines; time.Sleep(10 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "%d goroutines, from %d", runtime.NumGoroutine(), goroutines)
	}
	// The runtime keeps its records of ended goroutines. Five bytes a message would show.
	assert.Less(t, liveHeap()-heap, int64(500_000))
}
