package record

import (
	"math/bits"
	"slices"
	"strings"

	"reversi/engine"
)

func writeTranscript(game engine.Game) string {
	switch start := game.Prefix(0).State(); {
	case game.State() == start:
		return positionText(start) + ";\n"
	case isStandard(start):
		return game.Transcript() + "\n"
	default:
		return positionText(start) + " " + game.Transcript() + "\n"
	}
}

// typedGames reads the lines that belong to no bracketed format: transcripts,
// positions, rows of a table, and titles. A game may take one line or many, so
// the last one stays in hand until a line shows that it has ended.
type typedGames struct {
	in    *source
	out   *output
	table table
	words []word // reused from line to line

	game    draft
	lines   int  // of the game in hand; 0 if there is none
	bytes   int  // likewise
	gap     int  // empty lines and titles since its last line
	titled  bool // a title is among them
	spacing int  // the gap before its last line
	whole   bool // its line ended with the semicolon of OBF
}

func (t *typedGames) flush() {
	if t.lines > 0 {
		t.out.send(&t.game)
	}
	t.lines, t.bytes, t.whole = 0, 0, false
}

func (t *typedGames) hold(game draft, bytes int) {
	t.game, t.spacing, t.gap, t.titled = game, t.gap, 0, false
	t.lines++
	if t.bytes += bytes; t.bytes > MaxBytes {
		t.game.refuseWhole(TooLong, t.game.Line, "")
	}
}

func (t *typedGames) refuse(kind Kind, line int) {
	t.flush()
	refused := newDraft(line)
	refused.refuse(kind, line, "")
	t.out.send(&refused)
}

func (t *typedGames) readLine() {
	line := t.in.line
	text, fits := t.in.readLine()
	if !fits {
		t.refuse(TooLong, line)
		return
	}
	if row, isRow := t.table.readRow(text, line, t.in); isRow {
		t.flush()
		if row != nil {
			t.out.send(row)
		}
		return
	}
	if position, whole, isPosition := readOBF(text, line); isPosition {
		t.flush()
		t.hold(position, len(text))
		t.whole = whole
		return
	}

	var aside asides
	bare := aside.strip(text)
	if aside.deepest > MaxDepth {
		t.refuse(TooDeep, line)
		return
	}
	if aside.open() {
		bare = text // a lone bracket must not hide the moves after it
	}
	t.words = appendWords(t.words[:0], withoutRemark(bare))
	if moves := t.movesAmong(t.words, bare); moves != nil {
		t.addMoves(moves, line, len(text))
		return
	}
	t.gap, t.titled = t.gap+1, t.titled || len(t.words) > 0
	t.table.tryHeader(text)
}

// withoutRemark cuts a line at a sign that programs use for comments. Before a
// digit, # numbers a game instead.
func withoutRemark(text string) string {
	if strings.HasPrefix(text, "%") || strings.HasPrefix(text, "//") {
		return ""
	}
	if at := strings.IndexByte(text, '#'); at == 0 || at > 0 && text[at-1] == ' ' {
		if digitsLength(text[at+1:]) == 0 {
			return text[:at]
		}
	}
	return text
}

// playing reports whether the game in hand could take another move.
func (t *typedGames) playing() bool { return t.lines > 0 && !t.game.Game.State().Over() }

