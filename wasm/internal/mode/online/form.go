package online

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

// This file draws the lobby.

func (l *lobby) drawForm() []*ui.Node {
	p, preview := l.page, &l.preview
	if seat := l.entrance.AwaitedSeat(); seat != "" {
		return l.drawWait(seat)
	}
	waiting, invited, askable := l.entrance.Requesting(), l.link != "", preview.askable()
	own := preview.ownSeatCard(l.mode.openSeat)
	name := p.Labelled("room.name", ui.Input(p.Keep.Choices.Value(keep.PlayerName), func(text string) { p.Keep.Choices.Choose(keep.PlayerName, text) }).
		Set("maxlength", "200").Set("dir", "auto").Set("autocapitalize", "words").Set("placeholder", p.Text("room.name-optional")))
	code := ui.Input(l.code, l.typeCode).
		Set("class", "code").Set("maxlength", "2000").Set("autocapitalize", "characters").Set("enterkeyhint", "go")
	code.Press = l.enterBy(protocol.Join)
	join := p.Labelled("code", code, p.Button("online.join", code.Press).Lead(invited && !askable && own == nil).Idle(waiting).Set("id", "take-seat"))
	ask := ui.If(askable, p.Button("seat.ask", l.enterBy(protocol.RequestSeat)).Lead(own == nil).Idle(waiting))
	// One box serves both ways in, and stands beside the one that needs it.
	keepSeat := p.Checkbox("seat.keep", !l.unticked, func(on bool) { l.unticked = !on })
	joinsSlow := preview.room() != nil && preview.room().Pace.Slow()
	if invited {
		return l.aroundForm(preview.card(l.problem == ""), own, name, ui.If(joinsSlow, keepSeat), join, preview.vacancyNote(l.problem), ask)
	}
	pace, _ := l.choices.control()
	return l.aroundForm(
		p.Paragraph("", "online.create-text"), name, l.choices.fields(p, l.create), ui.If(pace.Slow() && !joinsSlow, keepSeat),
		p.Button("online.create", l.create).Lead(!askable && own == nil).Idle(waiting || l.choices.creating),
		l.drawSearch(), ui.Box("hr", ""),
		join.Add(ui.If(preview.code == "", p.Paragraph("hint", "online.join-text"))),
		ui.If(joinsSlow, keepSeat), preview.card(false), own, preview.vacancyNote(l.problem), ask, l.mode.seats.buttons())
}

// drawWait is for a request in a slow room, which closing the dialog does not withdraw.
func (l *lobby) drawWait(seat keep.SeatID) []*ui.Node {
	p := l.page
	withdraw := func() {
		p.Dismiss()
		forgetSeat(p, seat)
	}
	return []*ui.Node{
		p.Paragraph("", "seat.asked-slow"),
		p.Paragraph(ui.Either(p.Keep.SeatLasts(seat), "hint", "caution"), ui.Either(p.Keep.SeatLasts(seat), "seat.asked-kept", "seat.asked-in-tab")),
		l.drawProblem(),
		ui.Buttons(p.Button("seat.withdraw", withdraw), p.Button("close", p.Dismiss).Lead(true)),
	}
}

func (l *lobby) drawProblem() *ui.Node {
	if l.problem == "" {
		return nil
	}
	return ui.Box("div", "caution", ui.Line("p", "", l.problemText()), ui.If(l.canRetry, l.page.Button("retry", l.retry)))
}

func (l *lobby) drawTakeover() []*ui.Node {
	if l.ticket == "" {
		return l.aroundForm()
	}
	takeOver := func() { l.request(protocol.Command{Verb: protocol.Takeover, Code: l.code, Ticket: l.ticket}) }
	return l.aroundForm(
		l.page.Paragraph("", "online.moving-text"),
		l.page.Button("online.take-over", takeOver).Lead(true).Idle(l.entrance.Requesting()).Set("id", "take-seat"))
}

func (l *lobby) aroundForm(fields ...*ui.Node) []*ui.Node {
	p, entrance := l.page, l.entrance
	var wait *ui.Node
	if entrance.AwaitsConsent() {
		left := p.Countdown(entrance.ReceivedAt + ui.Duration(entrance.Preview.SeatRequest.Left))
		wait = ui.Line("p", "hint", p.Text("seat.asked")+" "+left.Clock())
	} else if entrance.Requesting() || l.choices.creating {
		wait = p.Paragraph("hint", "online.waiting")
	}
	return append(fields, l.drawProblem(), wait, p.CloseButton("cancel"))
}
