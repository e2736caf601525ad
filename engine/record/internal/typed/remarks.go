package typed

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// This file tells the squares of a line that are moves from those that a title or
// a remark only mentions.

// judging are the verbs of a sentence about a square, which a list of moves lacks.
var judging = strings.Fields("was is were would could should wins loses instead better était est serait aurait fallait meilleur mieux")

func isSentence(words []scan.Word) bool {
	return slices.ContainsFunc(words, func(w scan.Word) bool { return scan.IsProse(w) && slices.Contains(judging, strings.ToLower(w.Text)) })
}

// standsApart reports whether the last of some moves is set off from the others in
// text, as the b3 of "f5d6c3 b3" or of "f5 d6 c3 // b3" is.
func standsApart(moves []scan.Word, text string) bool {
	last := len(moves) - 1
	from, to := strings.Index(text, moves[0].Text), strings.LastIndex(text, moves[last].Text)
	if last == 0 || moves[last].Squares != 1 || !scan.HasSquares(moves[last-1]) || from < 0 || to < from {
		return false
	}
	others := strings.TrimRightFunc(text[from:to], func(r rune) bool { return !unicode.IsDigit(r) })
	return !strings.Contains(others, strings.TrimLeft(text[from+len(others):to], "!?"))
}

// movesAmong returns the words of a line that are to be played, or nil if the line
// is a title or a remark.
func (t *Reader) movesAmong(words []scan.Word, text string, line int) []scan.Word {
	if scan.OnlyMoves(words) {
		return words
	}
	first := slices.IndexFunc(words, scan.HasSquares)
	if first < 0 {
		if t.interrupts(words) {
			return words
		}
		return nil
	}
	upToLast, _ := scan.CutAfterMoves(words)
	end := len(upToLast)
	run := first + slices.IndexFunc(append(words[first:end:end], scan.Word{}), scan.IsProse)
	switch count, inRun := scan.CountSquares(words), scan.CountSquares(words[first:run]); {
	case count < 3:
		if !t.fewSquaresAreMoves(words, first, end, text, line) {
			return nil
		}
		if isSentence(words[first:end]) {
			end = run
		}
	case inRun > 2 && count-inRun <= 2 && isSentence(words[run:]):
		end = run // the moves, then a remark
	case inRun < 3 && scan.CountProse(words) > count:
		// Squares strewn over a sentence are a game only if they can be played.
		told := scan.SquaresOf(words)
		if new(draft.Replay).Try(told).Opened() > 2 || t.playing() && !isSentence(words) && t.game.Try(told).Moves() > t.game.Moves()+2 {
			return told
		}
		return nil
	}
	switch {
	case end == len(words) || draft.EndingNamed(text) != "":
	case scan.IsHalved(words[end:]) || scan.IsSlip(words[end], words[end-1].Squares == 1):
		end++
	case scan.CountSquares(words[first:end]) > 3 && scan.IsProse(words[end]) && standsApart(words[first:end], text):
		words[end-1].Kind = scan.Doubtful
	}
	if first > 0 && scan.IsSlip(words[first-1], words[first].Squares == 1) && !slices.ContainsFunc(words[:first-1], scan.IsProse) {
		first--
	}
	return words[first:end]
}

