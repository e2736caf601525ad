package scenario

import (
	"slices"
	"strings"
	"sync"

	"reversi/engine/ai/knowledge"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/jobs"
	"reversi/wasm/internal/ui"
	"reversi/wasm/internal/workers"
)

// worker stands for all the page's workers. It answers only when a line tells it to.
type worker struct {
	running [workers.Most]bool
	// takers holds which worker got each request.
	takers map[job.ID]int
	// wanted holds the requests that are neither answered nor cancelled.
	wanted  []job.Request
	held    []job.Reply
	library jobs.Library
	// pinged are the workers that were asked for a sign of life, which they give unless hung is set.
	pinged []int
	hung   bool
}

// searches are shared by all tabs, since the tables are large and stories review
// the same games.
var searches = struct {
	sync.Mutex
	jobs.Searcher
	replies map[job.Request]job.Reply
}{Searcher: jobs.Searcher{Load: knowledge.For, Openings: func() ([]string, error) { return knowledge.Openings(), nil }}, replies: map[job.Request]job.Reply{}}

func (tab *Tab) performForWorker(effect ui.Effect) {
	w := &tab.worker
	switch e := effect.(type) {
	case ui.StartWorker:
		w.running[e.Worker] = true
	case ui.StopWorker:
		if w.running[e.Worker] = false; e.Worker == 0 {
			w.library = jobs.Library{}
		}
		w.wanted = slices.DeleteFunc(w.wanted, func(r job.Request) bool { return w.takers[r.ID] == e.Worker })
		w.held = slices.DeleteFunc(w.held, func(r job.Reply) bool { return w.takers[r.ID] == e.Worker })
	case ui.PostToWorker:
		if !w.running[e.Worker] {
			tab.Failf("the page posts to a worker that does not run")
		}
		if len(e.Message) == 0 {
			w.pinged = append(w.pinged, e.Worker)
			return
		}
		request := job.DecodeRequest(e.Message)
		if !request.Kind.Quick() {
			w.wanted = slices.DeleteFunc(w.wanted, func(earlier job.Request) bool { return !earlier.Kind.Quick() && w.takers[earlier.ID] == e.Worker })
		}
		if w.takers == nil {
			w.takers = map[job.ID]int{}
		}
		w.takers[request.ID] = e.Worker
		if request.Kind != job.Cancel {
			w.wanted = append(w.wanted, request)
		}
	}
}

func (tab *Tab) showLife() {
	pinged := tab.worker.pinged
	tab.worker.pinged = nil
	for _, index := range pinged {
		if !tab.worker.hung && tab.worker.running[index] {
			tab.Send(ui.WorkerReplied{Worker: index})
		}
	}
}

// Requests returns what the worker has yet to answer.
func (tab *Tab) Requests() []job.Request { return tab.worker.wanted }

// Taker returns the worker that got a request.
func (tab *Tab) Taker(request *job.Request) int { return tab.worker.takers[request.ID] }

// TakeRequest returns the oldest open request, for the caller to answer.
func (tab *Tab) TakeRequest() job.Request {
	if len(tab.worker.wanted) == 0 {
		tab.Failf("nothing is asked of the worker")
	}
	request := tab.worker.wanted[0]
	tab.worker.wanted = tab.worker.wanted[1:]
	return request
}

func (tab *Tab) compute(request job.Request) job.Reply {
	if request.Kind.Quick() {
		return tab.worker.library.Run(request)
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

func (tab *Tab) reply(reply job.Reply) {
	tab.Send(ui.WorkerReplied{Worker: tab.worker.takers[reply.ID], Message: reply.Encode()})
}

func (tab *Tab) chooseMove(square string) {
	tab.reply(job.Reply{ID: tab.TakeRequest().ID, Move: tab.parseSquare(square)})
}

// ends is false for the deep steps of an analysis, which go on until a proof.
func ends(request job.Request) bool {
	game, _ := request.Record.Game()
	return request.Kind != job.Analyse || job.Brief(request.Depth, game.State().Empties())
}

var workerLines = map[string]func(*Tab){
	"starts":        func(tab *Tab) { tab.Send(ui.WorkerReplied{}) },
	"does-not-load": func(tab *Tab) { tab.Send(ui.WorkerFailed{}) },
	"crashes":       func(tab *Tab) { tab.Send(ui.WorkerFailed{Crashed: true}) },
	"hangs":         func(tab *Tab) { tab.worker.hung = true },
	"fails":         func(tab *Tab) { tab.reply(job.Reply{ID: tab.TakeRequest().ID, Failed: true}) },
	"answers-once":  func(tab *Tab) { tab.reply(tab.compute(tab.TakeRequest())) },
	"answers": func(tab *Tab) {
		tab.reply(tab.compute(tab.TakeRequest()))
		for w := &tab.worker; ; {
			at := slices.IndexFunc(w.wanted, ends)
			if at < 0 {
				return
			}
			request := w.wanted[at]
			w.wanted = slices.Delete(w.wanted, at, at+1)
			tab.reply(tab.compute(request))
		}
	},
	"second-crashes": func(tab *Tab) { tab.Send(ui.WorkerFailed{Worker: 1, Crashed: true}) },
	"holds":          func(tab *Tab) { tab.worker.held = append(tab.worker.held, tab.compute(tab.TakeRequest())) },
	"delivers": func(tab *Tab) {
		reply := tab.worker.held[0]
		tab.worker.held = tab.worker.held[1:]
		tab.reply(reply)
	},
}

func init() {
	Actions["worker"] = each(func(tab *Tab, deed string) {
		if workerLines[deed] == nil || !tab.worker.running[0] {
			tab.Failf("the worker does not run, or never %s", deed)
		}
		workerLines[deed](tab)
	})
	Actions["cores"] = each(func(tab *Tab, cores string) { tab.Send(ui.CoresCounted{Cores: ui.Number(cores)}) })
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
