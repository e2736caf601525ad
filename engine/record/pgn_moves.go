package record

import (
	"slices"
	"strconv"
	"strings"

	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
	"reversi/engine/record/internal/typed"
	"reversi/engine/tree"
)

// This file reads what follows the tags of a PGN game: moves, marks, {comments} and
// (variations), which may span lines.

// variation is a line in parentheses. It replaces the move before it.
type variation struct {
	draft.Replay
	from int    // the moves before its first
	lead string // a comment that comes before its first move
	text []byte // as written, in case it is no line of play
}

func (g *pgnGame) inAside() bool { return g.inComment || len(g.variations) > 0 }

// current returns the line that moves now go to.
func (g *pgnGame) current() *draft.Replay {
	if last := len(g.variations) - 1; last >= 0 {
		return &g.variations[last].Replay
	}
	return &g.Replay
}

func (g *pgnGame) readMoves(text string, line int, gap bool) {
	if !g.inComment && strings.HasPrefix(text, "%") {
		g.Unread.AddText(text)
		return
	}
	if h, _ := typed.CutHeading(text); h.Field == draft.NotesField && !g.inAside() {
		g.addComment(h.Value)
		return
	}
	// A semicolon begins a comment too, unless only moves follow it.
	signs := "{();$"
	for !g.tooDeep {
		if g.inComment {
			comment, rest, closed := strings.Cut(text, "}")
			if g.comment = append(g.comment, comment...); !closed {
				g.comment = append(g.comment, '\n')
				return
			}
			g.addComment(pgnCommentUnescapes.Replace(string(g.comment)))
			g.inComment, g.comment, text = false, g.comment[:0], rest
		}
		at := strings.IndexAny(text, signs)
		if at < 0 {
			g.readPlain(text, line, gap)
			return
		}
		g.readPlain(text[:at], line, gap)
		sign := text[at]
		switch text = text[at+1:]; {
		case sign == '{':
			g.inComment = true
		case sign == '(':
			g.openVariation()
		case sign == ')':
			g.closeVariation()
		case sign == '$':
			text = g.readGlyph(text)
		case scan.OnlyMoves(scan.AppendWords(nil, text)):
			signs = "{()$"
		default:
			g.addComment(text)
			return
		}
	}
}

// readGlyph reads the number after a $, and returns the rest of text. Only the first
// six are marks: the others judge the position.
func (g *pgnGame) readGlyph(text string) string {
	digits := scan.DigitsLength(text)
	if n, _ := strconv.Atoi(text[:digits]); n <= int(tree.Doubtful) {
		g.Notes.AddMark(g.current(), tree.Mark(n))
	} else {
		g.Unread.AddField("$" + text[:digits])
	}
	return text[digits:]
}

// joinMarks puts a mark that stands apart, as in "e6 ??", against its move.
func joinMarks(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, " !", "!"), " ?", "?")
}

func (g *pgnGame) addComment(comment string) {
	comment = strings.TrimSpace(comment)
	if last := len(g.variations) - 1; last >= 0 && g.variations[last].Moves() == g.variations[last].from && g.variations[last].lead == "" {
		g.variations[last].lead = comment
	} else if comment != "" {
		g.Notes.AddComment(g.current().Game, comment)
	}
}

func (g *pgnGame) openVariation() {
	if g.tooDeep = len(g.variations) == scan.MaxDepth; g.tooDeep {
		g.variations = nil
		return
	}
	outer := g.current()
	if outer != &g.Replay {
		g.Notes.AddLine(outer.Game) // so that it comes before its own variations
	}
	v := variation{Replay: draft.Replay{Fault: outer.Fault}}
	v.Game, _ = outer.Game.Undo() // before any move, a variation is one from the start
	v.from = v.Moves()
	g.variations = append(g.variations, v)
}

// closeVariation keeps as a comment whatever is not a legal line.
func (g *pgnGame) closeVariation() {
	last := len(g.variations) - 1
	if last < 0 {
		return
	}
	v := &g.variations[last]
	g.variations = g.variations[:last]
	if v.Fault != nil || v.Moves() == v.from {
		g.Notes.Pruned = g.Notes.Pruned || v.Fault != nil && v.Fault.Cause != draft.Notation
		g.addComment(v.lead + string(v.text))
		return
	}
	if v.lead != "" {
		g.Notes.AddComment(v.Game.Prefix(v.from+1), v.lead)
	}
	g.Notes.AddLine(v.Game)
}

// readPlain reads text that has neither comment nor parenthesis.
func (g *pgnGame) readPlain(text string, line int, gap bool) {
	if last := len(g.variations) - 1; last >= 0 {
		v := &g.variations[last]
		v.text = append(append(v.text, text...), ' ')
		g.words = scan.AppendWords(g.words[:0], joinMarks(text))
		g.Notes.Play(&v.Replay, g.words, line)
		return
	}
	text, last := cutResult(strings.TrimSpace(text))
	if last != "" {
		if g.Result.Stated == "" {
			g.Result.State(last, draft.ScoreClaim(last))
		}
		g.ended, g.Result.Closed = true, true
	}
	if strings.Contains(text, "--") {
		text = strings.ReplaceAll(" "+strings.Join(strings.Fields(text), "  ")+" ", " -- ", " pass ")
	}
	g.words = scan.AppendWords(g.words[:0], joinMarks(text))
	moves, after := scan.CutAfterMoves(g.words)
	if len(after) > 0 && g.Result.ReadEnding(after, g.Game.State()) {
		g.words = moves
	}
	if len(g.words) == 0 {
		return
	}
	isLong := func(w scan.Word) bool { return scan.IsProse(w) && len(w.Text) > 4 }
	if len(moves) == 0 && len(g.words) > 1 && (slices.ContainsFunc(g.words, isLong) || scan.IsProse(g.words[0]) && (gap || g.Game.State().Over())) {
		g.Unread.AddText(text) // a remark, or a title between games
		return
	}
	g.inMoves = true
	g.PlayMarked(g.words, line)
	if g.Fault != nil && draft.LooksLikeChess(g.words) {
		g.NameChess()
	}
}

// cutResult parts text from the result that it ends with, such as "*" or "33-31", if any.
func cutResult(text string) (moves, result string) {
	last := text[strings.LastIndexAny(text, " \t")+1:]
	if last == "*" || strings.Contains(last, "-") && draft.ScoreClaim(last).Stated() {
		return strings.TrimSuffix(text, last), last
	}
	return text, ""
}
