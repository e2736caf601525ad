package simulation

import (
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// command is what a player tells a room to do.
type command struct {
	code   string
	who    protocol.Seat
	verb   protocol.Verb
	square string
	// revision is the one that it brought about, or until then the one that the player saw.
	revision int64
	// implied is another verb whose effect it had: leaving resigns, and a move withdraws a request.
	implied protocol.Verb
}

func (c command) sameAs(other command) bool {
	c.revision, c.implied = other.revision, other.implied
	return c == other
}

// fulfils reports whether a command that took effect does what another asks.
func (c command) fulfils(asked command) bool {
	return c.sameAs(asked) || asked.sameAs(command{code: c.code, who: c.who, verb: c.implied})
}

// promise is a command that a page has accepted from its player.
type promise struct {
	thing
	command
	seat           heldSeat
	done, reported bool
	// spent is set once a command that took effect has been counted against it.
	spent bool
	// answerTold is set once the player has heard how the opponent answered it.
	answerTold bool
}

func (t *tab) promise(s heldSeat, verb protocol.Verb, square string) {
	d, w := t.device, t.device.world
	truth, _ := w.trueSeat(s)
	name := ui.Join(" ", strconv.Itoa(len(d.promises)+1)+",", string(verb), square, "in", s.code())
	p := &promise{thing: thing{promised, name}, command: command{s.code(), truth.You, verb, square, t.heard[s].Revision, ""}, seat: s}
	// Another tab or device of the same seat may have done the very same already.
	p.done = slices.ContainsFunc(w.commands, func(c command) bool { return c.fulfils(p.command) && c.revision > p.revision })
	if d.promises = append(d.promises, p); t.fateOf(s.thing()) == owned {
		t.doesToSeat(p.thing, owned, t.holdOf(s))
	}
}

// applied counts a command that took effect against a promise of it. If two pages
// promised the same, it keeps both.
func (w *world) applied(code string, who protocol.Seat, cmd protocol.Command) {
	if cmd.Verb == protocol.Quit && cmd.ID == 0 {
		return // a form was closed before its answer came
	}
	r, now := w.room(code), w.relay.Room(code, who)
	if cmd.Verb == protocol.Rekey {
		r.keys[who] = cmd.Ticket
	} else if cmd.Verb == protocol.Accept && now.Request.Kind == protocol.Undo {
		w.undone[r.openings[now.Game]] = true
	}
	var implied protocol.Verb
	if now.Ending == engine.Resignation && now.Winner != who {
		implied = protocol.Resign
	} else if cmd.Verb == protocol.Move && now.Request.By == who && now.Request.Outcome == protocol.Withdrawn {
		implied = protocol.Withdraw
	}
	done, counted := command{code, who, either(cmd.Verb == protocol.Quit, protocol.Leave, cmd.Verb), cmd.Square, now.Revision, implied}, false
	w.commands = append(w.commands, done)
	for _, d := range w.devices {
		for _, p := range d.promises {
			if p.done = p.done || done.fulfils(p.command); p.sameAs(done) && !p.spent && !counted {
				p.spent, p.revision, counted = true, done.revision, true
			}
		}
	}
	if !counted {
		fail("a command is done more often than it was given", "%s of the %s in %s", cmd.Append(nil), who, code)
	}
}

// reportedIn reports whether a text says that the promise was not kept, or may not have been.
func (p *promise) reportedIn(text string) bool {
	name := map[protocol.Verb]string{
		protocol.Move: "Your move " + p.square, protocol.Resign: "Your resignation", protocol.Leave: "Your departure",
		protocol.Ask: "Your request", protocol.Rekey: "Your new link",
		protocol.Accept: "Your answer", protocol.Decline: "Your answer", protocol.Withdraw: "The withdrawal of your request",
	}[p.verb]
	return slices.ContainsFunc([]string{" was not played", " did not go through", " may not have gone through"}, func(failure string) bool {
		return strings.Contains(text, name+failure)
	})
}

func (d *device) hearReports(heard string) {
	answer := strings.Contains(heard, "Your opponent accepted") || strings.Contains(heard, "Your opponent declined")
	for _, p := range d.promises {
		p.reported = p.reported || p.reportedIn(heard)
		p.answerTold = p.answerTold || answer
	}
}

func (d *device) leaving(t *tab, code string) bool {
	return slices.ContainsFunc(d.promises, func(p *promise) bool {
		return p.verb == protocol.Leave && p.code == code && t.fateOf(p.thing) == owned
	})
}

// owed returns a promise that an open tab has neither kept nor reported, or nil.
func (t *tab) owed() *promise {
	for _, p := range t.device.promises {
		moot := p.verb == protocol.Leave && !isOpen(t.device.world.relay.Room(p.code, p.who))
		if !p.done && !p.reported && !moot && t.fateOf(p.thing) == owned {
			return p
		}
	}
	return nil
}

// checkAnswerTold finds a slow room on screen whose player was never told how their request went.
func (t *tab) checkAnswerTold() {
	d := t.device
	if len(d.promises) == 0 || t.hidden || t.mode() != "Play online" {
		return
	}
	s := heldSeat(t.OpenSeat())
	room := t.heard[s]
	answered := room.Request.Outcome == protocol.Accepted || room.Request.Outcome == protocol.Declined
	if !answered || room.Request.By != room.You || !room.Pace.Slow() || !isOpen(room) {
		return
	}
	asks := slices.DeleteFunc(slices.Clone(d.promises), func(p *promise) bool {
		return p.verb != protocol.Ask || p.seat != s || !p.spent || p.revision >= room.Revision
	})
	if len(asks) > 0 && !asks[0].answerTold && t.fateOf(asks[0].thing) == owned {
		fail("an answer is not told", "%s shows %s after %s", t.name, s, asks[0].thing)
	}
}
