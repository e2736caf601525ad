package simulation

import (
	"slices"
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

const tabsPerDevice = 3

// device is a browser, the conditions in which it runs, and what was done on it.
type device struct {
	world   *world
	name    string
	browser *scenario.Browser
	tabs    [tabsPerDevice]*tab

	network     network
	skew        ui.Duration
	slowStorage bool

	ledger ledger
	// stored is what the database must know.
	stored knowledge
	seatHistory
	entitled entitlements
	// These are set once the player has asked for a seat, to keep one, and to be remembered.
	soughtSeat, keptSeat, remembered bool
	// erasing is the tab that was told to erase everything, until it says that it has.
	erasing *tab
	// erasures counts the times that one was.
	erasures int
	// erased holds the deeds up to the latest time.
	erased knowledge

	files    []*listing
	promises []*promise
	// audited is the latest listing of a copy of the database, which then had these rows.
	audited     *listing
	auditedRows map[string]string
}

// tab is a tab, with what its page must know.
type tab struct {
	*scenario.Tab
	device *device
	name   string
	known  knowledge
	// skew is that of the device's clock when the page loaded. A page's clock does not go back.
	skew           ui.Duration
	hidden, frozen bool
	// deaf is set if it hears nothing of other tabs while it is frozen.
	deaf bool
	// mustBeBlank is set from an erasure until the tab has been searched for what is left.
	mustBeBlank bool
	// missedErasure is set for a hidden tab, which hears of that before a person can use it again.
	missedErasure bool

	links []*link
	// heard holds the latest snapshot of each seat that reached this page.
	heard map[heldSeat]protocol.Snapshot
	// seeking is set from a wish for a seat until the relay grants it.
	seeking *wish
	// ticked is whether remembering is on in these options.
	options *ui.Node
	ticked  bool
	// downloaded is the latest file that it saved.
	downloaded string
	// said is all that this page has spoken.
	said string
	// warned is set once it has said that the disk is full.
	warned bool
}

func (d *device) awakeTabs() (awake []*tab) {
	for _, t := range d.tabs {
		if t != nil && !t.frozen {
			awake = append(awake, t)
		}
	}
	return awake
}

func (d *device) open(slot int, link string) *tab {
	t := &tab{device: d, name: d.name + "/" + strconv.Itoa(slot+1), known: nothing}
	t.Tab, d.tabs[slot] = d.browser.NewTab(tester{}, t.perform), t
	t.load(func() { t.Visit("/play/" + link) })
	return t
}

// load ends the tab's page, and starts another.
func (t *tab) load(start func()) {
	t.unload()
	t.known, t.skew, t.said = t.known.within(t.device.ofSeats()), t.device.skew, ""
	t.heard, t.warned = map[heldSeat]protocol.Snapshot{}, false
	t.SetTime(t.now())
	start()
	t.device.world.settle()
}

func (t *tab) unload() {
	t.listen()
	for len(t.links) > 0 {
		t.links[0].hangUp()
	}
	if t.device.erasing == t {
		t.device.abandonErasure()
	}
}

func (t *tab) close() {
	t.unload()
	t.Close()
	t.device.tabs[slices.Index(t.device.tabs[:], t)] = nil
}

func (t *tab) now() ui.Duration { return epoch + t.device.world.elapsed + t.skew }

func (t *tab) tick() {
	if t.SetTime(t.now()) {
		t.Send(ui.Ticked{})
	}
}

func (t *tab) hide() {
	if !t.hidden {
		t.hidden = true
		t.Send(ui.Shown{})
	}
}

// freeze stops a hidden tab, as a phone does. A tab that remembers must cope even if it is
// then deaf to the others, since it can look in the database. One that is busy has only
// just been in front, and still holds its connection.
func (t *tab) freeze(how string) {
	t.frozen, t.deaf = true, how == "deaf" && t.device.on(t)
	if how == "busy" {
		t.Send(ui.Shown{InFront: true})
	}
	t.hide()
	t.Freeze()
}

// show brings the tab to the front, which a person must do to use it.
func (t *tab) show() {
	if !t.hidden {
		return
	}
	t.Thaw(t.deaf)
	t.hidden, t.frozen, t.deaf = false, false, false
	t.SetTime(t.now())
	t.Send(ui.Shown{InFront: true})
	if t.tick(); t.missedErasure {
		t.missedErasure = false
		t.device.world.settleWhole()
	}
	t.device.world.settle()
}

func (t *tab) perform(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.Download:
		t.downloaded = e.Text
	case ui.Dial, ui.Send, ui.Disconnect:
		t.performOnNetwork(effect)
	case ui.OpenStorage, ui.ReadStorage, ui.WriteStorage, ui.CloseStorage, ui.EraseStorage, ui.DropEmptyStorage, ui.TellTabs:
		t.device.world.notef("%s asks for %T%[2]v", t.name, effect)
	}
}

