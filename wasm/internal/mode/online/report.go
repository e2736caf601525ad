package online

import (
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// reporter words what has changed in the room, apart from moves that are seen as they come.
type reporter struct {
	room     *room
	requests *requests
	// missed is set when a slow room may have changed while the player was not looking.
	missed bool
}

// report follows a snapshot.
func (n *reporter) report(before *protocol.Snapshot, onScreen bool) {
	r := n.room
	p, now := r.page, r.snapshot()
	if n.missed = n.missed || r.slow() && (!onScreen || before.Revision == 0); r.slow() && !onScreen {
		return
	}
	if r.ofEvent() && before.Revision == 0 {
		p.Announce(p.Text("pairing.opened", roomview.RoundAndBoard(p, now), now.Names[now.You.Other()]))
	}
	if r.ofStrangers() && before.Revision == 0 && r.awaitsFirstMove() {
		p.Announce(p.Text("strangers.opened"))
	}
	n.reportPresence(before.Opponent)
	n.reportSeatRequest(&before.SeatRequest)
	if relayLostMoves(before, now) {
		p.Tell("rewound", p.Text("room.rewound"))
	}
	switch changed := before.Request.ID != now.Request.ID || before.Request.Outcome != now.Request.Outcome; {
	case changed && r.requestOpen():
		p.Tell("request", "")
		n.call(n.requests.text())
	case changed && before.Revision > 0:
		p.Tell("request", n.outcomeText())
	}
	if !r.inviting() && (before.Game != now.Game || before.Opponent == protocol.Vacant) {
		p.Announce(p.Voice(session.Players(now)).OwnColour())
	}
	if before.Revision == 0 || r.hosting() {
		return
	}
	if now.Aid != before.Aid {
		p.Tell("aid", p.Text(ui.Either(now.Aid, "room.aid-on", "room.aid-off")))
	}
	if before.Size != now.Size && before.Game == now.Game {
		p.Tell("size", p.Text("room.resized", strconv.Itoa(int(now.Size))))
	}
}

// relayLostMoves reports whether the game has gone back with no undo agreed, as after a failover or a restore.
func relayLostMoves(before, now *protocol.Snapshot) bool {
	was, is := &before.Request, &now.Request
	mayBeUndone := is.ID > was.ID || is.ID == was.ID && was.Outcome == protocol.Open && is.Outcome == protocol.Accepted
	return now.Game < before.Game || now.Game == before.Game && !mayBeUndone && !strings.HasPrefix(now.Moves, before.Moves)
}

func (n *reporter) outcomeText() string {
	return n.room.page.Reason("request", string(n.room.snapshot().Request.Outcome)+ui.Either(n.requests.isOwn(), ".mine", ".theirs"))
}

func (n *reporter) reportPresence(before protocol.Presence) {
	switch p, now, slow := n.room.page, n.room.snapshot().Opponent, n.room.slow(); {
	case now == before, slow && before != protocol.Vacant: // there, players come and go
	case n.room.awaitsFirstMove(): // its countdown tells who is there
	case now == protocol.Absent && !slow:
		p.Tell("presence", "")
		p.Announce(p.Text("room.opponent-away"))
	case before == protocol.Vacant:
		p.Tell("presence", p.Text("room.opponent-joined"))
		p.Play(ui.CallSound)
		p.Do(ui.ShowBoard{})
	case before == protocol.Absent:
		p.Tell("presence", p.Text("room.opponent-back"))
	}
}

func (n *reporter) reportSeatRequest(before *protocol.SeatRequest) {
	switch p, now := n.room.page, &n.room.snapshot().SeatRequest; {
	case now.ID == before.ID && now.Outcome == before.Outcome:
	case now.Outcome == protocol.Open:
		n.call(n.requests.seatRequestText())
	case before.Outcome == protocol.Open && now.Outcome != protocol.Returned:
		p.Tell("seat", p.Reason("seat.outcome", string(now.Outcome)))
	}
}

// call draws attention to a card, without taking the focus.
func (n *reporter) call(text string) {
	p := n.room.page
	p.Announce(text)
	p.Play(ui.CallSound)
	p.Do(ui.ShowBoard{})
}

// reportAbsence tells a player who returns to a slow room the answer to their request, and
// the opponent's last move. The status line has the result.
func (n *reporter) reportAbsence() {
	if !n.missed {
		return
	}
	n.missed = false
	r := n.room
	p, now, position := r.page, r.snapshot(), r.confirmed().State()
	seen := p.Keep.RoomOf(r.seat.ID).Seen
	if outcome := answerSince(&seen, now); outcome != "" {
		p.Say(p.Reason("since", string(outcome)))
	}
	if now.Moves != "" && board.Mover(position) != r.colour() {
		p.Say(p.Voice(session.Players(now)).Played(position))
	}
}

// answerSince returns how the player's own request has ended since an earlier snapshot, if it has.
// A device that has never seen the room cannot tell, so it gives the latest answer.
func answerSince(seen, now *protocol.Snapshot) protocol.Outcome {
	was, is := &seen.Request, &now.Request
	waited := was.Outcome == protocol.Open && was.By == now.You
	switch {
	case is.ID > 0 && is.By == now.You && (is.ID > was.ID || waited):
		if is.Outcome == protocol.Open || is.Outcome == protocol.Withdrawn {
			return ""
		}
		return is.Outcome
	case !waited:
		return ""
	// The opponent has made a request since, and a room shows only the latest.
	case now.Game > seen.Game || !strings.HasPrefix(now.Moves, seen.Moves):
		return protocol.Accepted
	default:
		return protocol.Declined
	}
}
