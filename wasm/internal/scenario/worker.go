package scenario

import (
	"slices"
	"strings"
	"sync"

	"reversi/engine/ai/knowledge"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/jobs"
	"reversi/wasm/internal/ui"
)

// worker answers only when a line tells it to.
type worker struct {
	running bool
	// wanted holds the requests that are neither answered nor cancelled.
	wanted []job.Request
	held   []job.Reply
}

// searches are shared by all tabs, since the tables are large and stories review
// the same games.
var searches = struct {
	sync.Mutex
	jobs.Searcher
	replies map[job.Request]job.Reply
}{Searcher: jobs.Searcher{Load: knowledge.For}, replies: map[job.Request]job.Reply{}}

func (tab *Tab) performForWorker(effect ui.Effect) {
	w := &tab.worker
	switch e := effect.(type) {
	case ui.StartWorker:
		w.running = true
	case ui.StopWorker:
		*w = worker{}
	case ui.PostToWorker:
		if !w.running {
			tab.Failf("the page posts to a worker that does not run")
		}
		request := job.DecodeRequest(e.Message)
		if !request.Kind.Quick() {
			w.wanted = slices.DeleteFunc(w.wanted, func(earlier job.Request) bool { return !earlier.Kind.Quick() })
		}
		if request.Kind != job.Cancel {
			w.wanted = append(w.wanted, request)
		}
	}
}

// Requests returns what the worker has yet to answer.
func (tab *Tab) Requests() []job.Request { return tab.worker.wanted }

func (tab *Tab) takeRequest() job.Request {
	if len(tab.worker.wanted) == 0 {
		tab.Failf("nothing is asked of the worker")
	}
	request := tab.worker.wanted[0]
	tab.worker.wanted = tab.worker.wanted[1:]
	return request
}

func (tab *Tab) compute(request job.Request) job.Reply {
	if request.Kind.Quick() {
		return jobs.Run(request)
	}
	searches.Lock()
	defer searches.Unlock()
	id := request.ID
	request.ID = job.ID{}
	reply, known := searches.replies[request]
	if !known {
		var err error
		if reply, err = searches.Search(tab.t.Context(), request); err != nil {
			tab.Failf("%v", err)
		}
		searches.replies[request] = reply
	}
	reply.ID = id
	return reply
}

func (tab *Tab) reply(reply job.Reply) { tab.Send(ui.WorkerReplied{Message: reply.Encode()}) }

func (tab *Tab) chooseMove(square string) {
	tab.reply(job.Reply{ID: tab.takeRequest().ID, Move: tab.parseSquare(square)})
}

var workerLines = map[string]func(*Tab){
	"starts":       func(tab *Tab) { tab.Send(ui.WorkerReplied{}) },
	"crashes":      func(tab *Tab) { tab.Send(ui.WorkerFailed{}) },
	"fails":        func(tab *Tab) { tab.reply(job.Reply{ID: tab.takeRequest().ID, Failed: true}) },
	"answers-once": func(tab *Tab) { tab.reply(tab.compute(tab.takeRequest())) },
	"answers": func(tab *Tab) {
		for tab.reply(tab.compute(tab.takeRequest())); len(tab.worker.wanted) > 0; {
			tab.reply(tab.compute(tab.takeRequest()))
		}
	},
	"holds": func(tab *Tab) { tab.worker.held = append(tab.worker.held, tab.compute(tab.takeRequest())) },
	"delivers": func(tab *Tab) {
		reply := tab.worker.held[0]
		tab.worker.held = tab.worker.held[1:]
		tab.reply(reply)
	},
}

func init() {
	Actions["worker"] = each(func(tab *Tab, deed string) {
		if workerLines[deed] == nil || !tab.worker.running {
			tab.Failf("the worker does not run, or never %s", deed)
		}
		workerLines[deed](tab)
	})
	Actions["chooses"] = eachSquare((*Tab).chooseMove)
	Actions["steer"] = eachSquare(func(tab *Tab, square string) {
		if !has(tab.element("board"), "aria-busy") {
			tab.play(square)
			return
		}
		tab.chooseMove(square)
		tab.wait(ui.Second)
	})
	Checks["asked"] = equal(func(tab *Tab) string {
		var kinds []string
		for _, request := range tab.worker.wanted {
			kinds = append(kinds, string(request.Kind))
		}
		return strings.Join(kinds, " ")
	})
}
