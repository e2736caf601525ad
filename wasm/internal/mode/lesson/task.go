package lesson

import (
	"slices"
	"strings"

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
type task struct{ mode *Mode }

func (t task) Update(ui.Event) { t.mode.playOn() }

func (t task) Frame(*mode.Frame) { t.mode.wakeForMove() }

func (t task) Screen() *mode.Screen {
	s := t.mode.Screen()
	s.Bar = s.Bar[1:] // without the lesson's own way out
	return s
}

func (t task) Attempt() mode.Attempt {
	answered := t.mode.answer != nil
	right := answered && t.mode.answer.kind == "right"
	return mode.Attempt{Begun: answered, Slipped: t.mode.hinted || answered && !right, Solved: right && t.mode.at == len(t.mode.lesson.steps)-1 && !t.mode.movesLeft()}
}

// picker lists the course, of which any lessons can be chosen.
type picker struct {
	mode     *Mode
	assigned []protocol.Task
	// chosen holds the names of the lessons, each between spaces.
	chosen string
}

func (m *Mode) NewPicker(assigned []protocol.Task, _ engine.State) mode.Picker {
	return &picker{mode: m, assigned: assigned}
}

func (k *picker) Fields() []*string { return []*string{&k.chosen} }

func (k *picker) has(l *lesson) bool { return strings.Contains(k.chosen, " "+l.name+" ") }

func (k *picker) toggle(l *lesson) {
	before, after, had := strings.Cut(k.chosen, " "+l.name+" ")
	k.chosen = before + ui.Either(had, after, " "+l.name+" ")
}

func (k *picker) Draw() []*ui.Node {
	list := ui.Box("div", "names picks")
	for _, l := range k.mode.course() {
		assigned := slices.ContainsFunc(k.assigned, func(t protocol.Task) bool { return t.Reference == l.name })
		picked := assigned || k.has(l)
		list.Add(k.mode.page.Button("lesson.name", ui.When(!assigned, func() { k.toggle(l) }), k.mode.text(&l.title)).
			Set("aria-pressed", ui.Either(picked, "true", "false")).SetIf("data-icon", ui.Either(picked, "done", "")).Keyed(l.name))
	}
	return []*ui.Node{k.mode.page.Paragraph("hint", "assign.lesson-hint"), list}
}

func (k *picker) Picked() (tasks []protocol.Task, problem string) {
	for _, l := range k.mode.course() {
		if k.has(l) {
			tasks = append(tasks, protocol.Task{Reference: l.name, Title: k.mode.text(&l.title)})
		}
	}
	return tasks, ui.Either(tasks == nil, k.mode.page.Text("assign.no-lesson"), "")
}
