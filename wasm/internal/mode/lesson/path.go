package lesson

import (
	"strconv"

	"reversi/wasm/internal/ui"
)

// pathLink opens the course as a path.
const pathLink = "lessons"

func (m *Mode) openPath() { m.file.Then(pathLink, func() { m.page.Visit(&m.path) }) }

func (m *Mode) drawPath() []*ui.Node {
	p, next := m.page, m.following(nil)
	body := []*ui.Node{m.drawProgress(next)}
	var stages *ui.Node
	for i, l := range m.course() {
		// A lesson that has a chapter's title begins that chapter.
		if chapter := "lesson.chapter." + l.name; p.Has(chapter) || stages == nil {
			stages = ui.Box("ol", "path").Set("start", strconv.Itoa(i+1))
			body = append(body, p.Section(ui.Either(p.Has(chapter), chapter, "lesson.open"), stages))
		}
		stages.Add(m.drawStage(i+1, l, l == next))
	}
	return body
}

// drawProgress leads to the next lesson, or to the puzzles once there is none.
func (m *Mode) drawProgress(next *lesson) *ui.Node {
	p, done, all := m.page, 0, len(m.course())
	for _, l := range m.course() {
		if m.done(l) {
			done++
		}
	}
	text, lead := p.Text("lesson.all-done"), m.puzzlesButton("next.puzzles")
	if next != nil {
		text, lead = p.Text("lesson.about"), p.Button(ui.Either(done == 0, "lesson.begin", "lesson.go-on"), func() { m.begin(next) }, m.text(&next.title))
	}
	return ui.Box("div", "card progress",
		ui.Box("div", "standing-so-far", ui.Line("strong", "", p.Text("lesson.progress", strconv.Itoa(done), strconv.Itoa(all))), ui.Meter(done, all), ui.Line("p", "hint", text)),
		lead.Lead(true))
}

func (m *Mode) drawStage(number int, l *lesson, isNext bool) *ui.Node {
	p, title, done := m.page, m.text(&l.title), m.done(l)
	if l.picture == nil {
		l.picture = ui.SmallBoard(l.steps[0].position())
	}
	about := "about-" + l.name
	button := p.Button("lesson.name", func() { m.begin(l) }, title).Set("aria-describedby", about).
		SetIf("aria-label", ui.Either(done, p.Text("lesson.complete", title), "")).SetIf("aria-current", ui.Either(isNext, "step", ""))
	return ui.Box("li", "",
		ui.Box("span", "milestone", ui.If(!done, ui.Line("span", "", strconv.Itoa(number)))).SetIf("data-icon", ui.Either(done, "done", "")).Set("aria-hidden", "true"),
		ui.Box("div", "stage", l.picture, button, ui.Line("p", "hint", m.text(&l.summary)).Set("id", about)),
	).Flag("data-done", done).Flag("data-next", isNext).Keyed(l.name)
}
