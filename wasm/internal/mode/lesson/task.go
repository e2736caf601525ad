package lesson

import (
	"slices"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// This file implements mode.Tutor.

func (m *Mode) Prepare(link string, act ui.Action) { m.file.Then(link, act) }

func (m *Mode) named(name string) *lesson {
	return m.find(func(l *lesson) bool { return l.name == name })
}

func (m *Mode) Describe(name string) (title string, position engine.State) {
	m.file.Prefetch()
	if l := m.named(name); l != nil {
		return m.text(&l.title), l.steps[0].position()
	}
	return "", position
}

func (m *Mode) NewTask(page *mode.Page, name string, at mode.Bookmark) mode.Task {
	l, own := m.named(name), New(page)
	if l == nil {
		return nil
	}
	own.begin(l)
	own.resume(at)
	return task{own}
}

// task is a lesson as homework. It ends on the answer of its last step.
type task struct{ *Mode }

func (t task) Update(ui.Event) { t.playOn() }

func (t task) Frame(*mode.Frame) { t.wakeForMove() }

func (t task) Screen() *mode.Screen {
	s := t.Mode.Screen()
	s.Bar = s.Bar[1:] // without the lesson's own way out
	return s
}

func (t task) Attempt() mode.Attempt {
	answered := t.answer != nil
	right := answered && t.answer.kind == "right"
	return mode.Attempt{Begun: answered, Slipped: t.hinted || answered && !right, Solved: right && t.at == len(t.lesson.steps)-1 && !t.movesLeft()}
}

// picker lists the course, of which any lessons can be chosen.
type picker struct {
	*Mode
	assigned []protocol.Task
	chosen   map[*lesson]bool
}

func (m *Mode) NewPicker(assigned []protocol.Task, _ engine.State) mode.Picker {
	return &picker{m, assigned, map[*lesson]bool{}}
}

func (k *picker) Draw() []*ui.Node {
	list := ui.Box("div", "names picks")
	for _, l := range k.course() {
		assigned := slices.ContainsFunc(k.assigned, func(t protocol.Task) bool { return t.Reference == l.name })
		picked := assigned || k.chosen[l]
		list.Add(k.page.Button("lesson.name", ui.When(!assigned, func() { k.chosen[l] = !k.chosen[l] }), k.text(&l.title)).
			Set("aria-pressed", ui.Either(picked, "true", "false")).SetIf("data-icon", ui.Either(picked, "done", "")).Keyed(l.name))
	}
	return []*ui.Node{k.page.Paragraph("hint", "assign.lesson-hint"), list}
}

func (k *picker) Picked() (tasks []protocol.Task, problem string) {
	for _, l := range k.course() {
		if k.chosen[l] {
			tasks = append(tasks, protocol.Task{Reference: l.name, Title: k.text(&l.title)})
		}
	}
	return tasks, ui.Either(tasks == nil, k.page.Text("assign.no-lesson"), "")
}
