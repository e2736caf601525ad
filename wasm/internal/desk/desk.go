// Package desk does the work that the page hands to its worker: searching,
// judging, reading and writing records, and drawing QR codes. It touches no
// JavaScript, so its tests run natively.
package desk

import (
	"context"
	"errors"
	"time"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/wasm/internal/job"
)

// hintTime is long enough for a strong move, and short enough to wait for.
const hintTime = 700 * time.Millisecond

// Desk keeps what its searches have loaded and learnt. It serves one search at
// a time.
type Desk struct {
	// Load fetches a board's knowledge, on the first search there.
	Load    func(engine.Size) (*ai.Knowledge, error)
	engines map[engine.Size]*ai.Engine
}

// Search answers a request to choose, hint or judge. If ctx ends first it
// returns ctx's error, and nobody waits for a reply.
func (d *Desk) Search(ctx context.Context, request job.Request) (job.Reply, error) {
	reply, err := d.search(ctx, &request)
	reply.Ticket, reply.Failed = request.Ticket, err != nil
	return reply, ctx.Err()
}

func (d *Desk) search(ctx context.Context, request *job.Request) (reply job.Reply, err error) {
	game, err := request.Record.Game()
	if err != nil {
		return reply, err
	}
	position := game.State()
	searcher, err := d.engine(position.Size())
	if err != nil {
		return reply, err
	}
	var chosen ai.Value
	switch request.Kind {
	case job.Choose:
		chosen, err = searcher.Choose(ctx, position, ai.Level(request.Effort), 0, uint64(request.Seed))
	case job.Hint:
		chosen, err = searcher.Choose(ctx, position, ai.MaxLevel, hintTime, 0)
	case job.Judge:
		reply.Verdict, err = judge(ctx, searcher, position, request.Move, request.Effort)
	default:
		err = errors.ErrUnsupported
	}
	reply.Move = chosen.Move
	return reply, err
}

func (d *Desk) engine(size engine.Size) (*ai.Engine, error) {
	if d.engines[size] == nil {
		knowledge, err := d.Load(size)
		if err != nil {
			return nil, err
		}
		// One size at a time: a phone has no memory to spare for idle tables.
		d.engines = map[engine.Size]*ai.Engine{size: ai.New(knowledge)}
	}
	return d.engines[size], nil
}
