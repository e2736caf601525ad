package event

import (
	"strconv"

	"reversi/wasm/internal/ui"
)

const (
	// projectorScreen ends the link of the view for a hall.
	projectorScreen = "projector"
	// A page of it holds so many rows of the standings, and so many boards.
	rowsAPage, boardsAPage = 12, 12
	pageTime               = 10 * ui.Second
)

// projector turns the pages of lists that are too long for one screen.
type projector struct {
	// turns counts the pages that have been turned, and turnAt is when the next is.
	turns  int
	turnAt ui.Duration
	held   bool
}

// span returns the rows of a list that are on the current page.
func (pr *projector) span(rows, perPage int) (from, to int) {
	from = pr.turns % max((rows+perPage-1)/perPage, 1) * perPage
	return from, min(from+perPage, rows)
}

// update turns a page when it is due. It runs only while the view is open and has several.
func (pr *projector) update(page *ui.Context) {
	if pr.held {
		return
	}
	if page.Now >= pr.turnAt {
		if pr.turnAt != 0 {
			pr.turns++
		}
		pr.turnAt = page.Now + pageTime
	}
	page.WakeAt(pr.turnAt)
}

func (t *tournament) projectorTurns() bool {
	return t.OnScreen() && t.Screen == projectorScreen && (len(t.Standings) > rowsAPage || len(t.latest().Boards) > boardsAPage && !t.Over)
}

// drawProjector shows the way to join until the first round, and then the standings beside the pairings.
func (t *tournament) drawProjector() []*ui.Node {
	p, pr, round := t.page, &t.projector, t.latest()
	title, text := t.progress()
	head := ui.Box("div", "card-head", ui.Box("p", "", ui.Line("strong", "", title+" "), ui.Line("span", "lede", text)),
		ui.If(t.projectorTurns(), p.Checkbox("projector.hold", pr.held, func(on bool) { pr.held, pr.turnAt = on, 0 })),
		p.Button("projector.leave", func() { t.desk.Show(t.Code, "") }).Quiet())
	if t.Round == 0 {
		invitation := ui.Box("section", "card invitation", ui.Line("h3", "", p.Text("projector.scan")), t.desk.QRCode(t.Link()), ui.Line("p", "code", t.Link()))
		return []*ui.Node{ui.Projector(head, invitation, t.entrantsCard())}
	}
	from, to := pr.span(len(t.Standings), rowsAPage)
	standings := ui.Box("section", "card standings", t.standingsTable(t.Standings[from:to]))
	var boards []int
	for from, to = pr.span(len(round.Boards), boardsAPage); from < to; from++ {
		boards = append(boards, from)
	}
	pairings := ui.Box("section", "card round", ui.Line("h3", "", p.Text("round.title", strconv.Itoa(t.Round))), t.pairings(&round, boards, false), t.byes(&round))
	return []*ui.Node{ui.Projector(head, standings, ui.If(!t.Over, pairings))}
}
