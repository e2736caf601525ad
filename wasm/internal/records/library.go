package records

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// library is the page's side of the games that the worker keeps.
type library struct {
	page *mode.Page
	// id is zero until files are open.
	id, games int
	// files are packed, to be sent again if the worker has lost them.
	files string
	lost  bool
}

// search is one view of the library: what is asked of it, and its last answer.
type search struct {
	filter string
	// limit is how many games to list.
	limit int

	answered job.Request
	answer   job.Library
	records  []job.Record
}

// look asks for the games of a search, and reports whether its answer is up to
// date. With a game, they are those that went through its last position.
func (l *library) look(f *mode.Frame, s *search, through *engine.Game) (current bool) {
	request := job.Request{Kind: job.Explore, Seed: l.id, Text: s.filter, Limit: s.limit}
	if through != nil {
		request.Record = job.RecordOf(*through)
	}
	switch {
	case request == s.answered:
		return true
	case l.lost:
		f.Want(job.Request{Kind: job.Open, Seed: l.id, Text: l.files}, "import.failed", func(*job.Reply) { l.lost = false })
	default:
		f.Want(request, "import.failed", func(reply *job.Reply) {
			if l.lost = reply.Library.Lost; l.lost {
				return
			}
			if s.filter != s.answered.Text {
				l.page.Announce(l.page.Count("import.found", reply.Library.Found))
			}
			s.answered, s.answer, s.records = request, reply.Library, reply.Records
		})
	}
	return false
}

// list draws the games of a search, and a way to ask for so many more.
func (l *library) list(s *search, step int) *ui.Node {
	list := ui.Box("ul", "games")
	for i := range s.records {
		record := &s.records[i]
		button := &ui.Node{Tag: "button", Text: describe(l.page, record), Press: func() { review(l.page, record) }}
		list.Add(ui.Box("li", "", button.Set("type", "button")).Keyed(strconv.Itoa(record.Number)))
	}
	return ui.Box("div", "entry", ui.If(len(s.records) > 0, list),
		ui.If(len(s.records) < s.answer.Found, l.page.Button("list.more", func() { s.limit += step }).Quiet()))
}

func describe(p *mode.Page, record *job.Record) string {
	return strconv.Itoa(record.Number) + ". " + ui.Join(" · ", players(record), particulars(p, record))
}

func players(record *job.Record) string { return ui.Join(" – ", record.Names[:]...) }

// particulars are a game's result, event and date.
func particulars(p *mode.Page, record *job.Record) string {
	return ui.Join(" · ",
		strconv.Itoa(record.Scores[0])+"–"+strconv.Itoa(record.Scores[1]),
		record.Event,
		ui.Either(record.Date != "", record.Date, p.Count("moves", len(record.Moves)/2)))
}

// review opens a game, and says what its file lacked.
func review(p *mode.Page, record *job.Record) {
	whole, err := record.Whole()
	if err != nil {
		return
	}
	p.Send(mode.ReviewWanted{Game: whole.Game(), Tree: whole, Players: news.Players{Names: record.Names}, About: record.About})
	if record.CutOff != "" {
		p.Say(p.Text("import.cut-off", record.CutOff))
	}
	if record.Pruned {
		p.Say(p.Text("import.pruned"))
	}
	if record.UnreadFields != "" {
		p.Say(p.Text("import.unread-fields", record.UnreadFields))
	}
	if record.UnreadText != "" {
		p.Say(p.Text("import.unread-text", record.UnreadText))
	}
}
