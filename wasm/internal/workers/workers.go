// Package workers is the page's side of its Web Worker. Nothing asks the worker
// directly: after each event the page lists what it now wants, and anything else
// is cancelled. So no path through an undo or a change of mode can leave a stale
// request standing.
package workers

import (
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// startLimit is how long the worker's scripts may take to arrive. Once they run,
// they watch the larger downloads themselves.
const startLimit = 20 * ui.Second

// Task is a request, and what to do with its reply.
type Task struct {
	Request job.Request
	Done    func(*job.Reply)
	// Failure is the key of the sentence to show if the worker fails.
	Failure string
}

// Pool runs one search and one quick job at a time.
type Pool struct {
	page *ui.Context
	// Failed is set until [Pool.Start].
	Failed bool

	started bool
	// startBy is when to give up a worker that has shown no sign of life.
	startBy       ui.Duration
	search, quick Task
	requests      int
}

// New returns a pool that has loaded nothing.
func New(page *ui.Context) *Pool { return &Pool{page: page} }

// Start loads the worker ahead of its first request, or again after a failure.
func (p *Pool) Start() {
	if !p.started {
		p.Failed, p.started, p.startBy = false, true, p.page.Now+startLimit
		p.page.Do(ui.StartWorker{})
	}
}

// Assign runs the first task of each sort. The game's number goes into each id,
// so that a reply about another game is never taken for this one's.
func (p *Pool) Assign(tasks []Task, game int) {
	if p.Failed {
		return
	}
	var search, quick Task
	for i := len(tasks) - 1; i >= 0; i-- {
		if tasks[i].Request.Kind.Quick() {
			quick = tasks[i]
		} else {
			search = tasks[i]
		}
	}
	if search.Done == nil && p.search.Done != nil {
		p.page.Do(ui.PostToWorker{Message: job.Request{Kind: job.Cancel}.Encode()})
	}
	p.assign(&p.search, search, game)
	p.assign(&p.quick, quick, game)
	if p.startBy != 0 {
		p.page.WakeAt(p.startBy)
	}
}

func (p *Pool) assign(current *Task, wanted Task, game int) {
	wanted.Request.ID = job.ID{Game: game, Request: current.Request.ID.Request}
	if wanted.Done != nil && (current.Done == nil || wanted.Request != current.Request) {
		p.Start()
		p.requests++
		wanted.Request.ID.Request = p.requests
		p.page.Do(ui.PostToWorker{Message: wanted.Request.Encode()})
	}
	*current = wanted
}

// Update takes the worker's events.
func (p *Pool) Update(event ui.Event) {
	switch e := event.(type) {
	case ui.WorkerReplied:
		if p.startBy = 0; len(e.Message) > 0 {
			p.receive(job.DecodeReply(e.Message))
		}
	case ui.WorkerFailed:
		p.fail()
	case ui.Ticked:
		if p.startBy != 0 && p.page.Now >= p.startBy {
			p.fail()
		}
	}
}

func (p *Pool) receive(reply job.Reply) {
	for _, current := range [...]*Task{&p.search, &p.quick} {
		switch done := current.Done; {
		case done == nil || current.Request.ID != reply.ID:
		case reply.Failed:
			p.fail()
		default:
			*current = Task{}
			done(&reply)
		}
	}
}

func (p *Pool) fail() {
	// A worker that nobody waits for is simply loaded again when it is next needed.
	awaited := p.search.Done != nil || p.quick.Done != nil
	*p = Pool{page: p.page, Failed: awaited, requests: p.requests}
	p.page.Do(ui.StopWorker{})
}
