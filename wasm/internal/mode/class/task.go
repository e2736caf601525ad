package class

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const (
	taskLink = "task"
	// onwardsID is the button that leads on from a solved task.
	onwardsID = "task-onwards"
)

// openTask is the mode of a task on the board. The task runs in a copy of its tutor, with a store
// that is never saved, so nothing of it stays in the page or in the device's own progress.
type openTask struct {
	mode.Passive
	class *Mode
	code  string
	id    int
	// pass is the pupil's, or empty while the teacher tries the task.
	pass    keep.SeatID
	task    mode.Task
	attempt mode.Attempt
	resumed bool
}

// taskHost lets a tutor's copy take the open task for itself.
type taskHost struct {
	mode.Host
	open *openTask
}

func (h taskHost) Show(layer mode.Layer, _ mode.Mode) { h.Host.Show(layer, h.open) }
func (h taskHost) OnScreen(mode.Mode) bool            { return h.Host.OnScreen(h.open) }

func linkTo(code string, task int) string { return taskLink + "=" + code + "-" + itoa(task) }

func (m *Mode) begin(code string, task protocol.Task, pass keep.SeatID, at mode.Bookmark) {
	p, tutor := m.page, m.tutors[task.Kind]
	t := &openTask{class: m, code: code, id: task.ID, pass: pass, resumed: at != ""}
	unknown := func() {
		t.leave()
		p.Say(p.Text("class.unknown-task"))
	}
	if tutor == nil {
		unknown()
		return
	}
	tutor.Prepare(linkTo(code, task.ID), func() {
		own := &mode.Page{Context: p.Context, Host: taskHost{p.Host, t}, Keep: keep.New(p.Context, func(ui.Event) {}), Aid: p.Aid}
		if t.task = tutor.NewTask(own, task.Reference, at); t.task == nil {
			unknown()
			return
		}
		m.open = t
		p.Send(mode.ScreenChanged{}) // an event must follow, by which the task is graded or found to be over
	})
}

// pupil returns nil if the one who began the task is no longer signed in.
func (t *openTask) pupil() *pupil {
	if u := t.class.records.pupil(t.code); u != nil && u.pass == t.pass {
		return u
	}
	return nil
}

func (t *openTask) leave() {
	m := t.class
	if m.page.Close(m.open); t.pass == "" {
		m.desk.Show(t.code, "")
	} else {
		m.showPupilsPage(t.code)
	}
}

func (t *openTask) Update(event ui.Event) {
	p, u := t.class.page, t.pupil()
	if t.pass != "" && (u == nil || u.indexOf(t.id) < 0) {
		if p.OnScreen(t) {
			t.leave()
			p.Say(ui.Either(u == nil, "", p.Text("class.task-removed")))
		}
		p.Close(t)
		return
	}
	t.task.Update(event)
	attempt := t.task.Attempt()
	if attempt == t.attempt {
		return
	}
	if t.attempt = attempt; u != nil {
		t.class.records.grade(u, t.id, attempt, t.resumed)
	}
	if attempt.Solved {
		p.Do(ui.Focus{ID: onwardsID})
	}
}

func (t *openTask) Frame(f *mode.Frame) { t.task.Frame(f) }

func (t *openTask) Screen() *mode.Screen {
	p, s, u := t.class.page, t.task.Screen(), t.pupil()
	s.Link, s.Amended, s.Reviewable = linkTo(t.code, t.id), false, false
	back := p.Button("class.back", t.leave).Icon("list")
	onwards, sitting := back, "teacher"
	if u != nil {
		index := u.indexOf(t.id)
		sitting = u.sitting
		if next, found := u.next(index + 1); found {
			onwards = p.Button("class.next", func() { t.class.begin(t.code, next, t.pass, "") }).Icon("next")
		}
		standing := ui.Join(" · ", u.note.Player, p.Text("class.task-of", itoa(index+1), itoa(len(u.sheet.Tasks))), ui.Either(t.attempt.Solved, t.class.markText(u, t.id), ""))
		s.Details = append(s.Details, ui.Line("p", "hint assigned", standing))
	}
	s.Bookmark = mode.NewBookmark(sitting, string(s.Bookmark))
	if t.attempt.Solved {
		onwards.Lead(true).Set("id", onwardsID)
		if s.Bar = []*ui.Node{back}; onwards != back {
			s.Bar = append(s.Bar, onwards)
		}
		s.Moves = &mode.MoveList{} // a phone has room for the moves or for the mark
	} else {
		s.Bar = append([]*ui.Node{back}, s.Bar...)
	}
	return s
}
