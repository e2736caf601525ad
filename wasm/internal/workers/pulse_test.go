package workers_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
	"reversi/wasm/internal/workers"
)

// wait goes on wanting the tasks, with a tick each second.
func (d *device) wait(seconds int, tasks ...workers.Task) {
	for d.want(tasks...); seconds > 0; seconds-- {
		d.page.Now += ui.Second
		d.pool.Update(ui.Ticked{})
		d.want(tasks...)
	}
}

func TestASilentWorkerIsReplacedOnceAndThenReported(t *testing.T) {
	d, a := newDevice(1), search("a", 0, 0)
	d.silent[0] = true
	d.wait(69, a)
	assert.True(t, d.silent[0])
	d.wait(1, a)
	assert.False(t, d.silent[0] || d.pool.Failed)
	assert.Equal(t, map[int]string{0: "a"}, d.want(a))

	d.silent[0] = true
	d.wait(75, a)
	assert.True(t, d.pool.Failed && d.pool.Crashed)
}

func TestAnotherWorkerTakesOverFromASilentOne(t *testing.T) {
	d, a, b := newDevice(2), search("a", 1, 0), search("b", 1, 0)
	d.want(a, b)
	d.silent[1] = true
	d.wait(75, a, b)
	d.finish(0)
	assert.Equal(t, map[int]string{0: "b"}, d.want(b))
}

func TestALongSearchASleepOrAHiddenTabIsNoHang(t *testing.T) {
	d, a := newDevice(1), search("a", 0, 0)
	d.want(a)
	first := d.running[0].ID
	d.wait(3600, a)

	d.silent[0] = true
	d.page.Now += ui.Day
	d.wait(30, a)
	d.page.Hidden = true
	d.wait(3600, a)
	d.page.Hidden = false
	d.wait(60, a)
	assert.Equal(t, first, d.running[0].ID)
}

func TestALargeFileMayKeepItsWorkerSilentForMinutes(t *testing.T) {
	d, file := newDevice(1), workers.Task{Request: job.Request{Kind: job.Open, Text: strings.Repeat("x", 8<<20)}, Done: func(*job.Reply) {}}
	d.silent[0] = true
	d.wait(300, file, search("a", 0, 0))
	assert.True(t, d.silent[0])
	d.wait(10, file)
	assert.False(t, d.silent[0])
}

func TestAnIdleWorkerWakesNobody(t *testing.T) {
	d := newDevice(1)
	d.page.Deadline = 0
	d.want()
	assert.Zero(t, d.page.Deadline)
}
