package online

import (
	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
)

// openings has a balanced opening ready for the next game that needs one.
type openings struct {
	size  engine.Size
	start protocol.Start
	// seed is that of the one being drawn.
	seed int
}

// ready returns the opening, or nothing if there is none for that size yet.
func (o *openings) ready(size engine.Size) protocol.Start {
	if o.size != size {
		return ""
	}
	return o.start
}

// want has the worker draw one if none is ready, and then calls drawn.
func (o *openings) want(p *mode.Page, f *mode.Frame, size engine.Size, drawn func()) {
	if o.ready(size) != "" {
		return
	}
	if o.seed == 0 {
		o.seed = p.RandomInt()
	}
	f.Want(job.Request{Kind: job.Balanced, Size: size, Seed: o.seed}, "opening.failed", func(reply *job.Reply) {
		*o = openings{size: size, start: protocol.StartAfter(reply.Text)}
		drawn()
	})
}

// noteUse drops the opening once a game has begun with it.
func (o *openings) noteUse(start protocol.Start) {
	if start != "" && start == o.start {
		*o = openings{}
	}
}
