package typed

import (
	"slices"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// OBF is one position a line: the cells row by row, the side to move, then a
// semicolon and anything else. With moves in place of the semicolon, the line
// is a game from that position.

// withoutCaption returns a position without the size, number or words before it.
// Any other line is returned whole.
func withoutCaption(text string) string {
	const mostWords = 8
	rest := text
	for range mostWords {
		end := strings.IndexAny(rest, " \t:=[({,;")
		if end < 0 || end > 0 && strings.Trim(rest[:end], draft.CellSymbols+`"`) == "" && end != 2 {
			break
		}
		rest = rest[end+1:]
		if draft.LooksLikeBoard(rest) {
			if board, side, _ := draft.CutPosition(rest); side != engine.Nobody && (len(board) == engine.Size8.Cells() || len(board) == engine.Size6.Cells()) {
				return rest
			}
		}
	}
	return text
}

// readOBF reads a line that begins with a position. It is whole if nothing on
// a later line can belong to it.
func readOBF(text string, line int, in *scan.Source) (d draft.Draft, whole, isPosition bool) {
	if beginsWithMoves(text) {
		return d, false, false
	}
	if caption, cells, found := strings.Cut(text, ":"); found && sideToMove(caption) != engine.Nobody && draft.LooksLikeBoard(cells) {
		if _, side, rest := draft.CutPosition(cells); side == engine.Nobody && rest == "" {
			text = cells + " " + draft.SideText(sideToMove(caption))
		}
	}
	captioned := text
	if text = withoutCaption(text); !draft.LooksLikeBoard(text) {
		return d, false, false
	}
	d = draft.New(line)
	if caption := captioned[:len(captioned)-len(text)]; slices.ContainsFunc(scan.AppendWords(nil, caption), scan.IsProse) {
		d.Unread.AddText(caption)
	}
	board, side, rest := draft.CutPosition(text)
	if side == engine.Nobody && rest == "" {
		side = readSideBelow(in)
	}
	d.StartOnBoard(board, side, line)

	rest = strings.TrimLeft(rest, " \t\"")
	moves := scan.AppendWords(nil, withoutRemark(rest))
	scored := strings.ContainsAny(rest, ":+")
	whole = strings.HasPrefix(rest, ";") || scored
	isGame := len(moves) > 0 && (moves[0].Kind != scan.Prose || scan.OnlyMoves(moves))
	if whole {
		// After the semicolon, one square is a best move rather than a game.
		isGame = !scored && scan.OnlyMoves(moves) && scan.CountSquares(moves) > 1
	}
	if isGame {
		d.PlayMarked(moves, line)
	} else if len(moves) > 0 && sideToMove(rest) == engine.Nobody {
		d.Unread.AddText(strings.TrimLeft(rest, "; "))
	}
	return d, whole, true
}
