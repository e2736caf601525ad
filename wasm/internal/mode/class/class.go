// Package class is a class's page: the teacher's homework and grid of marks, and a pupil's
// signing in, list of tasks and work on them.
//
// A device has at most one pupil of a class signed in, in all its tabs. All that is theirs
// hangs on their pass and goes with it, but for the marks that are not sent yet.
package class

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// pupilsScreen is the screen on which a teacher sees the class as its pupils do.
const pupilsScreen = "pupil"

// Tutors are the modes in which each kind of task is done.
type Tutors map[protocol.TaskKind]mode.Tutor

// Mode draws the desk's classes, and holds the task that is open.
type Mode struct {
	page    *mode.Page
	desk    *events.Desk
	tutors  Tutors
	records *records
	courier *courier
	// open is the task on the board, or nil.
	open *openTask
	// link is a task's link that waits for the storage, with its bookmark.
	link     string
	bookmark mode.Bookmark

	// saving is the spreadsheet that the worker is to write.
	saving string

	// The state of the page of the class that was last drawn.
	shown *events.Event
	list  ui.BoardList
	grid  grid
	door  door
}

// New gives the desk its view of a class.
func New(desk *events.Desk, tutors Tutors) *Mode {
	r := &records{store: desk.Page.Keep}
	m := &Mode{page: desk.Page, desk: desk, tutors: tutors, records: r, courier: newCourier(desk.Page, r)}
	desk.Class, desk.Unheard = m.draw, m.drawKept
	return m
}

func itoa(n int) string { return strconv.Itoa(n) }

func (m *Mode) draw(e *events.Event) []*ui.Node {
	if e != m.shown {
		m.shown, m.list, m.grid, m.door = e, ui.BoardList{}, grid{}, door{}
	}
	if e.You.Organiser && e.Screen != pupilsScreen {
		return m.drawForTeacher(e)
	}
	body := m.drawKept(e)
	if body == nil {
		body = m.door.draw(m, e)
	}
	return append(body, ui.If(e.You.Organiser, ui.Buttons(m.page.Button("class.as-teacher", func() { m.desk.Show(e.Code, "") }))))
}

// drawKept is the page of the pupil who is signed in, or nil. It needs no connection.
func (m *Mode) drawKept(e *events.Event) []*ui.Node {
	if u := m.records.pupil(e.Code); u != nil && (e.OrganiserPass() == "" || e.Screen == pupilsScreen) {
		return m.drawForPupil(e, u)
	}
	return nil
}

func (m *Mode) showPupilsPage(code string) {
	m.desk.Show(code, ui.Either(m.desk.Event(code).OrganiserPass() == "", "", pupilsScreen))
}

// describe returns a task's title and first position.
func (m *Mode) describe(task protocol.Task) (title string, position engine.State) {
	if tutor := m.tutors[task.Kind]; tutor != nil {
		title, position = tutor.Describe(task.Reference)
	}
	title = ui.Either(title == "", task.Title, title)
	return ui.Either(title == "", m.page.Text("exercise.title"), title), position
}

// card is the item of a list for the task at an index.
func (m *Mode) card(tasks []protocol.Task, index int, text string, open ui.Action) ui.BoardCard {
	task := tasks[index]
	title, position := m.describe(task)
	kind := ui.Either(task.Kind == protocol.LessonTask, m.page.Text("class.lesson"), "")
	return ui.BoardCard{Key: itoa(task.ID), Title: itoa(index+1) + ". " + title, Text: ui.Join(" · ", kind, text), Position: position, Open: ui.When(m.page.Allows(mode.Study), open)}
}

func (m *Mode) Follow(name, value string) bool { return m.Resume(name, value, "") }

// Resume opens #task=CODE-NUMBER, once the storage has told who is signed in.
func (m *Mode) Resume(name, value string, at mode.Bookmark) bool {
	typed, number, _ := strings.Cut(value, "-")
	code, ok := protocol.ParseCode(typed)
	if name != taskLink || !ok {
		return false
	}
	if m.link = ""; !m.page.Keep.Started() {
		m.link, m.bookmark = value, at
		return true
	}
	// The history also holds the tasks of pupils who have left.
	var owner string
	at = at.Read(&owner)
	if u := m.records.pupil(code); u != nil && (owner == "" || owner == u.sitting) {
		if index := u.indexOf(ui.Number(number)); index >= 0 {
			m.begin(code, u.sheet.Tasks[index], u.pass, at)
			return true
		}
	}
	m.page.Close(m.open)
	m.desk.Show(code, "")
	return true
}

func (m *Mode) Update(event ui.Event) {
	m.courier.relay.Update(event)
	switch e := event.(type) {
	case ui.Navigated:
		m.link = ""
	case *mode.MyGames:
		m.addToMyGames(e)
	}
	if !m.page.Keep.Started() {
		return
	}
	m.records.tidy()
	if e := m.desk.Open; e != nil && e.IsClass() {
		m.recoverDialogs(e)
	}
	if m.link != "" {
		m.Resume(taskLink, m.link, m.bookmark)
	}
	if m.open != nil && !m.page.Holds(m.open) {
		m.open = nil
	}
	if m.open != nil {
		m.open.Update(event)
	}
}

func (m *Mode) Frame(f *mode.Frame) {
	p := m.page
	m.courier.settle()
	m.frameSaving(f)
	if m.link != "" {
		f.PendingLink = taskLink + "=" + m.link
	}
	if m.open != nil && p.OnScreen(m.open) {
		m.open.Frame(f)
	}
	if s := f.Screen; s.Assignable && len(m.records.taught()) > 0 {
		button := p.Button("assign.from-board", func() { m.assign(m.records.taught(), protocol.ExerciseTask, s.Game.State(), "") })
		s.Details = append([]*ui.Node{ui.Box("div", "assign", button.Icon("lesson"))}, s.Details...)
	}
	if !f.Greeting {
		return
	}
	for _, u := range m.records.pupils() {
		if left := u.left(); left > 0 && u.note.Missing == 0 {
			f.Waiting = append(f.Waiting, ui.Tile{Icon: "lesson", Title: p.Count("class.left", left), Text: u.note.Title, Open: func() { m.showPupilsPage(u.pass.Code()) }})
			return
		}
	}
}

// addToMyGames tells in the desk's rows what homework waits, and lists the work that an erasure would lose.
func (m *Mode) addToMyGames(games *mode.MyGames) {
	p := m.page
	for i := range games.Events {
		row := &games.Events[i]
		if u := m.records.pupil(keep.SeatID(row.Key).Code()); u != nil && string(u.pass) == row.Key {
			row.YourTurn, row.RemoveWarning = u.left() > 0, p.Text("class.forget")
			row.Standing = ui.Join(" · ", row.Standing, ui.Either(row.YourTurn, p.Count("class.left", u.left()), ""))
			row.Open = func() { m.showPupilsPage(u.pass.Code()) }
		}
	}
	// A row names no pupil, since whoever erases may be the next one at the device.
	count := 0
	unsent := m.records.unsent()
	for i, mark := range unsent {
		if count++; i+1 == len(unsent) || unsent[i+1].id.Code != mark.id.Code {
			games.Unsent = append(games.Unsent, mode.GameRow{Key: mark.id.Code, Title: mark.Class, Standing: p.Count("class.marks", count), Online: true})
			count = 0
		}
	}
}
