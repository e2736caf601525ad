package solver

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// About a millisecond of work in WebAssembly.
	nodesPerPoll = 1 << 14
	// Below this, handing a move to another thread costs more than it gains.
	splitEmpties = 14
)

// pool is the threads of a solver. The first worker runs on the caller's
// goroutine, and is the only one to ask the Stopper.
type pool struct {
	workers []*worker
	table   table
	stop    Stopper
	nodes   atomic.Uint64
	err     error
	halt    atomic.Bool
}

func (t *pool) run(stop Stopper, job func(*worker)) error {
	if t.stop, t.err = stop, stop.Err(); t.err != nil {
		return t.err
	}
	t.halt.Store(false)
	var helpers sync.WaitGroup
	for _, w := range t.workers[1:] {
		helpers.Go(func() { w.helpWhile(nil, func() bool { return !t.halt.Load() }) })
	}
	job(t.workers[0])
	t.halt.Store(true)
	helpers.Wait()
	for _, w := range t.workers {
		w.reportNodes()
	}
	return t.err
}

// stopped reports whether the current search has been cancelled, or made
// needless by another thread.
func (w *worker) stopped() bool {
	if w.nodes >= w.nextPoll {
		w.poll()
	}
	for s := w.within; s != nil; s = s.parent {
		if s.cut.Load() {
			return true
		}
	}
	return w.pool.halt.Load()
}

func (w *worker) reportNodes() {
	w.pool.nodes.Add(w.nodes - w.reported)
	w.reported = w.nodes
}

func (w *worker) poll() {
	w.reportNodes()
	w.nextPoll = w.nodes + nodesPerPoll
	if t := w.pool; w == t.workers[0] && t.err == nil {
		if t.err = t.stop.Err(); t.err != nil {
			t.halt.Store(true)
		}
	}
}

// split is a position whose remaining children any thread may search.
type split struct {
	parent  *split
	owner   *worker
	beta    int
	cut     atomic.Bool  // a child has reached beta
	running atomic.Int32 // children being searched

	// The owner's lock guards the rest.
	list *children
	open int
	best int
	move int
}

// openSplits are those of one worker, outermost first.
type openSplits struct {
	sync.Mutex
	stack [64]split
	count int
}

// splitSearch searches children with whichever threads are idle.
func (w *worker) splitSearch(list *children, open, beta int) (best, move int) {
	w.open.Lock()
	s := &w.open.stack[w.open.count]
	*s = split{parent: w.within, owner: w, beta: beta, list: list, open: open, best: -Infinity, move: NoMove}
	w.open.count++
	for s.hasWork() {
		c := s.take()
		w.open.Unlock()
		w.searchShared(s, c)
		w.open.Lock()
	}
	w.open.Unlock()

	w.helpWhile(s, func() bool { return s.running.Load() > 0 })

	w.open.Lock()
	w.open.count--
	w.open.Unlock()
	return s.best, s.move
}

func (s *split) hasWork() bool { return s.open > 0 && !s.cut.Load() }

func (s *split) take() *child {
	s.running.Add(1)
	s.open--
	return &s.list.items[s.list.take()]
}

func (s *split) isUnder(ancestor *split) bool {
	for s != nil && s != ancestor {
		s = s.parent
	}
	return s == ancestor
}

// searchShared searches a child taken from s and reports to it.
func (w *worker) searchShared(s *split, c *child) {
	outer := w.within
	w.within = s
	value := -w.search(c.own, c.opp, c.moves, 1-s.beta)
	if !w.stopped() {
		s.owner.open.Lock()
		if value > s.best {
			s.best, s.move = value, c.move
		}
		if value >= s.beta {
			s.cut.Store(true)
		}
		s.owner.open.Unlock()
	}
	w.within = outer
	s.running.Add(-1)
}

// helpWhile searches for other threads. One that waits on a split of its own
// helps only under it: that ends its wait soonest, and leaves alone the lists
// that its unfinished searches still need.
func (w *worker) helpWhile(under *split, waiting func() bool) {
	const spinsBeforeSleep = 2000
	for idle := 0; waiting(); idle++ {
		if s, c := w.steal(under); s != nil {
			w.searchShared(s, c)
			idle = 0
		} else if idle < spinsBeforeSleep {
			runtime.Gosched()
		} else {
			w.poll()
			time.Sleep(50 * time.Microsecond)
		}
	}
}

// steal takes a child from the outermost split that another worker has open.
func (w *worker) steal(under *split) (*split, *child) {
	for _, other := range w.pool.workers {
		if other == w || !other.open.TryLock() {
			continue
		}
		for i := range other.open.count {
			if s := &other.open.stack[i]; s.hasWork() && s.isUnder(under) {
				c := s.take()
				other.open.Unlock()
				return s, c
			}
		}
		other.open.Unlock()
	}
	return nil, nil
}
