package search

import (
	"sync"
	"sync/atomic"

	"reversi/engine/internal/eval"
	"reversi/engine/internal/solver"
)

// Variables, so that tests can lower them.
var (
	// Under this depth a search ends before another thread has woken.
	parallelDepth = 7
	// From this depth, a move that another thread is searching is put off.
	deferDepth = 4
)

// pool is the threads of a searcher. All search the same position through one
// table, and each puts off the moves that another is busy with (the method known
// as ABDADA). The first worker runs on the caller's goroutine, and is the only
// one to ask stop.
type pool struct {
	weights     *eval.Weights
	official    bool
	margins     *margins
	table       table
	workers     []*worker
	selectivity int

	stop solver.Stopper
	err  error

	halt atomic.Bool
	// busy holds the hashes of the positions being searched.
	busy        [1 << 12]atomic.Uint64
	helperNodes atomic.Uint64
}

func (t *pool) prepare(threads int) {
	for len(t.workers) < max(1, threads) {
		t.workers = append(t.workers, newWorker(t))
	}
	t.workers, t.err = t.workers[:max(1, threads)], nil
	t.workers[0].nextPoll = pollNodes
	t.helperNodes.Store(0)
	t.table.begin()
}

// search returns the result of the first thread to finish. It means nothing once
// t.err is set.
func (t *pool) search(p *eval.Position, depth, alpha, beta int) (value int) {
	t.halt.Store(false)
	if t.table.shared = len(t.workers) > 1 && depth >= parallelDepth; !t.table.shared {
		t.workers[0].stopped = false
		return t.workers[0].search(p, depth, alpha, beta)
	}
	work := func(w *worker) {
		w.stopped = false
		if found := w.search(p, depth, alpha, beta); t.halt.CompareAndSwap(false, true) {
			value = found
		}
	}
	var helpers sync.WaitGroup
	for _, w := range t.workers[1:] {
		helpers.Go(func() {
			work(w)
			w.poll()
		})
	}
	work(t.workers[0])
	helpers.Wait()
	return value
}

// mustStop reports whether the search has been ended, or finished by another thread.
func (w *worker) mustStop() bool {
	if w.nodes >= w.nextPoll {
		w.poll()
	}
	if w.table.shared && w.halt.Load() {
		w.stopped = true
	}
	return w.stopped
}

func (w *worker) poll() {
	if w != w.workers[0] {
		w.helperNodes.Add(w.nodes)
		w.nodes = 0
	} else if w.err == nil {
		if w.err = w.stop.Err(); w.err != nil {
			w.stopped = true
			w.halt.Store(true)
		}
	}
	w.nextPoll = w.nodes + pollNodes
}

// claim marks a position as being searched, unless it already is.
func (t *pool) claim(p *eval.Position) (mark *atomic.Uint64, free bool) {
	key := hash(p.Own, p.Opp)
	mark = &t.busy[key%uint64(len(t.busy))]
	return mark, mark.Swap(key) != key
}
