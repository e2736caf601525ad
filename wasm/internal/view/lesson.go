package view

import (
	"strconv"

	"reversi/wasm/internal/app"
)

func (p *page) lesson() {
	lesson := &p.Lesson
	if !p.panel("lesson", lesson.Open) {
		return
	}
	last := lesson.Step == len(app.LessonSteps)-1
	p.add(
		root("lesson-title").saying(p.Text("lesson.title", strconv.Itoa(lesson.Step+1), strconv.Itoa(len(app.LessonSteps)))),
		root("lesson-text").saying(p.lessonText()),
		root("lesson-next", shown(lesson.Done)).saying(p.Text(either(last, "lesson.finish", "lesson.next"))),
		root("lesson-stop", shown(!last || !lesson.Done)),
	)
}

func (p *page) lessonText() string {
	return p.Text("lesson." + app.LessonSteps[p.Lesson.Step].Name + either(p.Lesson.Done, ".done", ".task"))
}
