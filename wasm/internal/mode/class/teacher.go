package class

import (
	"slices"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

var kinds = [...]protocol.TaskKind{protocol.LessonTask, protocol.PuzzleTask, protocol.ExerciseTask}

func (m *Mode) drawForTeacher(e *events.Event) []*ui.Node {
	p := m.page
	m.grid.refresh(m, e)
	var tiles []ui.Tile
	for _, kind := range kinds {
		key := "assign." + string(kind)
		open := func() { m.assign([]keep.SeatID{e.OrganiserPass()}, kind, engine.State{}, "") }
		tiles = append(tiles, ui.Tile{Icon: string(kind), Title: p.Text(key), Text: p.Text(key + "-text"), Open: open})
	}
	list := m.list.Draw(p.Context, "homework", len(e.Tasks), func(i int) *ui.Node {
		task := e.Tasks[i]
		card := m.card(e.Tasks, i, p.Text("class.solved-by", itoa(m.grid.solvers[task.ID]), itoa(len(e.Roster))), func() { m.begin(e.Code, task, "", "") })
		card.Aside = p.Button("class.remove-named", func() {
			e.Confirm("class.remove", card.Title, func() { e.Manage(protocol.Unassign, protocol.EventCommand{Task: task.ID}, e.Tell("class.removed")) })
		}, card.Title).IconOnly("delete")
		return m.list.Card(card)
	})
	asPupil := p.Button("class.as-pupil", func() { m.desk.Show(e.Code, pupilsScreen) }).Icon("eye")
	// Between the first homework and the first pupil's arrival, the link is what the teacher needs.
	sharing := len(e.Tasks) > 0 && !slices.ContainsFunc(e.Roster, func(pupil protocol.Entrant) bool { return pupil.Claimed })
	links := e.Links()
	return []*ui.Node{
		ui.If(len(e.Tasks) == 0 || sharing, p.Paragraph("lede", ui.Either(sharing, "class.share-now", "class.first-steps"))),
		ui.If(sharing, links),
		m.grid.draw(m, e),
		p.Section("class.homework", ui.Tiles(tiles...).Flag("data-first", len(e.Tasks) == 0), list),
		ui.Box("div", "class-office", e.RosterCard(m.pupilActions(e)), ui.Box("div", "pair", ui.If(!sharing, links), e.Management(asPupil))),
	}
}

func (m *Mode) pupilActions(e *events.Event) events.EntrantActions {
	return func(pupil protocol.Entrant) []*ui.Node {
		return []*ui.Node{m.page.Button("class.erase-marks", func() {
			e.Confirm("class.erase-marks", pupil.Label(), func() {
				e.Manage(protocol.EraseWork, protocol.EventCommand{Player: pupil.ID}, e.Tell("class.marks-erased", pupil.Label()))
			})
		})}
	}
}

// recoverDialogs opens the teacher's dialog that a reload has cut short.
func (m *Mode) recoverDialogs(e *events.Event) {
	e.RecoverDialogs(m.pupilActions(e))
	var kind string
	_, typed, found := e.Draft(protocol.Assign)
	if typed = typed.Read(&kind); found && e.You.Organiser && m.tutors[protocol.TaskKind(kind)] != nil {
		m.assign([]keep.SeatID{e.OrganiserPass()}, protocol.TaskKind(kind), engine.State{}, typed)
	}
}

// assign opens the dialog that adds tasks of a kind to one of some classes, given by their teacher's passes.
// A position is given only from a board, and what was typed only after a reload.
func (m *Mode) assign(classes []keep.SeatID, kind protocol.TaskKind, position engine.State, typed mode.Bookmark) {
	p, tutor, code := m.page, m.tutors[kind], classes[0].Code()
	var options []ui.Option
	for _, id := range classes {
		_, note := p.Keep.Pass(id)
		options = append(options, ui.Option{Value: id.Code(), Label: note.Title})
	}
	tutor.Prepare("", func() {
		picker := tutor.NewPicker(m.desk.Event(code).Tasks, position)
		if typed != "" {
			typed.Read(picker.Fields()...)
		}
		submit := func() {
			tasks, problem := picker.Picked()
			if problem != "" {
				p.Tell(topic, problem)
				return
			}
			for i := range tasks {
				tasks[i].Kind = kind
			}
			e := m.desk.Event(code)
			_, note := p.Keep.Pass(e.OrganiserPass())
			e.Manage(protocol.Assign, protocol.EventCommand{Tasks: tasks}, e.Finish("assign.done", note.Title))
		}
		dialog := &mode.Dialog{Title: "assign." + string(kind), Body: func() []*ui.Node {
			return append(picker.Draw(),
				ui.If(position.Size().Valid(), p.ChoiceOf("assign.class", options, code, func(chosen string) { code = chosen })),
				ui.Buttons(p.Button("cancel", p.Dismiss), p.Button("assign.submit", submit).Lead(true).Idle(m.desk.Relay.Sending(protocol.Assign))))
		}}
		if position.Size().Valid() {
			p.Open(dialog)
			return
		}
		m.desk.Event(code).OpenDraft(dialog, protocol.Assign, protocol.EventCommand{}, func() mode.Bookmark {
			return mode.NewBookmark(string(kind), string(mode.BookmarkOf(picker.Fields()...)))
		})
	})
}
