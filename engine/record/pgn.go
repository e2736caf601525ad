package record

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// startsTag reports whether text begins as `[Name "` does.
func startsTag(text []byte) bool {
	text, ok := bytes.CutPrefix(bytes.TrimLeft(text, " \t"), []byte("["))
	if !ok {
		return false
	}
	name := bytes.Trim(text[:max(bytes.IndexAny(text, `"“`), 0)], " \t")
	return len(name) > 0 && !slices.ContainsFunc(name, func(b byte) bool {
		return !isLetter(b) && !isDigit(b) && b != '_'
	})
}

// xotMoves is how many moves an XOT game sets for its players.
const xotMoves = 8

// pgnGame is a game being read: its tags, then its moves.
type pgnGame struct {
	draft
	seen map[string]bool // the tags that no game repeats
	// comment is the one being read, while inComment.
	comment    []byte
	inComment  bool
	variations []variation // those that are open, the innermost last
	tooDeep    bool
	words      []word
	inMoves    bool
	ended      bool
}

func readPGN(in *source, out *output) {
	g := pgnGame{draft: newDraft(in.line), seen: map[string]bool{}}
	sent := false // refused for a limit, before the rest is skipped
	for size := 0; !g.ended && !out.stopped; {
		previous := in.line
		if !in.skipSpace() || g.endsBefore(in.peek(lookahead), in.line > previous) {
			break
		}
		if g.inComment {
			g.comment = append(g.comment, strings.Repeat("\n", min(in.line-previous, 1))...)
		}
		line := in.line
		text, fits := in.readLine()
		if !g.inMoves && !g.inAside() && strings.HasPrefix(strings.TrimSpace(text), "[") {
			g.readTags(text, line)
		} else {
			if !g.inAside() && !strings.ContainsAny(text, "{;") {
				text = unwrap(text, in)
			}
			g.readMoves(text, line, line > previous)
		}
		size += len(text) + in.line - previous
		if tooLong := !fits || size > MaxBytes; !sent && (tooLong || g.tooDeep) {
			limit := TooDeep
			if tooLong {
				limit = TooLong
			}
			g.refuseWhole(limit, g.Line, "")
			out.send(&g.draft)
			sent = true
		}
		if sent {
			g.comment, g.notes = nil, nil
		}
	}
	if g.inAside() {
		g.refuse(Truncated, g.Line, "")
	}
	if !sent {
		out.send(&g.draft)
	}
}

// endsBefore reports whether the text ahead begins another record.
func (g *pgnGame) endsBefore(ahead []byte, gap bool) bool {
	if g.inAside() {
		// A comment that was never closed must not take the later games with it.
		return gap && startsTag(ahead)
	}
	if !startsTag(ahead) {
		return startsGame(ahead)
	}
	name, _, _, _ := cutTag(string(ahead))
	return g.inMoves || g.seen[name]
}

// A word processor curls the quotation marks of a tag.
var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`)

// cutTag reads the tag that text begins with, and gives its name in lowercase.
func cutTag(text string) (name, value, rest string, ok bool) {
	if !strings.Contains(text, `"`) {
		text = straightQuotes.Replace(text)
	}
	name, rest, _ = strings.Cut(strings.TrimSpace(text)[1:], `"`)
	name = strings.ToLower(strings.TrimSpace(name))
	var unescaped []byte
	for i := 0; i < len(rest); i++ {
		if rest[i] == '\\' && i+1 < len(rest) && (rest[i+1] == '"' || rest[i+1] == '\\') {
			i++
		} else if rest[i] == '"' {
			// Only before the bracket: people do not escape the quotes of a nickname.
			if after, closed := strings.CutPrefix(strings.TrimLeft(rest[i+1:], " \t"), "]"); closed {
				return name, string(unescaped), strings.TrimSpace(after), true
			}
		}
		unescaped = append(unescaped, rest[i])
	}
	return name, "", "", false
}

func (g *pgnGame) readTags(text string, line int) {
	for text = strings.TrimSpace(text); strings.HasPrefix(text, "["); {
		name, value, rest, ok := cutTag(text)
		if !ok {
			g.refuse(BadTag, line, "")
			return
		}
		g.readTag(name, value, line)
		text = rest
	}
	g.readMoves(text, line, false)
}

func (g *pgnGame) readTag(name, value string, line int) {
	switch name {
	case "event", "black", "white":
		g.seen[name] = true
		g.readField(fieldNamed(name), value)
	case "round", "blackelo", "whiteelo", "blackrating", "whiterating", "imposed", "result":
		g.readField(fieldNamed(name), value)
	case "date", "utcdate":
		g.Date = cmp.Or(g.Date, readDate(value))
	case "termination":
		g.ending = endingNamed(value)
	case "played":
		g.played = &value
	case "size", "boardsize":
		if !g.started() {
			g.startOnSize(value, line)
		}
	case "fen":
		g.startOnFEN(value, line)
	case "variant", "game", "gametype":
		if other := otherGameIn(name, value); other != "" {
			g.refuse(OtherGame, line, other)
		} else if strings.EqualFold(strings.TrimSpace(value), "xot") {
			g.Imposed = xotMoves
		}
	}
}

func otherGameIn(tag, value string) string {
	lower := strings.ToLower(value)
	if tag == "gametype" && digitsLength(value) == 2 {
		return "Draughts" // the tag of PDN, which is PGN for that game
	}
	for _, name := range []string{"anti", "chess", "checkers", "draughts", "gomoku", "shogi", "xiangqi"} {
		if strings.Contains(lower, name) {
			return value
		}
	}
	return ""
}

// looksLikeChess finds two moves of a piece, such as Nf3, Qxd5 or exd5.
func looksLikeChess(words []word) bool {
	count := 0
	for _, w := range words {
		n := len(w.text)
		if w.kind == prose && (n == 3 || n == 4) && squareLength(w.text[n-2:]) == 2 &&
			(strings.IndexByte("KQRBN", w.text[0]) >= 0 || w.text[1] == 'x') {
			count++
		}
	}
	return count >= 2
}

func (d *draft) nameChess() {
	d.guessedFrom = move{}
	d.refuseWhole(OtherGame, d.Line, "Chess")
}
