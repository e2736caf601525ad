package online

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

// This file draws the table of a game that an event or the queue has made, which has no requests and no invitation.

// gameOver ends play in such a room, which holds only one game.
const gameOver = "game-over"

func (t *table) describeArrangedGame(s *mode.Screen) {
	p, room := t.page, t.snapshot()
	s.Words.Outlook = roomview.Unplayed(p.Voice(s.Players), room)
	facts, back := roomview.Facts(p, room, t.clock()), p.Button("pairing.back", t.backToEvent)
	review := ui.If(s.Reviewable && room.Moves != "" && room.Pairing.Unplayed == "", p.ReviewButton(s))
	switch {
	case t.end == gameOver:
		s.Result, s.Details = []*ui.Node{t.onwardButton(true), review}, []*ui.Node{facts}
		s.Bar = []*ui.Node{t.exitButton()}
	case !t.playing():
		s.Details, s.Bar = []*ui.Node{facts}, []*ui.Node{review, t.exitButton()}
	default:
		if !t.known() {
			s.Words.Outlook = p.Text("room.returning")
		}
		s.Panel, s.Details = []*ui.Node{t.firstMoveCountdown(), facts}, []*ui.Node{p.NotifyControl(t.seat.ID)}
		s.Bar = []*ui.Node{
			p.Button("resign.open", t.leaving.resign()).Icon("flag"),
			p.Button("share.open", t.sharing.share()).Icon("export"),
			ui.If(t.slow(), back.Icon("list")),
		}
	}
}

// firstMoveCountdown is for a timed game, whose clocks stand still until both have moved.
func (t *table) firstMoveCountdown() *ui.Node {
	room := t.snapshot()
	if room.Pairing.FirstMove == 0 || t.slow() || t.cutOff() || t.seat.Sending(protocol.Move) {
		return nil
	}
	own := board.Turn(t.confirmed().State()) == t.colour()
	key := ui.Either(own, t.family()+".first-move.mine", ui.Either(room.Opponent == protocol.Present, "pairing.first-move.theirs", "pairing.first-move.absent"))
	return t.page.Paragraph("first-move", key, t.left(room.Pairing.FirstMove).Clock()).Flag("data-own", own)
}

// backToEvent leaves a finished game, or sets a slow one aside.
func (t *table) backToEvent() {
	event := t.snapshot().Pairing.Event
	t.mode.waitingLink = ""
	t.mode.exit()
	t.page.Send(mode.EventWanted{Code: event})
}
