package class

import (
	"slices"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/locale"
	"reversi/wasm/internal/mode"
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
	save := p.Button("grid.save", func() {
		m.saving = g.spreadsheet(p, e)
		p.StartWorker()
	}).Icon("export")
	printAll := p.Button("files.print", func() {
		g.pager.All = true
		p.Do(ui.Print{})
	}).Icon("print")
	// The list of tasks may be cut short, or far below, so the numbers have their own key.
	key := ui.Box("p", "hint grid-key").Set("aria-hidden", "true")
	for _, title := range g.titles {
		key.Add(ui.Line("span", "", title))
	}
	return ui.Box("section", "card marks-grid", ui.Box("div", "card-head", ui.Line("h3", "", p.Text("grid.title")), ui.Box("div", "grid-tools", printAll, save))).
		Add(g.tables...).Add(g.pager.More(p, len(e.Roster)), key, legend).Set("id", "grid")
}

// spreadsheet is the grid for [job.WriteTable]. French spreadsheets expect semicolons.
func (g *grid) spreadsheet(p *mode.Page, e *events.Event) string {
	lines := []string{p.Text("grid.separator"), strings.Join(append([]string{p.Text("entrant.title.class"), p.Text("grid.solved")}, g.titles...), "\t")}
	for _, pupil := range e.Roster {
		cells := []string{pupil.Label(), itoa(g.solved[pupil.ID])}
		for _, task := range e.Tasks {
			cells = append(cells, p.Text(markKey(g.marks[cell{pupil.ID, task.ID}])))
		}
		lines = append(lines, strings.Join(cells, "\t"))
	}
	return strings.Join(lines, "\n")
}

// frameSaving has the worker write the spreadsheet, if one is asked for.
func (m *Mode) frameSaving(f *mode.Frame) {
	if p := m.page; m.saving != "" {
		f.Want(job.Request{Kind: job.WriteTable, Text: m.saving}, "files.failed", func(reply *job.Reply) {
			name := p.Text("grid.file") + ".csv"
			m.saving = ""
			p.Do(ui.Download{Name: name, Text: reply.Text})
			p.Tell(topic, p.Text("files.saved", name))
		})
	}
}
