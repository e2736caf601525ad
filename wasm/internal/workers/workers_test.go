package workers_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
	"reversi/wasm/internal/workers"
)

// device runs a pool whose searches are told apart by their Record.Moves.
type device struct {
	page    ui.Context
	pool    *workers.Pool
	running map[int]job.Request
	started map[int]bool
	// megabytes is what each worker tells of its memory.
	megabytes [workers.Most]int
	// silent is set for a worker that gives no sign of life, until it is replaced.
	silent [workers.Most]bool
}

func newDevice(cores int) *device {
	d := &device{running: map[int]job.Request{}, started: map[int]bool{}}
	d.page.Now, d.pool = ui.Second, workers.New(&d.page)
	d.pool.Update(ui.CoresCounted{Cores: cores})
	d.want(search("first", 1, 0))
	d.finish(0)
	return d
}

func search(name string, rank, depth int) workers.Task {
	return workers.Task{Request: job.Request{Kind: job.Analyse, Record: job.Record{Moves: name}, Depth: depth}, Rank: rank, Done: func(*job.Reply) {}}
}

// want returns what each worker then searches.
func (d *device) want(tasks ...workers.Task) map[int]string {
	d.pool.Assign(tasks, 0)
	for _, effect := range d.page.Effects {
		switch e := effect.(type) {
		case ui.StartWorker:
			d.started[e.Worker], d.silent[e.Worker] = true, false
			d.pool.Update(ui.WorkerReplied{Worker: e.Worker})
		case ui.StopWorker:
			delete(d.started, e.Worker)
			delete(d.running, e.Worker)
		case ui.PostToWorker:
			if len(e.Message) == 0 {
				if !d.silent[e.Worker] {
					d.pool.Update(ui.WorkerReplied{Worker: e.Worker})
				}
			} else if d.running[e.Worker] = job.DecodeRequest(e.Message); d.running[e.Worker].Kind == job.Cancel {
				delete(d.running, e.Worker)
			}
		}
	}
	d.page.Effects = nil
	names := map[int]string{}
	for worker, request := range d.running {
		names[worker] = request.Record.Moves
	}
	return names
}

func (d *device) finish(worker int) {
	d.pool.Update(ui.WorkerReplied{Worker: worker, Message: job.Reply{ID: d.running[worker].ID, Megabytes: d.megabytes[worker], HasTables: true}.Encode()})
	delete(d.running, worker)
}

// busy offers more searches than any device takes, and returns how many workers then run.
func (d *device) busy() int {
	var tasks []workers.Task
	for depth := range 20 {
		tasks = append(tasks, search("a", 1, depth))
	}
	return max(len(d.want(tasks...)), len(d.started))
}

func TestWorkersFollowTheCoresWithinABound(t *testing.T) {
	for cores, want := range map[int]int{0: 1, 1: 1, 2: 2, 4: 4, 8: 4, 12: 6, 128: workers.Most} {
		assert.Equal(t, want, newDevice(cores).busy(), "%d cores", cores)
	}
}

func TestASearchGivesWayOnlyToALowerRank(t *testing.T) {
	d, a, b := newDevice(2), search("a", 2, 0), search("b", 3, 0)
	assert.Equal(t, map[int]string{0: "a", 1: "b"}, d.want(b, a))
	assert.Equal(t, map[int]string{0: "a", 1: "b"}, d.want(search("c", 3, 0), b, a))
	assert.Equal(t, map[int]string{0: "a", 1: "d"}, d.want(b, a, search("d", 1, 0)))
	assert.Equal(t, map[int]string{0: "awaited"}, d.want(b, a, search("awaited", 0, 0)))
}

func TestAWorkerGoesOnWithWhatItsTablesKnow(t *testing.T) {
	d := newDevice(2)
	d.want(search("a", 1, 0), search("b", 1, 0))
	d.finish(0)
	d.finish(1)
	assert.Equal(t, map[int]string{0: "a", 1: "b"}, d.want(search("b", 1, 1), search("a", 1, 1)))
}

func TestOnlyTheFirstWorkerOutlivesALongRest(t *testing.T) {
	d := newDevice(2)
	d.want(search("a", 1, 0), search("b", 1, 0))
	d.want()
	assert.Len(t, d.started, 2)
	d.page.Now += 121 * ui.Second
	d.pool.Update(ui.Ticked{})
	d.want()
	assert.Equal(t, map[int]bool{0: true}, d.started)
	assert.Len(t, d.want(search("a", 1, 0), search("b", 1, 0)), 2)
}
