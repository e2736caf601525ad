// Package typed reads games as people type and paste them. No grammar describes such
// text, so where a line can be read in two ways, the rules of the game decide.
package typed

import (
	"math/bits"
	"slices"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
	"reversi/engine/tree"
)

// Reader reads the lines that belong to no bracketed format: transcripts,
// positions, headings and titles. A game may take one line or many, so
// the last one stays in hand until a line shows that it has ended.
type Reader struct {
	In *scan.Source
	// Send takes each game, and skip the text that belongs to none.
	Send func(*draft.Draft)
	Skip func(text string)
	// Movetext tries a line, and those below it, as PGN without tags. It consumes none, and
	// returns the game with its last line, or nil.
	Movetext func(first string, line int) (game *draft.Draft, last int)

	titles   draft.Unread // those that wait for the next game
	headings headings
	words    []scan.Word // reused from line to line
	above    string      // the last title, if no game has come since
	blanks   int         // empty lines since the last line of any kind

	game      draft.Draft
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

func (t *Reader) Skipped(lines int) { t.gap, t.blanks = t.gap+lines, t.blanks+lines }

func (t *Reader) held() *draft.Draft {
	if t.lines == 0 {
		return nil
	}
	return &t.game
}

// flush sends the game in hand, since another begins.
func (t *Reader) flush() {
	t.headings.settle(t.blanks, t.held())
	if t.lines > 0 {
		t.Send(&t.game)
	}
	t.lines, t.bytes, t.whole, t.agreed = 0, 0, false, agreement{}
}

// End sends the game in hand, since no typed game comes next.
func (t *Reader) End() {
	t.blanks = never
	t.flush()
	t.Skip(t.titles.Text)
	t.titles.Text = ""
	t.blanks, t.headings.next = 0, nil
}

func (t *Reader) hold(game *draft.Draft, bytes int) {
	t.game, t.spacing, t.gap, t.titled, t.above = *game, t.gap, 0, false, ""
	t.game.Unread.AddText(t.titles.Text)
	t.titles.Text = ""
	if t.lines++; t.lines == 1 {
		t.headings.begin(&t.game)
	} else {
		t.headings.settle(never, &t.game) // between two of its lines
	}
	if t.bytes += bytes; t.bytes > scan.MaxBytes {
		t.game.RefuseWhole(draft.TooLong, t.game.Line, "")
	}
}

// begin holds a game that has nothing to do with the one in hand.
func (t *Reader) begin(game *draft.Draft, bytes int, whole bool) {
	t.flush()
	t.hold(game, bytes)
	t.whole, t.sentences, t.last = whole, false, layoutOf(nil)
}

// playing reports whether the game in hand could take another move.
func (t *Reader) playing() bool { return t.lines > 0 && !t.game.Game.State().Over() }

// ReadLine takes a line that has just been read from the source. If it holds nothing of a
// game, it is returned: the caller may know it as a table's header, or else calls leaveOut.
func (t *Reader) ReadLine(text string, line int) (title string) {
	if plain := scan.Normalise(text); !t.readWhole(plain, line) {
		title = t.readWords(scan.Unwrap(plain, t.In), text, line)
	}
	t.blanks = 0
	return title
}

// LeaveOut has a title reported with the game below it, unless it only draws a board's
// frame, names the side to move, or heads a score sheet.
func (t *Reader) LeaveOut(title string) {
	saysMore := func(w scan.Word) bool { return w.Kind != scan.Label }
	if !isRule(title) && sideToMove(title) == engine.Nobody && slices.ContainsFunc(scan.AppendWords(nil, title), saysMore) {
		t.titles.AddText(title)
	}
}

// readWhole reads a line that is not cut into moves: a heading, a link of the
// page's own, or the first row of a drawn board. It reports whether text is one.
func (t *Reader) readWhole(text string, line int) bool {
	if beginsWithMoves(text) {
		return false
	}
	if h, ok := CutHeading(text); ok && !t.listsOpenings(h) {
		for _, part := range h.split() {
			t.headings.add(part, t.blanks, t.held())
			t.blanks = 0
		}
		t.gap, t.titled = t.gap+1, true
		return true
	}
	game, ok := readPageLink(text, line)
	if !ok && len(text) < diagramBytes {
		game, ok = readDiagram(text, t.above, line, t.In)
	}
	if ok {
		t.begin(&game, len(text), game.Moves() > 0)
	}
	return ok
}

// listsOpenings reports whether a line such as "Opening: f5d6" is a game in a list of
// such, and does not tell of the game beside it.
func (t *Reader) listsOpenings(h heading) bool {
	if h.Field != draft.OpeningField {
		return false
	}
	_, next := t.In.NextLine()
	below, _ := CutHeading(next)
	t.openings = t.openings || t.lines == 0 && (next == "" || below.Field == draft.OpeningField)
	return t.openings
}

// beginsWithMoves spares most lines the search for anything else.
func beginsWithMoves(text string) bool {
	return scan.SquareLength(text) == 2 && text[1] != '0' && scan.SquareLength(strings.TrimLeft(text[2:], " ,-")) == 2
}

// readWords reads a line that may hold moves. text is its plain form, and written the line
// as it came. It returns a line that holds nothing of a game.
func (t *Reader) readWords(text, written string, line int) (title string) {
	text = WithoutLinks(text)
	if position, whole, isPosition := readOBF(text, line, t.In); isPosition {
		t.begin(&position, len(text), whole)
		return ""
	}
	bare, asides, deepest := withoutAsides(text)
	if deepest > scan.MaxDepth {
		t.End()
		t.Send(draft.Refused(draft.TooDeep, line, ""))
		return ""
	}
	kept := withoutRemark(bare)
	t.words, asides = scan.AppendWords(t.words[:0], kept), asides+bare[len(kept):]
	if deepest > 0 || len(bare) < len(text) {
		// Brackets around a whole game do not make it an aside.
		if inside := scan.AppendWords(nil, withoutRemark(text)); scan.CountSquares(t.words) == 0 && new(draft.Replay).Try(scan.SquaresOf(inside)).Opened() > 2 {
			t.words, bare, asides = inside, text, ""
		}
	}
	if entries := readColumns(t.words, line, t.In); entries != nil {
		for _, e := range entries {
			t.addMoves(e.words, e.words, e.line, len(text))
		}
		t.game.Unread.AddText(asides)
		return ""
	}
	if t.readMovetext(written, line) {
		return ""
	}
	moves := t.movesAmong(t.words, bare, line)
	if moves != nil {
		t.addMoves(moves, t.words, line, len(text))
	}
	upToLast, after := scan.CutAfterMoves(t.words)
	ended := len(after) > 0 && t.lines > 0 && (moves != nil || t.gap == 0) && t.game.Result.ReadEnding(after, t.game.Game.State())
	if ended {
		t.words = upToLast
	}
	if moves != nil {
		t.game.Unread.AddText(besideMoves(t.words, moves))
		t.game.Unread.AddText(asides)
		return ""
	}
	t.gap, t.titled = t.gap+1, t.titled || len(t.words) > 0 || ended
	if !isRule(text) {
		t.above = text
	}
	if ended {
		return ""
	}
	return text
}

// readMovetext reports whether a line begins a game of PGN without tags, and holds that game.
func (t *Reader) readMovetext(text string, line int) bool {
	game, last := t.Movetext(text, line)
	if game == nil || t.lines > 0 && !t.beginsAnother(scan.AppendWords(nil, game.Game.Transcript()), layoutOf(t.words), &game.Replay) {
		return false
	}
	t.In.SkipThrough(last)
	t.begin(game, len(text), game.Result.Closed)
	t.last = layoutOf(t.words)
	return true
}

// addMoves takes the moves among all the words of a line.
func (t *Reader) addMoves(moves, all []scan.Word, line, bytes int) {
	game, laid := draft.New(line), layoutOf(all)
	if laid.captioned && len(moves) > 0 {
		moves[len(moves)-1].Mark = tree.NoMark // at the end of a sentence, ! and ? are punctuation
	}
	game.PlayMarked(moves, line)
	if t.lines > 0 && !t.beginsAnother(moves, laid, &game.Replay) {
		game = t.game
		t.agreed.check(laid, t.lines, &game.Replay, draft.Move{Text: all[laid.before].Text, Line: line})
		game.PlayMarked(moves, line)
	} else {
		t.flush()
		t.agreed = agreement{scan.BoolToInt(laid.number == 1), scan.BoolToInt(laid.side == engine.Black)}
	}
	if game.Fault != nil && draft.LooksLikeChess(all) {
		game.NameChess()
	}
	t.hold(&game, bytes)
	t.last, t.sentences = laid, isSentence(all[:laid.before])
}

// beginsAnother decides whether a line starts a game or continues the one in
// hand, given how it fares from the standard start. It leans on the rule that a
// square is played once in a game.
func (t *Reader) beginsAnother(moves []scan.Word, laid layout, fresh *draft.Replay) bool {
	held := &t.game.Replay
	count := scan.CountSquares(moves)
	opens := fresh.Opens()
	over := held.Game.State().Over()
	repeats := bits.OnesCount64(held.Squares & fresh.Squares)
	several := bits.OnesCount64(held.Squares) > 1
	numbered := laid.numbered
	continues := func() bool { return held.Try(moves).Fault == nil }

	switch {
	case count == 0:
		return false
	case over && (opens || t.gap > 0), opens && t.whole, several && laid.numberedOne() && (count > 2 || !t.last.numberedOne() || opens && !continues()):
		return true
	case opens && several && laid.ones&^t.last.ones != 0 && !continues():
		return true
	case held.Squares == 0 && held.Fault == nil: // a position, waiting for its moves
		return opens && !continues()
	case count <= 2 && t.lines > 1:
		return opens && !numbered && (t.titled || t.gap > t.spacing && !continues())
	case count <= 2:
		return over || opens && several && (repeats > 0 || held.Moves() > 2 && !continues())
	case repeats >= 2 && (fresh.Opened() > 0 || 3*repeats > count), over && t.lines == 1:
		return true
	}
	continued := held.Try(moves)
	if continued.Fault == nil {
		return opens && t.lines == 1 && !numbered
	}
	return fresh.Opened() >= 2 && fresh.Opened() > continued.Moves()-held.Moves()
}
