// Package workers is the page's side of its Web Workers. Nothing asks a worker
// directly: after each event the page lists what it now wants, and anything else
// is cancelled. So no path through an undo or a change of mode can leave a stale
// request standing.
package workers

import (
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

const (
	// Most is the most workers on any device. Each has its own weights and tables.
	Most = 8
	// startLimit is how long a worker's scripts may take to arrive. Once they run,
	// they watch the larger downloads themselves.
	startLimit = 20 * ui.Second
	// idleLimit is how long any worker but the first keeps its memory with no task.
	idleLimit = 120 * ui.Second
)

// Task is a request, and what to do with its reply.
type Task struct {
	Request job.Request
	Done    func(*job.Reply)
	// Failure is the key of the sentence to show if the worker fails.
	Failure string
	// Rank is zero for a search that a player waits for: the first such runs alone.
	// Searches of a higher rank are shared out among the workers, the lowest rank
	// first.
	Rank int
}

type worker struct {
	started bool
	// startBy is when to give up a worker that has shown no sign of life, and
	// stopAt when to end one that has nothing to do.
	startBy, stopAt ui.Duration
	search          Task
	pulse           pulse
}

// Pool runs a search on each worker, and one quick job at a time. Quick jobs all
// go to the first worker, which may keep state between them and ends only if it fails.
type Pool struct {
	page *ui.Context
	// Failed is set until [Pool.Start]. Crashed tells that the cause was not the loading.
	Failed, Crashed bool
	// replaced is set once the first worker has crashed, and the player was not told.
	replaced bool

	workers [Most]worker
	budget  budget
	// loaded is set once a search has come back, or the page is ready to work offline.
	// Other workers start only then, and so find their files in a cache.
	loaded   bool
	quick    Task
	requests int
	homes    homes
}

// New returns a pool that has loaded nothing.
func New(page *ui.Context) *Pool { return &Pool{page: page} }

// Start loads the first worker ahead of its first request, or again after a failure.
func (p *Pool) Start() {
	p.Failed = false
	p.start(0)
}

// Stop ends every worker, and with them the games that they hold.
func (p *Pool) Stop() {
	p.stopFrom(0)
	*p = Pool{page: p.page, budget: p.budget, loaded: p.loaded, requests: p.requests}
}

func (p *Pool) start(index int) {
	if w := &p.workers[index]; !w.started {
		w.started, w.startBy = true, p.page.Now+startLimit
		p.page.Do(ui.StartWorker{Worker: index})
	}
}

// Assign runs as many of the tasks as there is room for. The game's number goes
// into each id, so that a reply about another game is never taken for this one's.
func (p *Pool) Assign(tasks []Task, game int) {
	if p.Failed {
		return
	}
	var quick Task
	for i := len(tasks) - 1; i >= 0; i-- {
		if tasks[i].Request.ID = (job.ID{Game: game}); tasks[i].Request.Kind.Quick() {
			quick = tasks[i]
		}
	}
	for i, search := range p.share(tasks) {
		w := &p.workers[i]
		if search.Done == nil && w.search.Done != nil {
			p.page.Do(ui.PostToWorker{Worker: i, Message: job.Request{Kind: job.Cancel}.Encode()})
		}
		p.assign(i, &w.search, search)
	}
	p.assign(0, &p.quick, quick)
	p.setTimers()
}

// is reports whether a task that is under way is one that is wanted.
func (t *Task) is(wanted *Task) bool {
	request := t.Request
	request.ID.Request = 0
	return t.Done != nil && request == wanted.Request
}

func (p *Pool) assign(index int, current *Task, wanted Task) {
	if current.is(&wanted) {
		wanted.Request.ID = current.Request.ID
	} else if wanted.Done != nil {
		p.start(index)
		// The others load meanwhile, for the searches that this one leads to.
		for other := 1; other < p.budget.workers() && p.loaded && wanted.Rank > 0; other++ {
			p.start(other)
		}
		p.requests++
		wanted.Request.ID.Request = p.requests
		p.page.Do(ui.PostToWorker{Worker: index, Message: wanted.Request.Encode()})
	}
	*current = wanted
}

func (p *Pool) setTimers() {
	for i := range p.workers {
		w := &p.workers[i]
		if i == 0 || !w.started || w.search.Done != nil {
			w.stopAt = 0
		} else if w.stopAt == 0 {
			w.stopAt = p.page.Now + idleLimit
		}
		p.setPulse(i)
		for _, time := range [...]ui.Duration{w.startBy, w.stopAt, w.pulse.at} {
			if time != 0 {
				p.page.WakeAt(time)
			}
		}
	}
}

// Update takes the workers' events.
func (p *Pool) Update(event ui.Event) {
	switch e := event.(type) {
	case ui.CoresCounted:
		p.budget.cores = e.Cores
	case ui.MemoryCounted:
		p.budget.memory = e.Megabytes
	case ui.Shown:
		// A phone kills its heaviest hidden tabs first, and runs no timer in them. A worker
		// that was in mid-search stays for now, since its tables hold that work.
		for i := 1; i < Most && !e.InFront; i++ {
			if p.workers[i].search.Done == nil {
				p.stop(i)
			}
		}
	case ui.OfflineReady:
		p.loaded = true
	case ui.WorkerReplied:
		w := &p.workers[e.Worker]
		if w.startBy, w.pulse = 0, (pulse{}); len(e.Message) > 0 {
			p.receive(e.Worker, job.DecodeReply(e.Message))
		}
	case ui.WorkerFailed:
		p.fail(e.Worker, e.Crashed)
	case ui.Ticked:
		for i := range p.workers {
			if w := &p.workers[i]; w.startBy != 0 && p.page.Now >= w.startBy {
				p.fail(i, false)
			} else if w.stopAt != 0 && p.page.Now >= w.stopAt {
				p.stop(i)
			} else if w.pulse.at != 0 && p.page.Now >= w.pulse.at {
				p.takePulse(i)
			}
		}
	}
	p.stopFrom(p.budget.workers())
}

func (p *Pool) receive(index int, reply job.Reply) {
	p.budget.note(index, &reply)
	for _, current := range [...]*Task{&p.workers[index].search, &p.quick} {
		switch task := *current; {
		case task.Done == nil || task.Request.ID != reply.ID:
		case reply.Failed:
			p.fail(index, false)
		default:
			if *current = (Task{}); current != &p.quick {
				p.loaded = true
				p.homes.set(&task.Request, index)
			}
			task.Done(&reply)
		}
	}
}

func (p *Pool) stop(index int) {
	if p.workers[index].started {
		p.workers[index] = worker{}
		p.page.Do(ui.StopWorker{Worker: index})
	}
}

func (p *Pool) stopFrom(index int) {
	if index == 0 {
		p.budget.first, p.budget.firstHasTables = 0, false
	}
	for ; index < Most; index++ {
		p.stop(index)
	}
}

// fail ends a worker, whose tasks are then assigned anew. Unless it was the first that did not
// load, the page goes on with one worker fewer, since the likeliest cause is a lack of memory.
func (p *Pool) fail(index int, crashed bool) {
	if index > 0 || crashed {
		p.budget.ceiling = max(1, p.budget.workers()-1)
	}
	if index > 0 {
		p.stop(index)
		return
	}
	// A worker that nobody waits for is simply loaded again when it is next needed. One that has
	// crashed is replaced unasked, but only once, since its task may be the cause.
	if p.workers[0].search.Done != nil || p.quick.Done != nil {
		p.Failed, p.Crashed = !crashed || p.replaced, crashed
		p.replaced = crashed && !p.Failed
	}
	p.quick, p.loaded = Task{}, false
	p.stopFrom(0)
}