// movesAmong returns the words of a line that are to be played, without any
// caption before or after them, or nil if the line is a title.
func (t *typedGames) movesAmong(words []word, text string) []word {
	if onlyMoves(words) {
		return words
	}
	isSquares := func(w word) bool { return w.squares > 0 }
	first := slices.IndexFunc(words, isSquares)
	if first < 0 {
		// Among lines of one move each, a word of a move's length is a mistyped move.
		slip := slices.IndexFunc(words, isProse)
		if t.playing() && t.gap <= t.spacing && t.game.moves() <= 2*t.lines && slip >= 0 && slip == len(words)-1 && len(words[slip].text) <= 3 {
			return words
		}
		return nil
	}
	last := len(words) - 1
	for !isSquares(words[last]) {
		last--
	}
	captioned := slices.ContainsFunc(words[:first], isProse)
	if countSquares(words) < 3 && !t.fewSquaresAreMoves(words[first:last+1], captioned, text) {
		return nil
	}
	// Next to moves that stand apart, a word as short as they are is a slip too.
	isSlip := func(i, beside int) bool {
		return i >= 0 && i < len(words) && isProse(words[i]) && len(words[i].text) <= 2 && words[beside].squares == 1
	}
	if isSlip(last+1, last) {
		last++
	}
	if isSlip(first-1, first) && !slices.ContainsFunc(words[:first-1], isProse) {
		first--
	}
	return words[first : last+1]
}

// fewSquaresAreMoves tells "c3 good move" and "Game 2: f5d6" from "Group A1"
// and "My f5 games".
func (t *typedGames) fewSquaresAreMoves(moves []word, captioned bool, text string) bool {
	if t.playing() && (!captioned && t.gap == 0 || tryWords(t.game, moves, 0).fault == nil) {
		return true
	}
	caption, _, _ := strings.Cut(text, moves[0].text)
	if captioned && !strings.ContainsAny(caption, ":,;\t") {
		return false
	}
	opening := tryWords(draft{}, moves, 0)
	// A lone C2 or B3 is more often a class or a table than a game on the small board.
	return opening.moves() > 1 || opening.moves() == 1 && opening.Game.State().Size() == engine.Size8 ||
		!captioned && leadingNumber(t.words) == "1"
}

func tryWords(game draft, words []word, line int) draft {
	game.playWords(words, line)
	return game
}

func (t *typedGames) addMoves(moves []word, line, bytes int) {
	game := tryWords(newDraft(line), moves, line)
	if t.lines > 0 && !t.beginsAnother(moves, &game) {
		game = tryWords(t.game, moves, line)
	} else {
		t.flush()
	}
	if game.fault != nil && looksLikeChess(t.words) {
		game.nameChess()
	}
	t.hold(game, bytes)
}

// beginsAnother decides whether a line starts a game or continues the one in
// hand, given how it fares from the standard start. It leans on the rule that a
// square is played once in a game.
func (t *typedGames) beginsAnother(moves []word, fresh *draft) bool {
	held := &t.game
	count := countSquares(moves)
	opens := fresh.fault == nil
	over := held.Game.State().Over()
	repeats := bits.OnesCount64(held.squares & fresh.squares)
	several := bits.OnesCount64(held.squares) > 1
	numbered := leadingNumber(t.words) != ""
	continues := func() bool { return tryWords(*held, moves, 0).fault == nil }

	switch {
	case count == 0:
		return false
	case over && (opens || t.gap > 0), opens && t.whole, several && leadingNumber(t.words) == "1":
		return true
	case held.squares == 0 && held.fault == nil: // a position, waiting for its moves
		return opens && !continues()
	case count <= 2 && t.lines > 1:
		return opens && !numbered && (t.titled || t.gap > t.spacing && !continues())
	case count <= 2:
		return over || opens && several && (repeats > 0 || held.moves() > 2 && !continues())
	case repeats >= 2 && (fresh.moves() > 0 || 3*repeats > count), over && t.lines == 1:
		return true
	}
	continued := tryWords(*held, moves, 0)
	if continued.fault == nil {
		return opens && t.lines == 1 && !numbered
	}
	return fresh.moves() >= 2 && fresh.moves() > continued.moves()-held.moves()
}

// leadingNumber returns the 7 of "07. f5" or "Move 7: f5", or "".
func leadingNumber(words []word) string {
	for _, w := range words {
		if w.kind == number {
			return strings.TrimLeft(w.text, "0")
		}
		if w.kind != label {
			break
		}
	}
	return ""
}
