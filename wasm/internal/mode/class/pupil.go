package class

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

func markKey(mark protocol.Mark) string { return "class.mark." + itoa(int(mark)) }

// markText words a pupil's mark for a task, and says whether the teacher has it.
func (m *Mode) markText(u *pupil, task int) string {
	p, mark := m.page, u.marks[task]
	if mark == protocol.NotTried {
		return p.Text("class.to-do")
	}
	return p.Text(markKey(mark)) + " · " + p.Text(ui.Either(u.unsent[task], "class.unsent", "class.sent"))
}

func (m *Mode) drawForPupil(e *events.Event, u *pupil) []*ui.Node {
	p, tasks := m.page, u.sheet.Tasks
	who := ui.Box("div", "card-head signed-in", ui.Line("h3", "", u.note.Player).Set("dir", "auto"), p.Button("class.not-you", func() { m.signOut(e) }).Icon("leave"))
	switch {
	case u.sheet.Pupil == 0:
		return []*ui.Node{who, p.Paragraph("hint", "online.waiting")}
	case len(tasks) == 0:
		return []*ui.Node{who, p.Empty("lesson", "class.nothing-yet")}
	}
	solved := len(tasks) - u.left()
	text, lead := p.Text("class.all-done"), (*ui.Node)(nil)
	if next, found := u.next(0); found {
		title, _ := m.describe(next)
		text = p.Text("class.up-next", title)
		lead = p.Button(ui.Either(len(u.marks) == 0, "class.start", "class.next"), ui.When(p.Allows(mode.Study), func() { m.begin(e.Code, next, u.pass, "") })).Icon("play").Lead(true)
	}
	progress := ui.Box("div", "card progress",
		ui.Box("div", "standing-so-far", ui.Line("strong", "", p.Text("class.progress", itoa(solved), itoa(len(tasks)))), ui.Meter(solved, len(tasks)), ui.Line("p", "hint", text)), lead)
	list := m.list.Draw(p.Context, "homework", len(tasks), func(i int) *ui.Node {
		task := tasks[i]
		card := m.card(tasks, i, m.markText(u, task.ID), func() { m.begin(e.Code, task, u.pass, "") })
		card.Marks = []ui.Attr{{Name: "data-grade", Value: itoa(int(u.marks[task.ID]))}}
		return m.list.Card(card)
	})
	// While the connection holds, a mark is gone in a moment, and a notice would only flash.
	stuck := len(u.unsent) > 0 && m.courier.relay.Cause != ""
	return []*ui.Node{who, progress, ui.If(stuck, ui.Line("p", "caution", p.Count("class.kept", len(u.unsent)))), p.Section("class.your-homework", list)}
}

func (m *Mode) signOut(e *events.Event) {
	m.records.signOut(e.Code)
	m.door, m.list = door{}, ui.BoardList{}
	m.page.Tell(topic, m.page.Text("class.signed-out"))
	m.page.Do(ui.Focus{ID: ui.PlaceTitle})
}
