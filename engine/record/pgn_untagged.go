package record

import (
	"strings"

	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// movetextSigns begin a comment, a variation and a numbered mark.
const movetextSigns = "{($"

// movetextReader reads PGN that has no tags. Nothing announces such a game, so its lines
// are tried as PGN without being consumed, and are left to the typed reader if that fails.
type movetextReader struct {
	in *scan.Source
	// tried is the last line that has been tried. None is tried twice.
	tried int
}

// read tries the game that begins with first, a line that has just been read. It returns
// the game and its last line, if it has what only PGN's reader keeps: a comment, a
// variation, a numbered mark, or a result after numbered moves.
func (m *movetextReader) read(first string, line int) (game *draft.Draft, last int) {
	numbered := isFirstMove(first)
	if line <= m.tried || !strings.ContainsAny(first, movetextSigns) && !(numbered && m.annotatedBelow(first)) {
		return nil, 0
	}
	g, annotated := pgnGame{Draft: draft.New(line)}, false
	// take reads a line, and reports whether the game may go on below it.
	take := func(text string, at int) bool {
		m.tried, annotated = at, annotated || strings.ContainsAny(text, movetextSigns)
		if g.readMoves(text, at, false); g.Fault != nil || g.tooDeep || g.Unread.Text != "" {
			return false
		}
		if !g.inAside() && g.Opens() && (annotated || g.ended) {
			sound := g.Draft
			game, last = &sound, at
		}
		return !g.ended
	}
	if !take(first, line) {
		return game, last
	}
	for at, text := range m.in.Upcoming(scan.MaxBytes) {
		if !g.inAside() {
			numbered = numbered || !g.Started() && isFirstMove(text)
			if !numbered || g.Started() && !continuesMovetext(text) {
				break
			}
		}
		if !take(text, at) {
			break
		}
	}
	return game, last
}

// annotatedBelow spares a plain numbered game the trial.
func (m *movetextReader) annotatedBelow(first string) bool {
	if endsWithResult(first) {
		return true
	}
	for _, text := range m.in.Upcoming(scan.MaxBytes) {
		if !continuesMovetext(text) {
			break
		}
		if strings.ContainsAny(text, movetextSigns) || endsWithResult(text) {
			return true
		}
	}
	return false
}

// isFirstMove reports whether text begins as "1. f5" does, after any comment.
func isFirstMove(text string) bool {
	if text = strings.TrimLeft(text, " \t"); strings.HasPrefix(text, "{") {
		_, text, _ = strings.Cut(text, "}")
	}
	rest, numbered := strings.CutPrefix(strings.TrimLeft(text, " \t"), "1.")
	return numbered && scan.SquareLength(strings.TrimLeft(rest, " \t")) > 0
}

// continuesMovetext tells a further line of a game from a title, a transcript or the next game.
func continuesMovetext(text string) bool {
	text = strings.TrimLeft(text, " \t")
	if text == "" || isFirstMove(text) || startsProperties([]byte(text)) || startsJSON([]byte(text)) {
		return false
	}
	isOneSquare := scan.SquareLength(text) == 2 && scan.SquareLength(text[2:]) == 0
	return isOneSquare || scan.IsDigit(text[0]) || strings.IndexByte("{($*;", text[0]) >= 0 || strings.HasPrefix(text, "-- ")
}

func endsWithResult(text string) bool {
	_, result := cutResult(strings.TrimSpace(text))
	return result != ""
}
