package record

import (
	"slices"
	"strings"
)

// This file reads what follows the tags of a PGN game: moves, {comments} and
// (variations), which may span lines.

// variation is a line in parentheses. It replaces the move before it.
type variation struct {
	draft
	from int    // the moves before its first
	lead string // a comment that comes before its first move
	text []byte // as written, in case it is no line of play
}

func (g *pgnGame) inAside() bool { return g.inComment || len(g.variations) > 0 }

// current returns the line that moves now go to.
func (g *pgnGame) current() *draft {
	if last := len(g.variations) - 1; last >= 0 {
		return &g.variations[last].draft
	}
	return &g.draft
}

func (g *pgnGame) readMoves(text string, line int, gap bool) {
	if !g.inComment && strings.HasPrefix(text, "%") {
		return
	}
	if h, _ := cutHeading(text); h.field == notesField && !g.inAside() {
		g.addComment(h.value)
		return
	}
	// A semicolon begins a comment too, unless only moves follow it.
	marks := "{();"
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
		at := strings.IndexAny(text, marks)
		if at < 0 {
			g.readPlain(text, line, gap)
			return
		}
		g.readPlain(text[:at], line, gap)
		mark := text[at]
		switch text = text[at+1:]; {
		case mark == '{':
			g.inComment = true
		case mark == '(':
			g.openVariation()
		case mark == ')':
			g.closeVariation()
		case onlyMoves(appendWords(nil, text)):
			marks = "{()"
		default:
			g.addComment(text)
			return
		}
	}
}

func (g *pgnGame) addComment(comment string) {
	comment = strings.TrimSpace(comment)
	if last := len(g.variations) - 1; last >= 0 && g.variations[last].moves() == g.variations[last].from && g.variations[last].lead == "" {
		g.variations[last].lead = comment
	} else if comment != "" {
		g.note(g.current().Game, comment)
	}
}

func (g *pgnGame) openVariation() {
	if g.tooDeep = len(g.variations) == MaxDepth; g.tooDeep {
		g.variations = nil
		return
	}
	outer := g.current()
	if outer != &g.draft {
		g.note(outer.Game, "") // so that it comes before its own variations
	}
	v := variation{draft: draft{fault: outer.fault}}
	v.Game, _ = outer.Game.Undo() // before any move, a variation is one from the start
	v.from = v.moves()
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
	if v.fault != nil || v.moves() == v.from {
		g.Pruned = g.Pruned || v.fault != nil && v.fault.Kind != Notation
		g.addComment(v.lead + string(v.text))
		return
	}
	if v.lead != "" {
		g.note(v.Game.Prefix(v.from+1), v.lead)
	}
	g.note(v.Game, "")
}

// readPlain reads text that has neither comment nor parenthesis.
func (g *pgnGame) readPlain(text string, line int, gap bool) {
	if last := len(g.variations) - 1; last >= 0 {
		v := &g.variations[last]
		v.text = append(append(v.text, text...), ' ')
		g.words = appendWords(g.words[:0], text)
		v.playWords(g.words, line)
		return
	}
	text = strings.TrimSpace(text)
	if last := text[strings.LastIndexAny(text, " \t")+1:]; last == "*" || strings.Contains(last, "-") && scoreClaim(last).stated() {
		if g.Stated == "" {
			g.state(last, scoreClaim(last))
		}
		text, g.ended, g.closed = strings.TrimSuffix(text, last), true, true
	}
	if strings.Contains(text, "--") {
		text = strings.ReplaceAll(" "+strings.Join(strings.Fields(text), "  ")+" ", " -- ", " pass ")
	}
	g.words = appendWords(g.words[:0], text)
	moves, after := cutAfterMoves(g.words)
	if len(after) > 0 && g.readEnding(after) {
		g.words = moves
	}
	if len(g.words) == 0 {
		return
	}
	isLong := func(w word) bool { return isProse(w) && len(w.text) > 4 }
	if len(moves) == 0 && len(g.words) > 1 && (slices.ContainsFunc(g.words, isLong) || isProse(g.words[0]) && (gap || g.Game.State().Over())) {
		return // a remark, or a title between games
	}
	g.inMoves = true
	g.playWords(g.words, line)
	if g.fault != nil && looksLikeChess(g.words) {
		g.nameChess()
	}
}
