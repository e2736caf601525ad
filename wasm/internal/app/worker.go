package app

import "reversi/wasm/internal/job"

// Worker is what the page has asked of its worker. Nothing asks directly:
// after each event the page works out what it now wants, and anything else is
// cancelled. So no path through undo or a change of mode can leave a stale
// request standing.
type Worker struct {
	// Failed is set until the player asks to try again.
	Failed bool

	search, errand job.Request
	// game rises with each new game and change of mode.
	game, requests int
}

// Answered is a reply from the worker.
type Answered struct{ Reply job.Reply }

// WorkerFailed tells that the worker did not load, or has crashed.
type WorkerFailed struct{}

// changeGame marks the board's next content as unrelated to its last.
func (s *step) changeGame() {
	s.Worker.game++
	s.Story.restarted = true
}

func (s *step) employWorker() {
	if s.Worker.Failed {
		return
	}
	searching := s.Worker.search.Kind != ""
	if !s.assign(&s.Worker.search, s.wantedSearch()) && searching {
		s.do(Work{job.Request{Kind: job.Cancel}})
	}
	s.assign(&s.Worker.errand, s.wantedErrand())
}

// assign sends the wanted request unless it is under way, and reports whether
// there is one.
func (s *step) assign(current *job.Request, wanted job.Request) bool {
	if wanted.Kind == "" {
		*current = job.Request{}
		return false
	}
	wanted.Ticket = job.Ticket{Game: s.Worker.game, Request: current.Ticket.Request}
	if wanted != *current {
		s.Worker.requests++
		wanted.Ticket.Request = s.Worker.requests
		*current = wanted
		s.do(Work{wanted})
	}
	return true
}

func (s *step) wantedSearch() job.Request {
	if s.Review.Open {
		return s.Review.wanted()
	}
	return s.wantedMove()
}

func (e Answered) apply(s *step) {
	for _, current := range [...]*job.Request{&s.Worker.search, &s.Worker.errand} {
		if request := *current; request.Kind != "" && request.Ticket == e.Reply.Ticket {
			*current = job.Request{}
			s.receiveWork(&request, &e.Reply)
		}
	}
}

func (s *step) receiveWork(request *job.Request, reply *job.Reply) {
	switch {
	case reply.Failed:
		WorkerFailed{}.apply(s)
	case request.Kind == job.Choose:
		s.receiveMove(reply.Move)
	case request.Kind == job.Hint:
		s.receiveHint(reply.Move)
	case request.Kind == job.Judge:
		s.receiveVerdict(request, &reply.Verdict)
	case request.Kind == job.Read:
		s.receiveRecords(reply)
	case request.Kind == job.Write:
		s.Export.Text = reply.Text
	case request.Kind == job.QRCode:
		s.QR = QR{Link: request.Text, Path: reply.Text, Width: reply.Width}
	}
}

func (WorkerFailed) apply(s *step) {
	s.Worker = Worker{Failed: true, game: s.Worker.game, requests: s.Worker.requests}
	s.do(StopWorker{})
	s.whisper("worker.failed", "")
}

func (s *step) wantedErrand() job.Request {
	switch link := s.LinkToScan(); {
	case s.Import.file != "":
		return job.Request{Kind: job.Read, Text: s.Import.file}
	case s.Dialog == ExportDialog && s.Export.Text == "":
		return s.Export.request()
	case link != "" && link != s.QR.Link:
		return job.Request{Kind: job.QRCode, Text: link}
	default:
		return job.Request{}
	}
}

func (s *step) retryWorker() {
	if s.Worker.Failed {
		s.Worker.Failed, s.Story.Notes = false, nil
	}
}
