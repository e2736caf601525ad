package event

import (
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/ui"
)

// pointsText writes points as a score sheet does, such as 2½.
func pointsText(halves int) string {
	return ui.Either(halves == 1, "", strconv.Itoa(halves/2)) + ui.Either(halves%2 == 1, "½", "")
}

// shownStandings returns the rows to draw, and how many the search finds. The reader's own is never left out.
func (t *tournament) shownStandings() (rows []protocol.Standing, found int) {
	rows = slices.DeleteFunc(slices.Clone(t.Standings), func(row protocol.Standing) bool { return !t.found(row.Player) })
	found, shown := len(rows), t.rows.Shown(len(rows))
	others := slices.DeleteFunc(rows[shown:], func(row protocol.Standing) bool { return row.Player != t.You.Player })
	return rows[:shown+len(others)], found
}

func (t *tournament) standingsCard() *ui.Node {
	p := t.page
	rows, found := t.shownStandings()
	return ui.Box("section", "card standings", t.standingsTable(rows), ui.If(found == 0, p.Paragraph("hint", "event.no-match")), t.rows.More(p, found),
		p.Paragraph("hint", ui.Either(t.Settings.ByDiscs, "standings.by-discs", "standings.by-quotient")))
}

func (t *tournament) standingsTable(rows []protocol.Standing) *ui.Node {
	body := ui.Box("tbody", "")
	for _, row := range rows {
		quotient := strconv.Itoa(row.Quotient)
		body.Add(t.playerRow(row, row.Place).Add(ui.If(!t.Settings.ByDiscs, ui.Line("td", "", quotient)), ui.Line("td", "", strconv.Itoa(row.Discs))).
			Set("data-standing", t.NameOf(row.Player)).Set("data-points", row.Points()).Set("data-quotient", quotient).
			SetIf("data-medal", ui.Either(t.Over && row.Place <= 3, strconv.Itoa(row.Place), "")))
	}
	return t.table(ui.Either(t.Over, "standings.final", "tournament.standings"), body,
		ui.If(!t.Settings.ByDiscs, column(t.page.Text("standings.quotient"))), column(t.page.Text("standings.discs")))
}

func column(title string) *ui.Node { return ui.Line("th", "", title).Set("scope", "col") }

// table has the columns of a [tournament.playerRow], and then its own.
func (t *tournament) table(caption string, body *ui.Node, columns ...*ui.Node) *ui.Node {
	p := t.page
	place := ui.Box("th", "", ui.Line("span", "unseen", p.Text("standings.place"))).Set("scope", "col")
	head := ui.Box("tr", "", place, column(p.Text("standings.player")), column(p.Text("standings.points"))).Add(columns...)
	return ui.Box("table", "figures ranking", ui.Line("caption", "", p.Text(caption)), ui.Box("thead", "", head), body)
}

func (t *tournament) playerRow(row protocol.Standing, number int) *ui.Node {
	name := ui.Box("th", "", t.name(row.Player), ui.Line("small", "hint", t.StatusOf(t.Entrant(row.Player)))).Set("scope", "row")
	return ui.Box("tr", "", ui.Box("td", "", ui.Line("span", "rank", strconv.Itoa(number))), name, ui.Line("td", "points", pointsText(row.Halves))).
		Flag("data-own", row.Player == t.You.Player).Keyed(events.IDKey(row.Player))
}

// crossTable has a column for each round. Its rows are numbered, and a cell names the opponent by that number.
func (t *tournament) crossTable() *ui.Node {
	p, body, numbers, lines := t.page, ui.Box("tbody", ""), map[int]int{}, map[int]*ui.Node{}
	for i, row := range t.Standings {
		numbers[row.Player] = i + 1
	}
	rows, found := t.shownStandings()
	for _, row := range rows {
		lines[row.Player] = t.playerRow(row, numbers[row.Player])
		body.Add(lines[row.Player])
	}
	var columns []*ui.Node
	for i := range t.Rounds {
		round := &t.Rounds[i]
		columns = append(columns, column(p.Text("cross.round", strconv.Itoa(round.Number))))
		cells := map[int]*ui.Node{}
		for at, b := range round.Boards {
			for colour, player := range [...]int{b.Black, b.White} {
				if lines[player] != nil {
					g := gameOf(round, at, engine.Player(colour))
					cells[player] = t.crossCell(&g, numbers[g.opponent])
				}
			}
		}
		for _, player := range round.Byes {
			cells[player] = ui.Box("td", "", ui.Line("small", "", p.Text("round.bye"))).Set("data-verdict", "won")
		}
		for _, row := range rows {
			if cells[row.Player] == nil {
				cells[row.Player] = ui.Box("td", "")
			}
			lines[row.Player].Add(cells[row.Player])
		}
	}
	// It scrolls by itself, so the keyboard must be able to reach it.
	frame := ui.Box("div", "sideways", t.table("tournament.cross-table", body, columns...)).
		Set("tabindex", "0").Set("role", "region").Set("aria-label", p.Text("tournament.cross-table"))
	return ui.Box("section", "card cross", frame, t.rows.More(p, found), p.Paragraph("hint", "cross.legend")).Flag("data-real-discs", t.Settings.OverTheBoard)
}

var verdictMarks = map[string]string{"won": "+", "drawn": "=", "lost": "−"}

func (t *tournament) crossCell(g *game, opponentsRow int) *ui.Node {
	verdict, discs := "playing", "…"
	if g.Finished() {
		verdict = g.verdict()
		discs = verdictMarks[verdict] + strconv.Itoa(g.own)
	}
	return ui.Box("td", "",
		ui.Box("span", "", ui.Line("b", "", discs), ui.Line("small", "colour", strconv.Itoa(opponentsRow)).Set("data-player", board.Side(g.colour))).Set("aria-hidden", "true"),
		ui.Line("span", "unseen", t.page.Text("cross."+verdict, t.NameOf(g.opponent), scoreText(g.own, g.other), t.colourName(g.colour))),
	).Set("data-verdict", verdict)
}
