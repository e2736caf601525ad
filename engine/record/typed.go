package record

import (
	"math/bits"
	"strings"

	"reversi/engine"
	"reversi/engine/tree"
)

// typedGames reads the lines that belong to no bracketed format: transcripts,
// positions, rows of a table, and titles. A game may take one line or many, so
// the last one stays in hand until a line shows that it has ended.
type typedGames struct {
	in       *source
	out      *output
	table    table
	headings headings
	words    []word // reused from line to line
	above    string // the last title, if no game has come since
	blanks   int    // empty lines since the last line of any kind

	game      draft
	lines     int  // of the game in hand; 0 if there is none
	bytes     int  // likewise
	gap       int  // empty lines and titles since its last line
	titled    bool // a title is among them
	spacing   int  // the gap before its last line
	openings  bool // the text is a list of openings
	whole     bool // nothing on a later line can be a move of it
	sentences bool // its last line was a sentence, as in "Black's move is f5"
	last      layout
	agreed    agreement
}

func (t *typedGames) skipped(lines int) { t.gap, t.blanks = t.gap+lines, t.blanks+lines }

func (t *typedGames) held() *draft {
	if t.lines == 0 {
		return nil
	}
	return &t.game
}

// flush sends the game in hand, since another begins.
func (t *typedGames) flush() {
	t.headings.settle(t.blanks, t.held())
	if t.lines > 0 {
		t.out.send(&t.game)
	}
	t.lines, t.bytes, t.whole, t.agreed = 0, 0, false, agreement{}
}

// end sends the game in hand, since no typed game comes next.
func (t *typedGames) end() {
	t.blanks = never
	t.flush()
	t.blanks, t.headings.next = 0, nil
}

func (t *typedGames) hold(game *draft, bytes int) {
	t.game, t.spacing, t.gap, t.titled, t.above = *game, t.gap, 0, false, ""
	if t.lines++; t.lines == 1 {
		t.headings.begin(&t.game)
	} else {
		t.headings.settle(never, &t.game) // between two of its lines
	}
	if t.bytes += bytes; t.bytes > MaxBytes {
		t.game.refuseWhole(TooLong, t.game.Line, "")
	}
}

// begin holds a game that has nothing to do with the one in hand.
func (t *typedGames) begin(game *draft, bytes int, whole bool) {
	t.flush()
	t.hold(game, bytes)
	t.whole, t.sentences, t.last = whole, false, layoutOf(nil)
}

func (t *typedGames) refuse(kind Kind, line int) {
	t.end()
	refused := newDraft(line)
	refused.refuse(kind, line, "")
	t.out.send(&refused)
}

// playing reports whether the game in hand could take another move.
func (t *typedGames) playing() bool { return t.lines > 0 && !t.game.Game.State().Over() }

func (t *typedGames) readLine() {
	line := t.in.line
	text, fits := t.in.readLine()
	if !fits {
		t.refuse(TooLong, line)
		return
	}
	if row, isRow := t.table.readRow(text, line, t.in); isRow {
		t.end()
		t.out.send(row)
	} else if plain := normalise(text); !t.readWhole(plain, line) {
		t.readWords(unwrap(plain, t.in), line)
	}
	t.blanks = 0
}

// readWhole reads a line that is not cut into moves: a heading, a link of the
// page's own, or the first row of a drawn board. It reports whether text is one.
func (t *typedGames) readWhole(text string, line int) bool {
	if beginsWithMoves(text) {
		return false
	}
	if h, ok := cutHeading(text); ok && !t.listsOpenings(h) {
		for _, part := range h.split() {
			t.headings.add(part, t.blanks, t.held())
			t.blanks = 0
		}
		t.gap, t.titled = t.gap+1, true
		return true
	}
	game, ok := readPageLink(text, line)
	if !ok && len(text) < diagramBytes {
		game, ok = readDiagram(text, t.above, line, t.in)
	}
	if ok {
		t.begin(&game, len(text), game.moves() > 0)
	}
	return ok
}

// listsOpenings reports whether a line such as "Opening: f5d6" is a game in a list of
// such, and does not tell of the game beside it.
func (t *typedGames) listsOpenings(h heading) bool {
	if h.field != openingField {
		return false
	}
	_, next := t.in.nextLine()
	below, _ := cutHeading(next)
	t.openings = t.openings || t.lines == 0 && (next == "" || below.field == openingField)
	return t.openings
}

// beginsWithMoves spares most lines the search for anything else.
func beginsWithMoves(text string) bool {
	return squareLength(text) == 2 && text[1] != '0' && squareLength(strings.TrimLeft(text[2:], " ,-")) == 2
}