// fewSquaresAreMoves tells "c3 good move", "Ann plays c3" and "Game 2: f5d6" from
// "Group A1", "My f5 games" and "b3 was next". A line that could be either refuses
// the game in hand.
func (t *Reader) fewSquaresAreMoves(words []scan.Word, first, end int, text string, line int) bool {
	moves := scan.SquaresOf(words)
	caption, _, _ := strings.Cut(text, words[first].Text)
	laid := layoutOf(words)
	captioned, numbered := laid.captioned, laid.numbered
	// In "Coach: try b3" the square is not all that the caption announces.
	_, announced, keyed := strings.Cut(caption, ":")
	remark := !numbered && (isSentence(words) || keyed && scan.CountProse(scan.AppendWords(nil, announced)) > 0)

	if t.playing() {
		continued := t.game.Try(moves)
		legal, fewALine := continued.Fault == nil, t.game.Moves() <= 2*t.lines
		switch {
		case legal && t.game.Fault == nil && t.nextLineContinues(continued) && !t.nextLineContinues(&t.game.Replay):
			return true
		case remark:
			return t.sentences && first == t.last.before && t.gap <= t.spacing
		case legal && fewALine && !numbered && laid.remarked && !t.last.remarked && draft.EndingNamed(text) == "" && t.gap <= t.spacing:
			t.game.RefuseMove(draft.Ambiguous, draft.Move{Text: moves[0].Text, Line: line})
			return false
		case fewALine && (captioned == t.last.captioned || numbered) && (legal || t.gap <= t.spacing):
			return true
		case !captioned && (numbered || len(moves) > 1 || moves[0].Squares > 1 || draft.EndingNamed(text) != "") && (legal || t.gap == 0):
			return true
		case legal && t.gap <= t.spacing && new(draft.Replay).Try(moves).Opened() < 2:
			t.game.RefuseMove(draft.Ambiguous, draft.Move{Text: moves[0].Text, Line: line})
			return false
		}
	}
	opening := new(draft.Replay).Try(moves)
	switch {
	case opening.Opens() && t.nextLineContinues(opening):
		return true
	case remark || captioned && !strings.ContainsAny(caption, ":,;\t"):
		return opening.Opens() && t.linesAlikeFollow(first)
	case opening.Opened() == 1 && !numbered && (end < len(words) && (t.lines > 0 || t.nextLineContinues(new(draft.Replay))) || keyed && draft.FieldNamed(caption) != draft.MovesField):
		return false
	}
	// A lone C2 or B3 is more often a class or a table than a game on the small board.
	return opening.Opened() > 1 || opening.Opened() == 1 && opening.Game.State().Size() == draft.LargeStart.Size() ||
		!captioned && laid.numberedOne()
}

// nextLineContinues reports whether the squares of the next line can be played in a game.
func (t *Reader) nextLineContinues(game *draft.Replay) bool {
	_, next := t.In.NextLine()
	next, _, _ = withoutAsides(next)
	words := scan.AppendWords(nil, next)
	return scan.CountSquares(words) > 0 && !isSentence(words) && game.Try(scan.SquaresOf(words)).Fault == nil
}

// linesAlikeFollow reports whether each of the next two lines has one square, after
// so many words. Such a log is a game even where its second move is illegal.
func (t *Reader) linesAlikeFollow(before int) bool {
	alike := 0
	for _, next := range t.In.Upcoming(diagramBytes) {
		words := scan.AppendWords(nil, next)
		if alike == 2 || scan.CountSquares(words) != 1 || slices.IndexFunc(words, scan.HasSquares) != before {
			break
		}
		alike++
	}
	return alike == 2
}

// interrupts reports whether a line without a square, right under an unfinished game,
// is a mistyped move or takes one back. Neither may be skipped as a title.
func (t *Reader) interrupts(words []scan.Word) bool {
	if !t.playing() || t.gap > t.spacing {
		return false
	}
	fewALine, last := t.game.Moves() <= 2*t.lines, len(words)-1
	switch {
	case fewALine && slices.ContainsFunc(words, scan.IsTakeback):
		return true
	case scan.CountProse(words) != 1:
		return false
	case scan.IsProse(words[last]):
		return scan.IsSlip(words[last], false) || fewALine && len(words[last].Text) <= 3
	}
	return scan.IsHalved(words[last-1:]) && utf8.RuneCountInString(words[last-1].Text) == 1
}

// besideMoves returns the words of a line that are not among its moves and may matter, such
// as the names in a table with no header. Move numbers and colours do not.
func besideMoves(all, moves []scan.Word) string {
	if len(all) == 1 {
		return ""
	}
	numbers, runTogether := 0, false
	for _, w := range all {
		numbers, runTogether = numbers+scan.BoolToInt(w.Kind == scan.Number), runTogether || w.Squares > 2
	}
	const mostWords = 100 // far more than a record keeps
	var beside []string
	someUnplayed := scan.CountSquares(moves) < scan.CountSquares(all)
	for i, w := range all[:min(len(all), mostWords)] {
		isValue := w.Kind == scan.Number && runTogether && (numbers > 1 || len(w.Text) > 3) // a date or a score
		isUnplayed := scan.HasSquares(w) && someUnplayed || scan.IsProse(w) && !scan.IsColourMark(all, i)
		if isValue || isUnplayed && !slices.ContainsFunc(moves, func(m scan.Word) bool { return m.Text == w.Text }) {
			beside = append(beside, w.Text)
		}
	}
	return strings.Join(beside, " ")
}
