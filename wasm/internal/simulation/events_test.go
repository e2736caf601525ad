package simulation

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

// This file has the runs about a tournament's places and a class's marks, on one shared device.

const (
	organiserKey = "30000000000000000000000000"
	teacherKey   = "40000000000000000000000000"
)

// pupils are in the order of their IDs, from 1.
var pupils = []string{"Ann", "Bob"}

var eventActions = []action{
	{"enter", always, 3, nil, (*tab).enter},
	{"sign-in", always, 6, pupils, (*tab).signIn},
	{"solve-task", always, 9, nil, (*tab).solveTask},
	{"sign-out", always, 2, nil, (*tab).signOut},
}

// eventMishaps are the other actions of those runs.
var eventMishaps = strings.Fields("remember remember erase erase reload close restart-browser freeze look network network storage")

// generateForEvents leaves out a full disk, which may rightly lose what the page has warned of.
func generateForEvents(seed uint64) (steps []string) {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), tabs: []string{"phone/1", "phone/1", "phone/2", "phone/3"}}
	for i := range eventActions {
		g.pool = append(g.pool, slices.Repeat([]*action{&eventActions[i]}, eventActions[i].weight)...)
	}
	for _, name := range eventMishaps {
		g.pool = append(g.pool, actionNamed(name), actionNamed(name))
	}
	for len(steps) < stepsPerRun {
		a, variant := pick(g, g.pool), ""
		if a.variants != nil {
			variant = pick(g, a.variants)
		}
		if variant != "full" {
			steps = append(steps, ui.Join(" ", pick(g, g.tabs), a.name, variant))
		}
	}
	return steps
}

// events are a world's tournament and class, which have no codes until a step needs them.
type events struct {
	tournament, class string
	entered           int
	// solved holds all that pupils have solved, on any device.
	solved []protocol.Work
}

// entitlements are what a device has been told that it keeps, since it was last erased.
type entitlements struct {
	players []string
	marks   []protocol.Work
}

// tell sends the relay a command as an organiser, and returns the event's code and what was told of it.
func (w *world) tell(message string) (code string, event protocol.Event) {
	conn := w.relay.Connect()
	defer conn.Close()
	conn.Send(message + " v=1")
	for text, ok := conn.Receive(); ok; text, ok = conn.Receive() {
		reply, err := protocol.ParseReply(text)
		if err != nil || reply.Event == nil || reply.Reason != "" {
			panic("the relay answers " + message + " with " + text)
		}
		code = reply.Event.Code
		event.Take(&reply)
	}
	return code, event
}

func (w *world) openEvents() *events {
	e := &w.events
	if e.class == "" {
		e.tournament, _ = w.tell("event-create title=Cup system=swiss rounds=1 pace=3d key=" + organiserKey)
		e.class, _ = w.tell("event-create title=4B system=class key=" + teacherKey)
		asTeacher := " key=" + teacherKey + " code=" + e.class
		w.tell("event-enlist entrant=0,Ann,0 entrant=0,Bob,0" + asTeacher)
		w.tell("event-assign homework=,puzzle,1, homework=,puzzle,2, homework=,puzzle,3," + asTeacher)
	}
	return e
}

// visitEvent reports whether it has opened an event's page. Nobody does while their device is being erased.
func (t *tab) visitEvent(code string) bool {
	d := t.device
	if d.erasing != nil {
		return false
	}
	t.dismiss()
	d.soughtSeat, d.keptSeat = true, true
	t.Follow("#event=" + code)
	d.world.settleWhole()
	return true
}

func (t *tab) placeText() string { return scenario.Text(t.Element("place")) }

func (t *tab) enter(string) {
	d := t.device
	e := d.world.openEvents()
	if !t.visitEvent(e.tournament) || !t.Offers("Join event") {
		return
	}
	e.entered++
	name := "P" + strconv.Itoa(e.entered) + "x"
	t.Fill("Your name", name)
	t.press("Join event")
	if d.world.settleWhole(); strings.Contains(t.placeText(), name+" Your place") && t.upToDate() {
		d.entitled.players = append(d.entitled.players, name)
	}
}

func (t *tab) signIn(name string) {
	if t.signOut(""); t.device.erasing == nil && t.press(name) {
		t.Fill("Secret number", "1234")
		t.press("Open my homework")
	}
}

func (t *tab) signOut(string) {
	d := t.device
	if !t.visitEvent(d.world.openEvents().class) || !t.press("Not you?") {
		return
	}
	d.world.settleWhole()
	for _, other := range d.awakeTabs() {
		if t.upToDate() && other.upToDate() && (other.Offers("Not you?") || other.Offers("Homework")) {
			fail("a pupil who has left is still to be seen", "%s shows %s", other.name, other.Shown())
		}
	}
}

func (t *tab) solveTask(string) {
	d := t.device
	e := d.world.openEvents()
	if !t.visitEvent(e.class) || !t.Try("Start") && !t.Try("Next task") {
		return
	}
	d.world.settleWhole()
	before, after, isOpen := strings.Cut(scenario.Text(t.Element("details")), " · Task ")
	if !isOpen || t.moves() != "" {
		return
	}
	t.Tap("h3")
	t.Tap("e8")
	work := protocol.Work{Player: 1 + slices.IndexFunc(pupils, func(name string) bool { return strings.HasSuffix(before, name) }), Task: ui.Number(after[:1])}
	e.solved = append(e.solved, work)
	if d.world.settleWhole(); t.upToDate() {
		d.entitled.marks = append(d.entitled.marks, work)
	}
}

// checkPlaces finds a place that has gone from the database.
func (d *device) checkPlaces() {
	for _, name := range d.entitled.players {
		if !strings.Contains(d.listStored().file, "player="+name) {
			fail("a place is gone", "%s lacks %s, and has %v", d.name, name, d.browser.Rows)
		}
	}
}

// checkMarks ends a run. With a page open, each mark must reach the teacher, under its own pupil's name.
func (w *world) checkMarks() {
	if len(w.events.solved) == 0 {
		return
	}
	w.use("phone", 0)
	w.wait(patience)
	_, class := w.tell("event-follow code=" + w.events.class + " organiser=" + teacherKey)
	var arrived []protocol.Work
	for _, work := range class.Work {
		solved := work.Mark >= protocol.Solved
		if work.Mark = 0; !slices.Contains(w.events.solved, work) {
			fail("a mark is another pupil's", "the teacher sees %v, and the pupils solved %v", class.Work, w.events.solved)
		}
		if solved {
			arrived = append(arrived, work)
		}
	}
	for _, d := range w.devices {
		for _, work := range d.entitled.marks {
			if !slices.Contains(arrived, work) {
				fail("a mark is lost", "the teacher sees %v, without %v", class.Work, work)
			}
		}
	}
}
