package server

import (
	"iter"
	"sync"
	"time"
)

// workerLife bounds how long the workers of a burst stay around.
const workerLife = 2 * time.Second

// incoming is a message that a client's reader has read.
type incoming struct {
	client *client
	kind   int
	text   string
}

// workers lend their stacks to commands. Rooms are passed by value, so a command needs
// a deep stack, which a goroutine then keeps. Readers are many and mostly idle, and this
// way theirs stay small.
type workers struct {
	mu   sync.Mutex
	idle []*worker // the last one used is taken first, while its stack is in the cache
	// retiring says that a call of retire is due.
	retiring bool
}

// worker is a coroutine, because switching to one wakes no thread, as a channel would.
type worker struct {
	message incoming
	resume  func() (struct{}, bool)
	stop    func()
}

func newWorker() *worker {
	w := new(worker)
	w.resume, w.stop = iter.Pull(func(yield func(struct{}) bool) {
		for more := true; more; more = yield(struct{}{}) {
			w.message.client.receive(w.message.kind, w.message.text)
			w.message = incoming{}
		}
	})
	return w
}

// handle returns once a message has been carried out. It never waits for a busy
// worker, which may be held up by another room.
func (p *workers) handle(m incoming) {
	w := p.take()
	w.message = m
	w.resume()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, w)
	if !p.retiring {
		p.retiring = true
		time.AfterFunc(workerLife, p.retire)
	}
}

func (p *workers) take() *worker {
	p.mu.Lock()
	defer p.mu.Unlock()
	last := len(p.idle) - 1
	if last < 0 {
		return newWorker()
	}
	w := p.idle[last]
	p.idle = p.idle[:last]
	return w
}

func (p *workers) retire() {
	p.mu.Lock()
	idle := p.idle
	p.idle, p.retiring = nil, false
	p.mu.Unlock()
	for _, w := range idle {
		w.stop()
	}
}
