package puzzle

import (
	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// This file implements mode.Tutor.

func (m *Mode) Prepare(link string, act ui.Action) { m.file.Then(link, act) }

func (m *Mode) exists(number int) bool { return 1 <= number && number <= m.count() }

func (m *Mode) Describe(reference string) (title string, position engine.State) {
	m.file.Prefetch()
	number := ui.Number(reference)
	if m.exists(number) {
		position = m.positionOf(number)
	}
	return m.page.Text("puzzle.number", itoa(number)), position
}

func (m *Mode) NewTask(page *mode.Page, reference string, at mode.Bookmark) mode.Task {
	number, own := ui.Number(reference), New(page)
	if !m.exists(number) {
		return nil
	}
	own.file.Lines, own.assigned = m.file.Lines, true
	own.open(number, anyTheme)
	own.resume(at)
	return task{own}
}

// task is a puzzle that a class has as homework.
type task struct{ mode *Mode }

func (t task) Update(event ui.Event) {
	if _, ticked := event.(ui.Ticked); ticked {
		t.mode.Update(event)
	}
}

func (t task) Frame(*mode.Frame) { t.mode.wakeForMove() }

func (t task) Screen() *mode.Screen { return t.mode.Screen() }

func (t task) Attempt() mode.Attempt {
	return mode.Attempt{Begun: t.mode.game.Len() > 0, Slipped: t.mode.state == failed || t.mode.hints > 0, Solved: t.mode.state == solved}
}

// picker draws a few puzzles of a theme and a band, unless the teacher types their numbers.
type picker struct {
	mode *Mode
	// from is where the draw begins. It outlasts a reload, or homework whose answer was lost could be set twice.
	from                       string
	theme, band, length, typed string
}

func (m *Mode) NewPicker([]protocol.Task, engine.State) mode.Picker {
	return &picker{mode: m, from: itoa(m.page.RandomInt() % m.count()), theme: anyTheme, band: "1", length: "3"}
}

func (k *picker) Fields() []*string {
	return []*string{&k.from, &k.theme, &k.band, &k.length, &k.typed}
}

func (k *picker) Draw() []*ui.Node {
	p := k.mode.page
	set := func(field *string) func(string) { return func(value string) { k.typed = ""; *field = value } }
	// No tile is marked while typed numbers stand in for them.
	marked := func(value string) string { return ui.Either(k.typed == "", value, "") }
	return []*ui.Node{
		p.ChoiceOf("homework.band", p.Options("puzzle.band", bandValues), marked(k.band), set(&k.band)),
		p.ChoiceOf("homework.theme", p.Options("puzzle.theme", themes), marked(k.theme), set(&k.theme)),
		p.Choice("homework.length", []string{"3", "5", "10"}, marked(k.length), set(&k.length)),
		p.Labelled("assign.numbers", ui.Input(k.typed, set(&k.typed)).Set("placeholder", "12, 40-44")),
	}
}

func (k *picker) Picked() (tasks []protocol.Task, problem string) {
	numbers, refusal := k.mode.readSet(k.typed)
	switch {
	case k.typed == "":
		numbers = k.mode.drawSet(ui.Number(k.from), k.theme, ui.Number(k.band), ui.Number(k.length))
	case refusal != "":
		return nil, k.mode.refusalText(ui.Either(refusal == "homework.too-long", "assign.too-many", refusal), k.typed)
	}
	for _, number := range numbers {
		tasks = append(tasks, protocol.Task{Reference: itoa(number)})
	}
	return tasks, ui.Either(tasks == nil, k.mode.page.Text("assign.no-puzzle"), "")
}
