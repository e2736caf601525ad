package record

import "reversi/engine/record/internal/draft"

// output turns drafts into records, numbers them and hands them to the caller.
type output struct {
	yield   func(Record, error) bool
	input   *watchedReader
	games   int
	stopped bool
	// last waits for the next game, so that it can tell of text left out at the end of the input.
	last    Record
	waiting bool
	// skipped is the text since the last game that belongs to none.
	skipped draft.Unread
}

func (o *output) skip(text string) { o.skipped.AddText(text) }

func (o *output) send(d *draft.Draft) {
	skipped := o.skipped.Text
	o.skipped.Text = ""
	// After a failed read, the game in hand may be only the beginning of one.
	if o.flush(); o.stopped || o.input.err != nil {
		return
	}
	o.games++
	if f := d.Finish(); f != nil {
		o.stopped = !o.yield(Record{}, &Refusal{Kind: Kind(f.Cause), Game: o.games, Line: f.Line, Move: f.Move, Text: f.Text})
		return
	}
	d.Unread.AddText(skipped)
	o.last, o.waiting = recordOf(d), true
	o.last.Number = o.games
}

// flush hands over the game that waits.
func (o *output) flush() {
	if o.waiting && !o.stopped {
		all := draft.Unread{Text: o.last.UnreadText}
		all.AddText(o.skipped.Text)
		o.last.UnreadText, o.waiting = all.Text, false
		o.stopped = !o.yield(o.last, nil)
	}
}

func (o *output) refuseInput(kind Kind) {
	o.stopped = true
	o.yield(Record{}, &Refusal{Kind: kind})
}

// recordOf completes a draft that has no fault.
func recordOf(d *draft.Draft) Record {
	about := &d.Details
	r := Record{
		Game: d.Game, Line: d.Line,
		Black: about.Black, White: about.White, Event: about.Event, Round: about.Round, Date: about.Date,
		Ratings: about.Ratings, Official: about.Official,
	}
	if t, annotated := d.Notes.BuildTree(d.Game); annotated {
		r = r.WithTree(t) // its played line may not be the main one
	}
	end := r.Game.State()
	r.Disagrees, r.CutOff = d.SettleResult(end)
	r.Stated, r.UnreadFields, r.UnreadText = d.Result.Stated, d.Unread.Fields, d.Unread.Text
	r.Forfeit, r.Pruned, r.Imposed = d.Result.Forfeit, d.Notes.Pruned, min(max(about.Imposed, 0), end.Moves())
	return r
}
