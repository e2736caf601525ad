package record

import (
	"slices"
	"strings"
	"unicode"
)

// This file tells the squares of a line that are moves from those that a title or
// a remark only mentions.

// judging are the verbs of a sentence about a square, which a list of moves lacks.
var judging = strings.Fields("was is were would could should wins loses instead better était est serait aurait fallait meilleur mieux")

func isSentence(words []word) bool {
	return slices.ContainsFunc(words, func(w word) bool { return isProse(w) && slices.Contains(judging, strings.ToLower(w.text)) })
}

// standsApart reports whether the last of some moves is set off from the others in
// text, as the b3 of "f5d6c3 b3" or of "f5 d6 c3 // b3" is.
func standsApart(moves []word, text string) bool {
	last := len(moves) - 1
	from, to := strings.Index(text, moves[0].text), strings.LastIndex(text, moves[last].text)
	if last == 0 || moves[last].squares != 1 || !hasSquares(moves[last-1]) || from < 0 || to < from {
		return false
	}
	others := strings.TrimRightFunc(text[from:to], func(r rune) bool { return !unicode.IsDigit(r) })
	return !strings.Contains(others, strings.TrimLeft(text[from+len(others):to], "!?"))
}

// movesAmong returns the words of a line that are to be played, or nil if the line
// is a title or a remark.
func (t *typedGames) movesAmong(words []word, text string, line int) []word {
	if onlyMoves(words) {
		return words
	}
	first := slices.IndexFunc(words, hasSquares)
	if first < 0 {
		if t.interrupts(words) {
			return words
		}
		return nil
	}
	upToLast, _ := cutAfterMoves(words)
	end := len(upToLast)
	run := first + slices.IndexFunc(append(words[first:end:end], word{}), isProse)
	switch count, inRun := countSquares(words), countSquares(words[first:run]); {
	case count < 3:
		if !t.fewSquaresAreMoves(words, first, end, text, line) {
			return nil
		}
		if isSentence(words[first:end]) {
			end = run
		}
	case inRun > 2 && count-inRun <= 2 && isSentence(words[run:]):
		end = run // the moves, then a remark
	case inRun < 3 && countProse(words) > count:
		// Squares strewn over a sentence are a game only if they can be played.
		told := squaresOf(words)
		if tryWords(draft{}, told).opened() > 2 || t.playing() && !isSentence(words) && tryWords(t.game, told).moves() > t.game.moves()+2 {
			return told
		}
		return nil
	}
	switch {
	case end == len(words) || endingNamed(text) != "":
	case isHalved(words[end:]) || isSlip(words[end], words[end-1].squares == 1):
		end++
	case countSquares(words[first:end]) > 3 && isProse(words[end]) && standsApart(words[first:end], text):
		words[end-1].kind = doubtful
	}
	if first > 0 && isSlip(words[first-1], words[first].squares == 1) && !slices.ContainsFunc(words[:first-1], isProse) {
		first--
	}
	return words[first:end]
}

// fewSquaresAreMoves tells "c3 good move", "Ann plays c3" and "Game 2: f5d6" from
// "Group A1", "My f5 games" and "b3 was next". A line that could be either refuses
// the game in hand.
func (t *typedGames) fewSquaresAreMoves(words []word, first, end int, text string, line int) bool {
	moves := squaresOf(words)
	caption, _, _ := strings.Cut(text, words[first].text)
	laid := layoutOf(words)
	captioned, numbered := laid.captioned, laid.numbered
	// In "Coach: try b3" the square is not all that the caption announces.
	_, announced, keyed := strings.Cut(caption, ":")
	remark := !numbered && (isSentence(words) || keyed && countProse(appendWords(nil, announced)) > 0)

	if t.playing() {
		continued := tryWords(t.game, moves)
		legal, fewALine := continued.fault == nil, t.game.moves() <= 2*t.lines
		switch {
		case legal && t.game.fault == nil && t.nextLineContinues(continued) && !t.nextLineContinues(&t.game):
			return true
		case remark:
			return t.sentences && first == t.last.before && t.gap <= t.spacing
		case legal && fewALine && !numbered && laid.remarked && !t.last.remarked && endingNamed(text) == "" && t.gap <= t.spacing:
			t.game.refuseMove(Ambiguous, move{text: moves[0].text, line: line})
			return false
		case fewALine && (captioned == t.last.captioned || numbered) && (legal || t.gap <= t.spacing):
			return true
		case !captioned && (numbered || len(moves) > 1 || moves[0].squares > 1 || endingNamed(text) != "") && (legal || t.gap == 0):
			return true
		case legal && t.gap <= t.spacing && tryWords(draft{}, moves).opened() < 2:
			t.game.refuseMove(Ambiguous, move{text: moves[0].text, line: line})
			return false
		}
	}
	opening := tryWords(draft{}, moves)
	switch {
	case opening.opens() && t.nextLineContinues(opening):
		return true
	case remark || captioned && !strings.ContainsAny(caption, ":,;\t"):
		return opening.opens() && t.linesAlikeFollow(first)
	case opening.opened() == 1 && !numbered && (end < len(words) && (t.lines > 0 || t.nextLineContinues(&draft{})) || keyed && fieldNamed(caption) != movesField):
		return false
	}
	// A lone C2 or B3 is more often a class or a table than a game on the small board.
	return opening.opened() > 1 || opening.opened() == 1 && opening.Game.State().Size() == largeStart.Size() ||
		!captioned && laid.numberedOne()
}

// nextLineContinues reports whether the squares of the next line can be played in a game.
func (t *typedGames) nextLineContinues(game *draft) bool {
	_, next := t.in.nextLine()
	next, _ = withoutAsides(next)
	words := appendWords(nil, next)
	return countSquares(words) > 0 && !isSentence(words) && tryWords(*game, squaresOf(words)).fault == nil
}

// linesAlikeFollow reports whether each of the next two lines has one square, after
// so many words. Such a log is a game even where its second move is illegal.
func (t *typedGames) linesAlikeFollow(before int) bool {
	alike := 0
	for _, next := range t.in.upcoming(diagramBytes) {
		words := appendWords(nil, next)
		if alike == 2 || countSquares(words) != 1 || slices.IndexFunc(words, hasSquares) != before {
			break
		}
		alike++
	}
	return alike == 2
}
