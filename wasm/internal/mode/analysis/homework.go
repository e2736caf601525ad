package analysis

import (
	"strings"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// This file implements mode.Tutor.

func (m *Mode) Prepare(_ string, act ui.Action) { act() }

// readExercise reads what follows "exercise=" in a link. A problem is the key of its text.
func readExercise(text string) (game engine.Game, official bool, problem string) {
	moves, more, _ := strings.Cut(text, "&")
	var details mode.LinkDetails
	details.Read(more)
	switch t, err := tree.Parse(moves); {
	case err != nil || moves == "":
		return game, false, "assign.unreadable"
	case t.Game().State().Over():
		return game, false, "assign.game-over"
	default:
		return t.Game(), details.Official, ""
	}
}

func (m *Mode) Describe(reference string) (title string, position engine.State) {
	if game, _, problem := readExercise(reference); problem == "" {
		position = game.State()
	}
	return "", position
}

func (m *Mode) NewTask(page *mode.Page, reference string, at mode.Bookmark) mode.Task {
	game, official, problem := readExercise(reference)
	if problem != "" {
		return nil
	}
	own := New(page)
	own.beginExercise(game)
	own.current.choices.fixCount(official)
	own.current.resume(at)
	return homework{workspace: own.current, exercise: own.current.study.task.(*exercise)}
}

// homework is an exercise that a class has been set.
type homework struct {
	mode.Passive
	workspace *workspace
	exercise  *exercise
}

func (h homework) Frame(f *mode.Frame) { h.exercise.want(f) }

func (h homework) Screen() *mode.Screen {
	s := h.workspace.screen()
	s.Bar = s.Bar[1 : len(s.Bar)-1] // without "Close" and the analysis board
	return s
}

func (h homework) Attempt() mode.Attempt {
	a := &h.exercise.attempt
	if a.revealed || !a.made() {
		return mode.Attempt{Slipped: a.revealed}
	}
	verdict := h.exercise.answers.on(a.tried)
	return mode.Attempt{Begun: true, Slipped: verdict != nil && !verdict.Solves, Solved: verdict != nil && verdict.Solves}
}

// picker takes one exercise, as a link, a position or the moves that lead to it.
type picker struct {
	page        *mode.Page
	text, title string
	// given is set if the position came from the board, and so needs no field.
	given bool
}

func (m *Mode) NewPicker(_ []protocol.Task, position engine.State) mode.Picker {
	k := &picker{page: m.page, given: position.Size().Valid()}
	if k.given {
		k.text = position.String()
	}
	return k
}

func (k *picker) read() (game engine.Game, official bool, problem string) {
	text := strings.ReplaceAll(strings.Trim(k.text, " \t\r\n"), "%20", " ")
	if _, fragment, isLink := strings.Cut(text, "#"); isLink {
		_, text, _ = strings.Cut(fragment, "=")
	}
	return readExercise(text)
}

func (k *picker) Fields() []*string { return []*string{&k.text, &k.title} }

func (k *picker) Draw() []*ui.Node {
	p := k.page
	var preview *ui.Node
	if game, _, problem := k.read(); problem == "" {
		preview = ui.Box("div", "preview", ui.SmallBoard(game.State()), p.Paragraph("", "exercise.task", p.Voice(news.Players{}).Colour(game.State().Player())))
	}
	field := p.Labelled("assign.position", ui.Input(k.text, func(text string) { k.text = text }).Set("autocapitalize", "off"))
	return []*ui.Node{
		ui.If(!k.given, field.Add(p.Paragraph("hint", "assign.position-hint"))), preview,
		p.Labelled("assign.name", ui.Input(k.title, func(text string) { k.title = text }).Set("dir", "auto")),
	}
}

// Picked keeps the position alone, so that two ways to it are one task.
func (k *picker) Picked() (tasks []protocol.Task, problem string) {
	game, official, problem := k.read()
	title, fits := protocol.CleanTitle(k.title)
	if problem != "" || !fits {
		return nil, k.page.Text(ui.Either(fits, problem, "event.problem.title-too-long"))
	}
	return []protocol.Task{{Reference: game.State().String() + (&mode.LinkDetails{Official: official}).String(), Title: title}}, ""
}
