package online

import (
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// This file draws the table.

func (t *table) screen() *mode.Screen {
	s := t.gameScreen()
	t.phrases.describe(s)
	return s
}

func (t *table) gameScreen() *mode.Screen {
	p, game := t.page, t.game()
	position := game.State()
	s := p.NewScreen(game, session.Players(t.snapshot()))
	s.Options, s.Reviewable = t.options(), !t.live()
	t.describeBoard(&s.Board)
	roomview.Describe(s, t.snapshot())
	s.Clocks, s.Halted = roomview.Clocks(p, t.clock(), t.cutOff()), !t.usable() || t.inviting() && !t.canMove()
	switch {
	case t.arranged():
		t.describeArrangedGame(s)
		return s
	case !t.playing():
		s.Bar = []*ui.Node{ui.If(s.Reviewable && game.Len() > 0, p.ReviewButton(s).Icon("review")), t.exitButton()}
		return s
	case !t.known():
		s.Words.Outlook = p.Text("room.returning")
	case t.inviting():
		link, others := t.sharing.invitation()
		s.Words.Outlook = p.Text(ui.Either(t.slow(), ui.Either(t.canMove(), "slow.inviting", "slow.invited"), "room.inviting"))
		s.Panel, s.Details = []*ui.Node{link}, []*ui.Node{others}
	case s.Reviewable:
		again := ui.When(t.requests.canAsk(), func() { t.requests.propose(position.Size()) })
		s.Result = []*ui.Node{ui.If(!t.requestOpen(), p.Button("play-again", again).Lead(true)), ui.If(game.Len() > 0, p.ReviewButton(s))}
		s.Details = []*ui.Node{t.sharing.tellFriend()}
	default:
		s.Panel = []*ui.Node{t.sharing.tellFriend()}
	}
	s.Details = append(append([]*ui.Node{t.sharing.keepLinkAdvice()}, s.Details...), ui.If(!t.requestOpen() && !t.seatRequested(), p.NotifyControl(t.seat.ID)), t.tally())
	// The facts hold a slow game's deadline, which the list of moves would push out of view on a phone.
	if facts := roomview.Facts(p, t.snapshot(), t.clock()); t.slow() && t.canMove() && !t.inviting() {
		s.Panel = append(s.Panel, facts)
	} else {
		s.Details = append([]*ui.Node{facts}, s.Details...)
	}
	s.Bar = t.bar()
	return s
}

func (t *table) exitButton() *ui.Node { return t.page.Button("room.exit", t.mode.exit).Icon("leave") }

func (t *table) describeBoard(b *board.Model) {
	b.ShowLegal, b.Busy = t.aid(), t.playing() && !t.known() && !t.seat.Lost()
	b.Own = ui.Either(t.snapshot().Revision > 0, board.Side(t.colour()), "")
	switch {
	case t.canMove():
		b.Play = t.play
	case !t.playing():
		b.Locked = t.endText()
	case t.inviting() && !t.slow():
		b.Locked = t.page.Text("locked.inviting")
	case t.requestOpen() && t.snapshot().Pace.Casual():
		b.Locked = t.page.Text("refused.request-open")
	case t.known() && t.live() && board.Turn(b.Position) == t.colour().Opponent():
		b.Locked = t.page.Text("locked.turn")
	}
	if c, err := b.Position.Size().ParseSquare(t.seat.UnsentMove()); err == nil && (t.seat.Lost() || !t.playing()) {
		b.Mark(c).Faded = true
	}
	for _, c := range t.requests.discsToRemove() {
		b.Mark(c).Leaving = true
	}
}

// bar has one way to undo. The other is in the menu, since a newcomer could not tell two apart.
func (t *table) bar() []*ui.Node {
	p, wait := t.page, ""
	if t.snapshot().Revision == 0 {
		return []*ui.Node{t.exitButton()}
	}
	if left := t.requests.cooldown(); left > 0 {
		wait = p.Text("seconds", strconv.Itoa(left.Seconds()))
	}
	// The wait takes the icon's place, and stays out of the button's name.
	waiting := func(button *ui.Node) *ui.Node {
		label := ui.Line("span", "", button.Text)
		if button.Text = ""; wait != "" {
			button.Add(ui.Line("span", "wait", wait).Set("aria-hidden", "true")).Flag("data-waiting", true)
		}
		return button.Add(label)
	}
	resignable, forfeited := t.leaving.canResign(), t.outcome().Forfeit()
	return []*ui.Node{
		ui.If(!forfeited, waiting(p.UndoButton(board.Mover(t.game().State()), t.requests.undo()))),
		ui.If(!resignable && !(t.slow() && t.inviting()), waiting(p.Button("new-game", t.requests.newGame()).Icon("new"))),
		ui.If(resignable, p.Button("resign.open", t.leaving.resign()).Icon("flag")),
		ui.If(t.slow(), p.Button("share.open", t.sharing.share()).Icon("export")),
		ui.If(!t.slow() || t.inviting(), p.Button("room.leave", t.leaving.confirmLeave).Icon("leave")),
	}
}

func (t *table) options() mode.Options {
	options := mode.Options{Aid: t.aid()}
	if !t.hosting() {
		options.Hint = ui.Either(t.playing(), ui.Either(t.arranged(), t.family()+".options", "options.host-only"), "")
		return options
	}
	options.SetAid = func(on bool) { t.seat.Promise(protocol.Command{Verb: protocol.SetAid, Aid: on}) }
	switch {
	case t.snapshot().SizeLocked || t.game().Len() > 0:
		options.Hint = "options.size-locked"
	case !t.requestOpen():
		options.SetSize = func(size engine.Size) { t.seat.Promise(protocol.Command{Verb: protocol.SetSize, Size: size}) }
	}
	return options
}

func (t *table) tally() *ui.Node {
	p, room := t.page, t.snapshot()
	wins := func(seat protocol.Seat) string {
		count := func(key string, n int) string { return ui.Either(n > 0, p.Text(key, strconv.Itoa(n)), "") }
		how := ui.Join(", ", count("tally.time", room.WinsOnTime[seat]), count("tally.resignation", room.WinsByResignation[seat]))
		return strconv.Itoa(room.Wins[seat]) + ui.Either(how == "", "", " ("+how+")")
	}
	return ui.If(room.Wins[0]+room.Wins[1]+room.Draws > 0,
		p.Paragraph("hint tally", "room.tally", wins(room.You), wins(room.You.Other()), strconv.Itoa(room.Draws)))
}

// warning shows a lost connection: this player's own, or else the opponent's.
func (t *table) warning() *ui.Node {
	p := t.page
	switch {
	case t.seat.Lost():
		return ui.Box("div", "card warning",
			ui.Box("div", "", p.Paragraph("", "link.lost"), ui.Line("p", "hint", t.unsentText())),
			p.Button("retry", t.seat.Check))
	case !t.usable() || t.snapshot().Opponent != protocol.Absent || t.slow() || t.seatRequested() || t.awaitsFirstMove():
		return nil
	}
	wait := p.Paragraph("hint", "pairing.clock-runs")
	if !t.arranged() {
		wait = p.Paragraph("hint", "room.seat-held", t.left(t.snapshot().Hold).Clock())
	}
	return ui.Box("div", "card warning", ui.Box("div", "", p.Paragraph("", "room.opponent-away"), wait))
}

// unsentText says what waits for the connection, and what closing the tab would cost.
func (t *table) unsentText() string {
	p, unsent := t.page, t.seat.Unsent()
	if len(unsent) == 0 {
		return ""
	}
	return ui.Join(" ", p.Text("promise.waits", promiseName(p, &unsent[0].Promise)), keepTabOpen(p, keep.SeatOf(unsent[0].ID)))
}

func (t *table) endCard() *ui.Node {
	if t.playing() || !t.onScreen() || t.end == gameOver {
		return nil
	}
	replaced := t.end == string(protocol.Replaced)
	return ui.Box("div", "card ended",
		ui.Line("p", "", t.endText()),
		ui.If(replaced, t.page.Button("room.reclaim", t.reclaim).Lead(true)),
		ui.If(!replaced || t.ofEvent(), t.onwardButton(!replaced)))
}
