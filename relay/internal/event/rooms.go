package event

import (
	"fmt"
	"iter"

	"reversi/relay/internal/letter"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// running yields the games that rooms are playing, by their index. All are in the latest round.
func (e *Event) running() iter.Seq2[int, board] {
	boards := e.latest().Boards
	return func(yield func(int, board) bool) {
		for i := range boards {
			if boards[i].running() && !yield(i, boards[i]) {
				return
			}
		}
	}
}

// Running returns the number of games that rooms are playing.
func (e *Event) Running() (games int) {
	for range e.running() {
		games++
	}
	return games
}

// roomCode returns the code of the room for a board of the latest round.
func (e *Event) roomCode(index int) string { return e.roomCodeIn(e.latest(), index) }

func (e *Event) roomCodeIn(r round, index int) string {
	return secret.Code("table", fmt.Sprintf("%s/%d/%d/%d", e.code, e.created, r.Serial, index))
}

// reissue makes the next letters hold the order of a running game, which has new keys for some colours.
func (e *Event) reissue(index int, rekeyed colours) {
	b := e.latest().Boards[index]
	b.Edition, b.Unseated = e.revision, b.Unseated|rekeyed
	e.putBoard(len(e.rounds), index, b)
}

// remind makes the next letters ask each room for its result. One that has not answered its order gets a new one.
func (e *Event) remind() {
	e.reminded = e.revision
	for i, b := range e.running() {
		if b.Unseated != 0 {
			e.reissue(i, 0)
		}
	}
}

// sameGame returns what e knows of a game in another revision's latest round, or the zero board.
func (e *Event) sameGame(other *Event, index int) board {
	number := len(other.rounds)
	b, found := e.board(number, index+1)
	if !found || e.created != other.created || e.rounds[number-1].Serial != other.latest().Serial {
		return board{}
	}
	return b
}

// Letters returns the orders and notifications that the step from an earlier revision to e owes.
// Either may be the event that does not exist.
func (e *Event) Letters(before *Event) (letters []letter.Letter) {
	for i := range before.running() {
		if now := e.sameGame(before, i); !now.running() && !now.Reported {
			l := before.order(i, max(e.revision, before.revision+1))
			l.Order.Cancelled = true
			letters = append(letters, l)
		}
	}
	reminds := e.reminded > before.reminded
	for i, b := range e.running() {
		if reminds || before.sameGame(e, i).Edition != b.Edition {
			l := e.order(i, b.Edition)
			l.Order.Reminder = reminds
			letters = append(letters, l)
		}
	}
	return append(letters, e.notifications(before)...)
}

func (e *Event) order(index int, edition int64) letter.Letter {
	order := &letter.Order{
		Event: e.code, Round: len(e.rounds), Board: index + 1, Edition: int(edition),
		Size: e.settings.Size, Pace: e.settings.Pace.String(), Start: e.startOf(len(e.rounds)),
	}
	b := e.latest().Boards[index]
	for colour, id := range []int{b.Black, b.White} {
		p, _ := e.entrant(id) // a player who has been paired cannot be removed
		order.Keys[colour], order.Names[colour] = p.seat()
		order.Devices[colour] = p.Devices
	}
	return letter.Letter{To: e.roomCode(index), Order: order}
}

// Receive takes a room's report. A result is news only from the room that is playing that board
// now, so it counts once, and never replaces the organiser's. A board that was ended here takes only the moves.
func (e *Event) Receive(report *letter.Report, at Moment) *Event {
	b, found := e.board(report.Round, report.Board)
	if !found || report.Room != e.roomCodeIn(e.rounds[report.Round-1], report.Board-1) {
		return e
	}
	switch result := (protocol.Result{Conclusion: report.Conclusion, Black: report.Black, White: report.White}); {
	case !b.running():
		if len(b.Moves) > 0 || report.Moves == "" {
			return e
		}
		b.Begun, b.Moves = true, packMoves(report.Moves, e.settings.Size)
	case report.Obeyed != 0:
		if int64(report.Obeyed) != b.Edition || b.Unseated == 0 {
			return e
		}
		b.Unseated = 0
	case possible(result, e.settings.Size):
		b = b.scored(result)
		b.Begun, b.Reported, b.Moves = true, true, packMoves(report.Moves, e.settings.Size)
	case e.latest().begun():
		return e // one first move tells all that the event needs to know
	default:
		b.Begun = true
	}
	next := e.draft()
	next.putBoard(report.Round, report.Board-1, b)
	next.afterActivity(e, at.Now)
	return next
}