// readPageLink reads an address that holds a whole tree.
func readPageLink(text string, line int) (d draft, ok bool) {
	for _, name := range []string{"#game=", "#analysis=", "#exercise="} {
		if _, value, found := strings.Cut(text, name); found {
			value, _, _ = strings.Cut(value, " ")
			if t, err := tree.Parse(strings.ReplaceAll(value, "%20", " ")); err == nil {
				return draft{Record: Record{Line: line}.WithTree(t)}, true
			}
		}
	}
	return d, false
}

func (t *typedGames) readWords(text string, line int) {
	text = withoutLinks(text)
	if position, whole, isPosition := readOBF(text, line, t.in); isPosition {
		t.begin(&position, len(text), whole)
		return
	}
	bare, deepest := withoutAsides(text)
	if deepest > MaxDepth {
		t.refuse(TooDeep, line)
		return
	}
	t.words = appendWords(t.words[:0], withoutRemark(bare))
	if deepest > 0 || len(bare) < len(text) {
		// Brackets around a whole game do not make it an aside.
		if inside := appendWords(nil, withoutRemark(text)); countSquares(t.words) == 0 && tryWords(draft{}, squaresOf(inside)).opened() > 2 {
			t.words, bare = inside, text
		}
	}
	if entries := readColumns(t.words, line, t.in); entries != nil {
		for _, e := range entries {
			t.addMoves(e.words, e.words, e.line, len(text))
		}
		return
	}
	moves := t.movesAmong(t.words, bare, line)
	if moves != nil {
		t.addMoves(moves, t.words, line, len(text))
	}
	if _, after := cutAfterMoves(t.words); len(after) > 0 && t.lines > 0 && (moves != nil || t.gap == 0) {
		t.game.readEnding(after)
	}
	if moves == nil {
		t.gap, t.titled = t.gap+1, t.titled || len(t.words) > 0
		if !isRule(text) {
			t.above = text
		}
		t.table.tryHeader(text)
	}
}

func tryWords(game draft, words []word) *draft {
	game.playWords(words, 0)
	return &game
}

// addMoves takes the moves among all the words of a line.
func (t *typedGames) addMoves(moves, all []word, line, bytes int) {
	game, laid := newDraft(line), layoutOf(all)
	game.playWords(moves, line)
	if t.lines > 0 && !t.beginsAnother(moves, laid, &game) {
		game = t.game
		t.agreed.check(laid, t.lines, &game, move{text: all[laid.before].text, line: line})
		game.playWords(moves, line)
	} else {
		t.flush()
		t.agreed = agreement{boolToInt(laid.number == 1), boolToInt(laid.side == engine.Black)}
	}
	if game.fault != nil && looksLikeChess(all) {
		game.nameChess()
	}
	t.hold(&game, bytes)
	t.last, t.sentences = laid, isSentence(all[:laid.before])
}

// beginsAnother decides whether a line starts a game or continues the one in
// hand, given how it fares from the standard start. It leans on the rule that a
// square is played once in a game.
func (t *typedGames) beginsAnother(moves []word, laid layout, fresh *draft) bool {
	held := &t.game
	count := countSquares(moves)
	opens := fresh.opens()
	over := held.Game.State().Over()
	repeats := bits.OnesCount64(held.squares & fresh.squares)
	several := bits.OnesCount64(held.squares) > 1
	numbered := laid.numbered
	continues := func() bool { return tryWords(*held, moves).fault == nil }

	switch {
	case count == 0:
		return false
	case over && (opens || t.gap > 0), opens && t.whole, several && laid.numberedOne() && (count > 2 || !t.last.numberedOne() || opens && !continues()):
		return true
	case opens && several && laid.ones&^t.last.ones != 0 && !continues():
		return true
	case held.squares == 0 && held.fault == nil: // a position, waiting for its moves
		return opens && !continues()
	case count <= 2 && t.lines > 1:
		return opens && !numbered && (t.titled || t.gap > t.spacing && !continues())
	case count <= 2:
		return over || opens && several && (repeats > 0 || held.moves() > 2 && !continues())
	case repeats >= 2 && (fresh.opened() > 0 || 3*repeats > count), over && t.lines == 1:
		return true
	}
	continued := tryWords(*held, moves)
	if continued.fault == nil {
		return opens && t.lines == 1 && !numbered
	}
	return fresh.opened() >= 2 && fresh.opened() > continued.moves()-held.moves()
}
