package event

import (
	"reversi/engine"
	"reversi/relay/protocol"
)

// possible reports whether a game can end so, by the tournament count.
func possible(result protocol.Result, size engine.Size) bool {
	fewer, more := min(result.Black, result.White), max(result.Black, result.White)
	switch result.Conclusion {
	case protocol.PlayedOut:
		return fewer >= 0 && fewer+more == size.Cells()
	case protocol.LostOnTime, protocol.Resigned, protocol.NotPlayed:
		return fewer == 0 && more == size.Cells()
	case protocol.NeitherCame:
		return fewer == 0 && more == 0
	}
	return false
}

// score takes the zero result for clearing one. That is only for a game over the board,
// since a room that has ended cannot go on.
func (e *Event) score(r *request) (err error) {
	b, found := e.board(r.Round, r.Board)
	clears := r.Result == protocol.Result{} && e.settings.OverTheBoard
	switch {
	case !found, r.Black != 0 && (r.Black != b.Black || r.White != b.White):
		return protocol.NoBoard
	case !clears && !possible(r.Result, e.settings.Size):
		return protocol.BadScore
	case !r.byOrganiser:
		b, err = e.propose(b, r)
	case b.result() == r.Result && b.ProposedBy == 0:
		return errNoChange
	case b.finished() && r.overtaken(b.Typed):
		return protocol.Stale
	default:
		b = b.scored(r.Result)
	}
	if err != nil {
		return err
	}
	b.Begun, b.Typed = b.finished(), r.stamp(e)
	e.putBoard(r.Round, r.Board-1, b)
	return nil
}

// propose returns the board after a player has sent its score, or cleared their own proposal.
func (e *Event) propose(b board, r *request) (board, error) {
	player, same, clears := r.holder, b.result() == r.Result, r.Result.Conclusion == ""
	switch {
	case player == 0:
		return b, protocol.WrongKey
	case !b.has(player) || !e.settings.OverTheBoard:
		return b, protocol.OrganiserOnly
	case b.finished() && !same:
		return b, protocol.AlreadyScored
	case clears && b.ProposedBy != player, b.finished(), same && b.ProposedBy == player:
		return b, errNoChange
	case !same && (r.overtaken(b.Typed) || r.predates(e.rounds[r.Round-1].Serial)):
		return b, protocol.Stale
	}
	if b = b.scored(r.Result); !same && !clears {
		b.ProposedBy = player
	}
	return b, nil
}
