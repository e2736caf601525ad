package workers_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

func TestADeviceWithLittleMemoryGetsFewWorkers(t *testing.T) {
	for megabytes, want := range map[int]int{256: 1, 1024: 1, 2048: 2, 4096: 4, 8192: 8} {
		d := newDevice(16)
		d.pool.Update(ui.MemoryCounted{Megabytes: megabytes})
		assert.Equal(t, want, d.busy(), "%d MB", megabytes)
	}
}

func TestAPhonesWorkersStayWithin256MegabytesAsTheyGrow(t *testing.T) {
	for _, c := range []struct{ first, second, want int }{{52, 52, 4}, {64, 64, 4}, {65, 64, 3}, {110, 52, 3}, {52, 90, 2}, {210, 52, 1}, {300, 52, 1}} {
		d := newDevice(4)
		d.megabytes[0], d.megabytes[1] = c.first, c.second
		assert.Equal(t, 4, d.busy())
		d.finish(1)
		d.finish(0)
		assert.Equal(t, c.want, d.busy(), "%+v", c)
		assert.False(t, d.pool.Failed)
	}
}

func TestRoomIsLeftForTheTablesOfAFirstWorkerThatHoldsOnlyALibrary(t *testing.T) {
	d := newDevice(4)
	d.pool.Update(ui.WorkerReplied{Message: job.Reply{Megabytes: 100}.Encode()})
	assert.Equal(t, 2, d.busy())
	d.pool.Stop()
	d.pool.Update(ui.Ticked{})
	assert.Equal(t, 4, d.busy(), "the library went with the worker")
}

func TestEachFailureCostsOneWorkerAndNoSearch(t *testing.T) {
	d, a, b, c := newDevice(4), search("a", 1, 0), search("b", 1, 0), search("c", 1, 0)
	d.want(a, b, c)
	d.pool.Update(ui.WorkerFailed{Worker: 1, Crashed: true})
	assert.Equal(t, map[int]string{0: "a", 1: "b", 2: "c"}, d.want(a, b, c))
	for _, want := range []int{3, 2} {
		assert.Equal(t, want, d.busy())
		d.pool.Update(ui.WorkerFailed{Worker: 1})
	}
	assert.Equal(t, 1, d.busy())
	assert.False(t, d.pool.Failed)
}

func TestHidingTheTabEndsIdleWorkersAtOnceAndInterruptedOnesLater(t *testing.T) {
	d := newDevice(4)
	d.want(search("a", 1, 0), search("b", 1, 0))
	d.pool.Update(ui.Shown{})
	d.want()
	assert.Equal(t, map[int]bool{0: true, 1: true}, d.started)
	d.page.Now += 121 * ui.Second
	d.pool.Update(ui.Ticked{})
	d.want()
	assert.Equal(t, map[int]bool{0: true}, d.started)
}
