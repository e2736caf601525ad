package online

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// leaving is the ways to give up a game, a room or a seat. Each asks first.
type leaving struct {
	room        *room
	exit        func()
	resignation *mode.Dialog
}

// canResign reports whether there is a game to lose, which leaving then does too.
func (l *leaving) canResign() bool {
	r := l.room
	return r.playing() && !r.snapshot().Pace.Casual() && !r.inviting() && !r.outcome().Over()
}

func (l *leaving) dialogIsOutdated() bool { return l.room.page.IsOpen(l.resignation) && !l.canResign() }

func (l *leaving) confirm(topic string, text func() string, action ui.Action) *mode.Dialog {
	p := l.room.page
	return l.room.open(&mode.Dialog{Title: topic + ".title", Body: func() []*ui.Node {
		return []*ui.Node{ui.Line("p", "", text()), p.Confirmation(topic+".confirm", action)}
	}})
}

func (l *leaving) resign() ui.Action {
	r := l.room
	return ui.When(l.canResign() && r.known() && !r.seat.Sending(protocol.Resign), func() {
		l.resignation = l.confirm("resign", l.resignationText, func() { r.seat.Promise(protocol.Command{Verb: protocol.Resign}) })
	})
}

func (l *leaving) resignationText() string {
	r := l.room
	if r.ofStrangers() && r.awaitsFirstMove() {
		return r.page.Text("strangers.cancel")
	}
	return r.page.Text(ui.Either(r.arranged(), r.family()+".resign", "resign.text"))
}

func (l *leaving) confirmLeave() { l.confirmLeaveThen(l.exit) }

func (l *leaving) confirmLeaveThen(goOn ui.Action) {
	r := l.room
	text := func() string {
		if r.arranged() {
			return l.resignationText()
		}
		return r.page.Text(ui.Either(l.canResign(), ui.Either(r.slow(), "leave.text-slow", "leave.text-resigns"), "leave.text"))
	}
	l.confirm("leave", text, func() {
		r.seat.Leave()
		goOn()
	})
}

func (l *leaving) confirmForgetting() {
	p, seat := l.room.page, l.room.seat.ID
	l.confirm("forget", func() string { return forgetWarning(p, seat) }, func() {
		l.exit()
		forgetSeat(p, seat)
	})
}
