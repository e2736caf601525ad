package record

import (
	"slices"
	"strings"
)

// This file tells the squares of a line that are moves from those that a title or
// a remark only mentions.

func hasSquares(w word) bool { return w.squares > 0 }

// cutAfterMoves parts the words up to the last square from those after it.
func cutAfterMoves(words []word) (moves, after []word) {
	end := len(words)
	for end > 0 && !hasSquares(words[end-1]) {
		end--
	}
	return words[:end], words[end:]
}

// judging are the verbs of a sentence about a square, which a list of moves lacks.
var judging = strings.Fields("was is were would could should wins loses instead better était est serait aurait fallait meilleur mieux")

func isSentence(words []word) bool {
	return slices.ContainsFunc(words, func(w word) bool { return isProse(w) && slices.Contains(judging, strings.ToLower(w.text)) })
}

func countProse(words []word) (count int) {
	for _, w := range words {
		count += boolToInt(isProse(w))
	}
	return count
}

func squaresOf(words []word) []word {
	return slices.DeleteFunc(slices.Clone(words), func(w word) bool { return !hasSquares(w) })
}

// isSlip reports whether a word may be a mistyped square: it holds one and little
// else, as "d77" does, or it is no longer than one and the moves stand apart.
func isSlip(w word, apart bool) bool {
	if !isProse(w) || len(w.text) > 4 || !isASCII(w.text) {
		return false
	}
	for at := range len(w.text) - 1 {
		if column := w.text[at] | 0x20; column >= 'a' && column <= 'h' && isDigit(w.text[at+1]) {
			return true
		}
	}
	return len(w.text) <= 2 && (apart || isDigit(w.text[0]))
}

// movesAmong returns the words of a line that are to be played, or nil if the line
// is a title or a remark.
func (t *typedGames) movesAmong(words []word, text string, line int) []word {
	if onlyMoves(words) {
		return words
	}
	first := slices.IndexFunc(words, hasSquares)
	if first < 0 {
		// A word alone under an unfinished game may be its next move, mistyped.
		last, fewALine := len(words)-1, t.game.moves() <= 2*t.lines
		if t.playing() && t.gap <= t.spacing && countProse(words) == 1 && isProse(words[last]) &&
			(isSlip(words[last], false) || fewALine && len(words[last].text) <= 3) {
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
	halves := end+2 == len(words) && words[end+1].kind == number && len(words[end+1].text) == 1 // "c 2"
	if end < len(words) && isSlip(words[end], halves || words[end-1].squares == 1) && endingNamed(text) == "" {
		end++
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
	captioned, numbered := slices.ContainsFunc(words[:first], isProse), leadingNumber(words) != ""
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
			return false
		case fewALine && (captioned == t.captioned || numbered) && (legal || t.gap <= t.spacing):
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
	case opening.opened() == 1 && !numbered && (end < len(words) && t.lines > 0 || keyed && fieldNamed(caption) != movesField):
		return false
	}
	// A lone C2 or B3 is more often a class or a table than a game on the small board.
	return opening.opened() > 1 || opening.opened() == 1 && opening.Game.State().Size() == largeStart.Size() ||
		!captioned && leadingNumber(words) == "1"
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
