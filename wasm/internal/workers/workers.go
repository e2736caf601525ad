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
	// first, and rest in a hidden tab.
	Rank int
}

type worker struct {
	started bool
	// startBy is when to give up a worker that has shown no sign of life, and
	// stopAt when to end one that has nothing to do.
	startBy, stopAt ui.Duration
	search          Task
}

// Pool runs a search on each worker, and one quick job at a time. Quick jobs all
// go to the first worker, which may keep state between them and ends only if it fails.
type Pool struct {
	page *ui.Context
	// Failed is set until [Pool.Start].
	Failed bool

	workers [Most]worker
	// allowed is how many workers suit the device.
	allowed int
	// loaded is set once a search has come back, or the page is ready to work offline.
	// Other workers start only then, and so find their files in a cache.
	loaded   bool
	quick    Task
	requests int
	homes    homes
}

// New returns a pool that has loaded nothing.
func New(page *ui.Context) *Pool { return &Pool{page: page, allowed: 1} }

// Start loads the first worker ahead of its first request, or again after a failure.
func (p *Pool) Start() {
	p.Failed = false
	p.start(0)
}

// Stop ends every worker, and with them the games that they hold.
func (p *Pool) Stop() {
	for index := range p.workers {
		if p.workers[index].started {
			p.page.Do(ui.StopWorker{Worker: index})
		}
	}
	*p = Pool{page: p.page, allowed: p.allowed, loaded: p.loaded, requests: p.requests}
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
		for other := 1; other < p.allowed && p.loaded && wanted.Rank > 0; other++ {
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
		for _, time := range [...]ui.Duration{w.startBy, w.stopAt} {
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
		// Past four, half of the cores are usually slow ones, or second threads.
		p.allowed = max(1, min(e.Cores, max(4, e.Cores/2), Most))
	case ui.OfflineReady:
		p.loaded = true
	case ui.WorkerReplied:
		if p.workers[e.Worker].startBy = 0; len(e.Message) > 0 {
			p.receive(e.Worker, job.DecodeReply(e.Message))
		}
	case ui.WorkerFailed:
		p.fail(e.Worker)
	case ui.Ticked:
		for i := range p.workers {
			if w := &p.workers[i]; w.startBy != 0 && p.page.Now >= w.startBy {
				p.fail(i)
			} else if w.stopAt != 0 && p.page.Now >= w.stopAt {
				p.stop(i)
			}
		}
	}
}

func (p *Pool) receive(index int, reply job.Reply) {
	for _, current := range [...]*Task{&p.workers[index].search, &p.quick} {
		switch task := *current; {
		case task.Done == nil || task.Request.ID != reply.ID:
		case reply.Failed:
			p.fail(index)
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

// fail ends a worker and those after it. The ones before it take over, since the
// likeliest cause is a lack of memory.
func (p *Pool) fail(index int) {
	if index > 0 {
		p.allowed = min(p.allowed, index)
	} else {
		// A worker that nobody waits for is simply loaded again when it is next needed.
		p.Failed, p.quick, p.loaded = p.workers[0].search.Done != nil || p.quick.Done != nil, Task{}, false
	}
	for i := index; i < Most; i++ {
		p.stop(i)
	}
}
