package room

import (
	"reversi/engine"
	"reversi/relay/internal/letter"
	"reversi/relay/protocol"
)

// Letters returns the notifications and reports that the step from before to r owes. Either room may be the zero Room.
func (r *Room) Letters(before *Room) []letter.Letter {
	return append(r.notifications(before), r.reports(before)...)
}

// reports tells whoever arranged the room that an order is obeyed, that the game has begun, or how it ended.
// A room that its event cancels tells only its moves.
func (r *Room) reports(before *Room) (letters []letter.Letter) {
	if r.revision == 0 && before.OfEvent() && before.awaitsResult() {
		// One late call of Advance has both ended the game and forgotten the room.
		return before.timedOut().reports(before)
	}
	if !r.arranged() {
		return nil
	}
	p := r.pairing
	if r.OfEvent() && r.closed == protocol.Cancelled {
		if before.closed == protocol.Cancelled || r.match.Len() == 0 {
			return nil
		}
		return []letter.Letter{{To: p.event, Report: &letter.Report{Room: r.code, Round: p.round, Board: p.board, Moves: r.match.Moves}}}
	}
	if !before.arranged() || p.edition != before.pairing.edition {
		receipt := &letter.Report{Room: r.code, Round: p.round, Board: p.board, Obeyed: p.edition, Strangers: p.strangers}
		letters = append(letters, letter.Letter{To: p.event, Report: receipt})
	}
	if p.strangers {
		return append(letters, r.absence(before)...)
	}
	var isNews bool
	if r.match.Outcome().Over() {
		isNews = !before.arranged() || before.awaitsResult() || r.pairing.reminders > before.pairing.reminders
	} else {
		isNews = r.match.Len() > 0 && before.match.Len() == 0
	}
	if isNews {
		letters = append(letters, letter.Letter{To: p.event, Report: r.report()})
	}
	return letters
}

func (r *Room) awaitsResult() bool { return r.arranged() && !r.Closed() && !r.match.Outcome().Over() }

// timedOut returns the room once the player to move has lost on time.
func (r Room) timedOut() *Room {
	r.match = r.match.LoseOnTime(r.Deadline())
	return &r
}

func (r *Room) report() *letter.Report {
	m := &r.match
	report := &letter.Report{Room: r.code, Round: r.pairing.round, Board: r.pairing.board, Conclusion: r.conclusion()}
	var discs [2]int
	switch report.Conclusion {
	case "", protocol.NeitherCame:
		return report
	case protocol.PlayedOut:
		discs = m.State.OfficialScores()
	default:
		discs[m.Forfeit.Winner] = m.State.Size().Cells()
	}
	report.Black, report.White, report.Moves = discs[engine.Black], discs[engine.White], m.Moves
	return report
}

func (r *Room) conclusion() protocol.Conclusion {
	switch outcome, unplayed := r.match.Outcome(), r.unplayed(); {
	case !outcome.Over():
		return ""
	case unplayed != "":
		return unplayed
	case outcome.Ending == engine.OutOfTime:
		return protocol.LostOnTime
	case outcome.Ending == engine.Resignation:
		return protocol.Resigned
	}
	return protocol.PlayedOut
}