// listen takes in what the page has said since the last time.
func (t *tab) listen() {
	if heard := t.TakeHeard(); heard != "" {
		t.device.world.notef("%s says: %s", t.name, heard)
		t.said += " " + heard
		t.warned = t.warned || strings.Contains(heard, "storage is full")
		t.device.hearReports(heard)
	}
}

// press presses controls in turn, and reports whether all were there.
func (t *tab) press(names ...string) bool {
	for _, name := range names {
		if !t.Try(name) {
			t.device.world.notef("%s has no %q", t.name, name)
			return false
		}
		t.device.world.notef("%s presses %q", t.name, name)
	}
	return true
}

func (t *tab) dismiss() {
	if _, open := t.Element("dialog").Attr("open"); open {
		t.seeking = nil
		t.Send(ui.DialogDismissed{})
	}
	if len(t.Element("place").Children) > 0 {
		t.Try("Close")
	}
}

const (
	twoPlayers = "Two players on this device"
	computer   = "Play the computer"
	remember   = "Remember on this device"
)

// remembers reads the option once for each drawing, since the checks ask often.
func (t *tab) remembers() bool {
	if options := t.Element("options"); options != t.options {
		t.options, t.ticked = options, t.Checked(remember)
	}
	return t.ticked
}

// mode returns the entry of the menu that is marked as the current one.
func (t *tab) mode() string {
	for _, entry := range scenario.Find(t.Element("menu"), "aria-current") {
		return scenario.Text(entry)
	}
	return ""
}

func (t *tab) showsOwnBoard() bool { return t.mode() == twoPlayers || t.mode() == computer }

func (t *tab) boardHas(attribute string) bool {
	_, present := t.Element("board").Attr(attribute)
	return present
}

// moves reads the list of moves.
func (t *tab) moves() string {
	var moves strings.Builder
	for _, entry := range scenario.Find(t.Element("moves"), "data-move") {
		moves.WriteString(entry.Text)
	}
	return moves.String()
}

// does records a deed of this tab's, and returns its number.
func (t *tab) does(what thing, f fate) int {
	t.device.world.notef("%s: %s is %s", t.name, what, [...]string{"unsure", "owned", "removed"}[f])
	number := t.device.ledger.record(what, deed{fate: f, after: t.known})
	t.known = t.known.with(number)
	return number
}

func (t *tab) fateOf(what thing) fate { return t.device.ledger.verdict(what, t.known).fate }

// upToDate reports whether the page has nothing left to write, and nothing to read.
func (t *tab) upToDate() bool {
	return !t.Waiting() && !t.Refused() && !t.MayPutOffFile() && !t.CutOff()
}

// on reports whether a tab is sure to have found that remembering is on.
func (d *device) on(t *tab) bool { return t.remembers() && t.upToDate() }

// share lets the model's knowledge travel as far as it must have by now: from each
// tab that is up to date, to the database, and back.
func (d *device) share() {
	if d.erasing != nil {
		return
	}
	tabs := slices.DeleteFunc(d.awakeTabs(), func(t *tab) bool { return !t.upToDate() })
	for _, t := range tabs {
		if t.remembers() {
			d.stored = d.stored.plus(t.known.without(d.held[forTab]))
		} else {
			d.stored = d.stored.plus(t.known.within(d.held[forGood]))
		}
	}
	for _, t := range tabs {
		t.known = t.known.plus(d.stored)
	}
}
