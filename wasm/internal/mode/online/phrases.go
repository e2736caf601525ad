package online

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// phraseTime is how long a phrase stays by its speaker.
const phraseTime = 6 * ui.Second

// phrases is what the two players say to each other. None of it is stored.
type phrases struct {
	room *room
	// latest holds the key of each seat's last phrase, which shows until a time.
	latest [2]struct {
		key   string
		until ui.Duration
	}
}

func (t *phrases) muted(seat protocol.Seat) bool {
	return seat != t.room.snapshot().You && t.room.page.Keep.Choices.IsOn(keep.MutedPhrases)
}

// open is possible while the room has an opponent and a connection, which both outlast the game.
// It gives way to a request's buttons.
func (t *phrases) open() ui.Action {
	r := t.room
	return ui.When(r.seat.Active() && r.fresh() && !r.inviting() && !r.requestOpen() && !r.seatRequested(), func() {
		r.open(&mode.Dialog{Title: "phrases.title", Body: t.drawDialog})
	})
}

// inMenu is true in a slow room, where the players seldom meet and a phone has its seven buttons already.
func (t *phrases) inMenu() bool { return t.room.slow() }

func (t *phrases) drawDialog() []*ui.Node {
	r := t.room
	p, choices, list := r.page, r.page.Keep.Choices, ui.Box("div", "buttons phrases")
	for _, phrase := range protocol.Phrases {
		list.Add(p.Button("phrase."+string(phrase), func() {
			if p.Dismiss(); !r.seat.Say(phrase) {
				t.tellRefusal("offline")
			}
		}))
	}
	return []*ui.Node{
		list, ui.If(r.snapshot().Opponent != protocol.Present, p.Paragraph("hint", "phrases.absent")),
		p.Checkbox("phrases.mute", choices.IsOn(keep.MutedPhrases), func(on bool) { choices.Switch(keep.MutedPhrases, on) }),
		p.CloseButton("close"),
	}
}

func (t *phrases) tellRefusal(reason string) {
	t.room.page.Tell("phrase", t.room.page.Reason("unsaid", reason))
}

// receive skips a phrase from a later release.
func (t *phrases) receive(reply *protocol.Reply) {
	p, key := t.room.page, "phrase."+string(reply.Phrase)
	switch {
	case reply.Verb != protocol.Said:
		t.tellRefusal(string(reply.Reason))
	case p.Has(key) && !t.muted(reply.By):
		t.latest[reply.By].key, t.latest[reply.By].until = key, p.Now+phraseTime
		own := reply.By == t.room.snapshot().You
		if own {
			p.Tell("phrase", "")
		}
		p.Announce(p.Text(ui.Either(own, "phrases.mine", "phrases.theirs"), p.Text(key)))
	}
}

func (t *phrases) describe(s *mode.Screen) {
	p := t.room.page
	for i, said := range t.latest {
		if seat := protocol.Seat(i); p.Now < said.until && !t.muted(seat) {
			s.Phrases[t.room.snapshot().Player(seat)] = p.Text(said.key)
			p.WakeAt(said.until)
		}
	}
	open := t.open()
	s.Bar = append(s.Bar, ui.If(open != nil && !t.inMenu(), p.Button("phrases.open", open).Icon("comment")))
}
