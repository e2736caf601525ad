package simulation

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"reversi/relay/protocol"
	"reversi/relay/simulated"
	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

// epoch is the time of day at which a run starts, far enough from zero for any skew.
const epoch = 20000 * ui.Day

// world is one run: a relay, and the devices of a player and a friend.
type world struct {
	relay   *simulated.Relay
	devices []*device
	elapsed ui.Duration
	// random orders what happens at once. Each step seeds it anew, so that taking
	// out one step leaves the others as they were.
	random *rand.Rand

	book *book
	// begun counts the openings that games have taken.
	begun int
	// undone holds the openings of the games in which a move was taken back.
	undone map[string]bool
	// hinted holds the puzzles for which anyone took a hint.
	hinted map[string]bool
	rooms  []*room
	events events
	// closing are the links that a page has closed, and the relay not yet.
	closing []*link
	// commands are those that have taken effect.
	commands []command
	// trace, if set, is told all that happens.
	trace func(format string, values ...any)
}

// violation is a broken promise of the page's. Its rule is what shrinking holds on to.
type violation struct{ rule, detail string }

func (v *violation) String() string { return v.rule + ": " + v.detail }

func fail(rule, format string, values ...any) {
	panic(&violation{rule, fmt.Sprintf(format, values...)})
}

// tester turns what a tab finds wrong into a violation.
type tester struct{}

func (tester) Helper()                             {}
func (tester) Context() context.Context            { return context.Background() }
func (tester) Fatalf(format string, values ...any) { fail("the page is broken", format, values...) }

var deviceNames = []string{"phone", "laptop", "friend"}

func newWorld() *world {
	w := &world{relay: simulated.New(), book: shortGames(), undone: map[string]bool{}, hinted: map[string]bool{}}
	w.relay.Applied = w.applied
	for _, name := range deviceNames {
		d := &device{
			world: w, name: name, browser: scenario.NewBrowser(name),
			ledger: ledger{deeds: map[thing][]deed{}, all: nothing}, stored: nothing, seatHistory: newSeatHistory(),
		}
		d.browser.Puzzles = puzzles
		w.devices = append(w.devices, d)
	}
	return w
}

func (w *world) notef(format string, values ...any) {
	if w.trace != nil {
		w.trace(format, values...)
	}
}

// newOpening returns one that no game has had, or nothing if all are taken.
func (w *world) newOpening() string {
	if w.begun++; w.begun > len(w.book.openings) {
		return ""
	}
	return w.book.openings[w.begun-1]
}

func (w *world) awakeTabs() (awake []*tab) {
	for _, d := range w.devices {
		awake = append(awake, d.awakeTabs()...)
	}
	return awake
}

// settle delivers all that is on its way, in an order left to chance. Only a slow
// storage keeps some answers for later.
func (w *world) settle() {
	const mostDeliveries = 5000
	tabs := w.awakeTabs()
	var lagging []*tab
	for range mostDeliveries {
		var ready []func()
		for _, l := range w.closing {
			ready = append(ready, l.finishClosing)
		}
		for _, t := range tabs {
			storage := func(possible bool, act func()) {
				if possible && !slices.Contains(lagging, t) {
					ready = append(ready, func() {
						if t.device.slowStorage && w.random.IntN(3) == 0 {
							lagging = append(lagging, t)
						} else {
							act()
						}
					})
				}
			}
			storage(t.CanCarryOut(), t.CarryOut)
			storage(t.CanDeliver(), t.Deliver)
			for _, l := range t.links {
				if next := l.next(); next != nil {
					ready = append(ready, next)
				}
			}
		}
		if len(ready) == 0 {
			return
		}
		ready[w.random.IntN(len(ready))]()
	}
	fail("the page never rests", "%d deliveries led to more", mostDeliveries)
}

// settleWhole is settle for a person who waits until even a slow storage has answered.
func (w *world) settleWhole() {
	var slow []*device
	for _, d := range w.devices {
		if d.slowStorage {
			slow, d.slowStorage = append(slow, d), false
		}
	}
	w.settle()
	for _, d := range slow {
		d.slowStorage = true
	}
}

// pass lets time pass in one stride. A timer that was due in between fires late, as
// browsers let it.
func (w *world) pass(d ui.Duration) {
	w.elapsed += d
	w.relay.Advance(time.Duration(d))
	for _, t := range w.awakeTabs() {
		t.tick()
	}
}

// wait lets seconds pass while all keep in touch.
func (w *world) wait(d ui.Duration) {
	for stride := ui.Duration(protocol.PingInterval); d > 0; d -= stride {
		w.settleWhole()
		w.pass(min(d, stride))
	}
	w.settleWhole()
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
