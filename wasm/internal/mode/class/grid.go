package class

import (
	"slices"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/locale"
	"reversi/wasm/internal/ui"
)

// tasksAcross is how many columns of marks fit a sheet of paper. Further tasks get further tables.
const tasksAcross = 20

// signs draw the marks, by their value, without the help of colour.
var signs = [...]string{"·", "○", "✓", "★"}

// grid is who did what. It is worked out once for each revision, since it may have thousands of cells.
type grid struct {
	drawn  gridVersion
	titles []string
	marks  map[cell]protocol.Mark
	// solved counts by pupil, and solvers by task.
	solved, solvers map[int]int
	tables          []*ui.Node
	pager           events.Pager
}

type cell struct{ pupil, task int }

// gridVersion is all that the tables depend on, but for the titles.
type gridVersion struct {
	revision   int64
	receivedAt ui.Duration
	language   locale.Language
	all        bool
}

func (g *grid) refresh(m *Mode, e *events.Event) {
	titles := make([]string, len(e.Tasks))
	for i, task := range e.Tasks {
		title, _ := m.describe(task)
		titles[i] = itoa(i+1) + ". " + title
	}
	now := gridVersion{e.Revision, e.ReceivedAt, m.page.Language(), g.pager.All}
	if now == g.drawn && slices.Equal(titles, g.titles) {
		return
	}
	*g = grid{drawn: now, titles: titles, marks: map[cell]protocol.Mark{}, solved: map[int]int{}, solvers: map[int]int{}, pager: g.pager}
	for _, work := range e.Work {
		if g.marks[cell{work.Player, work.Task}] = work.Mark; work.Mark >= protocol.Solved {
			g.solved[work.Player]++
			g.solvers[work.Task]++
		}
	}
	for first := 0; first < len(e.Tasks); first += tasksAcross {
		g.tables = append(g.tables, g.table(m, e, first, min(first+tasksAcross, len(e.Tasks))))
	}
}

// signed has a sign for the eye and words for the ear.
func signed(tag, sign, words string) *ui.Node {
	return ui.Box(tag, "", ui.Line("span", "sign", sign).Set("aria-hidden", "true"), ui.Line("span", "unseen", words)).Set("title", words)
}

func (g *grid) table(m *Mode, e *events.Event, first, end int) *ui.Node {
	p, body := m.page, ui.Box("tbody", "")
	head := ui.Box("tr", "", ui.Line("th", "", p.Text("entrant.title.class")).Set("scope", "col"), ui.Line("th", "", p.Text("grid.solved")).Set("scope", "col"))
	for i := first; i < end; i++ {
		head.Add(signed("th", itoa(i+1), g.titles[i]).Set("scope", "col"))
	}
	for _, pupil := range e.Roster[:g.pager.Shown(len(e.Roster))] {
		solved, all := itoa(g.solved[pupil.ID]), itoa(len(e.Tasks))
		row := ui.Box("tr", "", ui.Line("th", "", pupil.Label()).Set("scope", "row"), signed("td", solved+"/"+all, p.Text("puzzle.share", solved, all)))
		for _, task := range e.Tasks[first:end] {
			mark := g.marks[cell{pupil.ID, task.ID}]
			row.Add(signed("td", signs[mark], p.Text(markKey(mark))).Set("data-grade", itoa(int(mark))))
		}
		body.Add(row.Keyed(events.IDKey(pupil.ID)))
	}
	// It scrolls by itself, so the keyboard must be able to reach it.
	return ui.Box("div", "grid-scroll", ui.Box("table", "class-grid", ui.Box("thead", "", head), body)).Keyed(itoa(first)).
		Set("tabindex", "0").Set("role", "group").Set("aria-label", p.Text("grid.tasks", itoa(first+1), itoa(end)))
}

func (g *grid) draw(m *Mode, e *events.Event) *ui.Node {
	p := m.page
	if len(e.Tasks) == 0 || len(e.Roster) == 0 {
		return nil
	}
	legend := ui.Box("p", "hint grid-legend").Set("aria-hidden", "true")
	for mark, sign := range signs {
		legend.Add(ui.Box("span", "", ui.Line("span", "sign", sign), ui.Line("span", "", p.Text(markKey(protocol.Mark(mark))))).Set("data-grade", itoa(mark)))
	}
	save := p.Button("grid.save", func() { p.Do(ui.Download{Name: p.Text("grid.file") + ".csv", Text: g.spreadsheet(m, e)}) }).Icon("export")
	return ui.Box("section", "card marks-grid", ui.Box("div", "card-head", ui.Line("h3", "", p.Text("grid.title")), ui.Box("div", "grid-tools", save))).
		Add(g.tables...).Add(g.pager.More(p, len(e.Roster)), legend).Set("id", "grid")
}

// spreadsheet is the grid as CSV. Excel needs the byte-order mark, and in French a semicolon.
func (g *grid) spreadsheet(m *Mode, e *events.Event) string {
	p, lines := m.page, []string{}
	add := func(cells []string) {
		for i, text := range cells {
			cells[i] = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		}
		lines = append(lines, strings.Join(cells, p.Text("grid.separator"))+"\r\n")
	}
	add(append([]string{p.Text("entrant.title.class"), p.Text("grid.solved")}, g.titles...))
	for _, pupil := range e.Roster {
		cells := []string{asText(pupil.Label()), itoa(g.solved[pupil.ID])}
		for _, task := range e.Tasks {
			cells = append(cells, p.Text(markKey(g.marks[cell{pupil.ID, task.ID}])))
		}
		add(cells)
	}
	return "\ufeff" + strings.Join(lines, "")
}

// asText keeps a spreadsheet from taking a name for a formula, a number or a date.
func asText(name string) string {
	return ui.Either(strings.TrimLeft(name, "=+-@0123456789") == name, name, "'"+name)
}
