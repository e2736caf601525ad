package app_test

import (
	"slices"

	"github.com/stretchr/testify/require"

	"reversi/engine/ai/knowledge"
	"reversi/wasm/internal/app"
	"reversi/wasm/internal/desk"
	"reversi/wasm/internal/job"
)

// theDesk is the real worker's, shared because its tables are large.
var theDesk = desk.Desk{Load: knowledge.For}

// asked returns what the latest event asked of the worker.
func (p *player) asked() (requests []job.Request) {
	for _, effect := range p.effects {
		if work, ok := effect.(app.Work); ok {
			requests = append(requests, work.Request)
		}
	}
	return requests
}

func (p *player) answer(request job.Request) app.Answered {
	p.t.Helper()
	request = job.DecodeRequest(request.Encode())
	reply, isErrand := desk.Errand(request)
	if !isErrand {
		var err error
		reply, err = theDesk.Search(p.t.Context(), request)
		require.NoError(p.t, err)
	}
	return app.Answered{Reply: job.DecodeReply(reply.Encode())}
}

// work answers the page's requests until it has none left.
func (p *player) work() {
	p.t.Helper()
	for waiting := p.asked(); len(waiting) > 0; waiting = slices.Concat(waiting[1:], p.asked()) {
		if p.effects = nil; waiting[0].Kind != job.Cancel {
			p.feel(p.answer(waiting[0]))
		}
	}
}
