package record

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// startsTag reports whether text begins as `[Name "` does.
func startsTag(text []byte) bool {
	text, ok := bytes.CutPrefix(bytes.TrimLeft(text, " \t"), []byte("["))
	if !ok {
		return false
	}
	name := tagName(text)
	return len(name) > 0 && !slices.ContainsFunc(name, func(b byte) bool {
		return !scan.IsLetter(b) && !scan.IsDigit(b) && b != '_'
	})
}

// tagName returns what stands before the first quotation mark, straight or curled.
func tagName(text []byte) []byte {
	name, _, straight := bytes.Cut(text, []byte(`"`))
	name, _, curled := bytes.Cut(name, []byte("“"))
	if !straight && !curled {
		return nil
	}
	return bytes.Trim(name, " \t")
}

// xotMoves is how many moves an XOT game sets for its players.
const xotMoves = 8

// pgnGame is a game being read: its tags, then its moves.
type pgnGame struct {
	draft.Draft
	seen []string // the tags that no game repeats
	// comment is the one being read, while inComment.
	comment    []byte
	inComment  bool
	variations []variation // those that are open, the innermost last
	tooDeep    bool
	words      []scan.Word
	inMoves    bool
	ended      bool
}

func readPGN(in *scan.Source, out *output) {
	g := pgnGame{Draft: draft.New(in.Line)}
	sent := false // refused for a limit, before the rest is skipped
	for size := 0; !g.ended && !out.stopped; {
		previous := in.Line
		if !in.SkipSpace() || g.endsBefore(in.Peek(scan.Lookahead), in.Line > previous) {
			break
		}
		if g.inComment {
			g.comment = append(g.comment, strings.Repeat("\n", min(in.Line-previous, 1))...)
		}
		line := in.Line
		text, fits := in.ReadLine()
		if !g.inMoves && !g.inAside() && strings.HasPrefix(strings.TrimSpace(text), "[") {
			g.readTags(text, line)
		} else {
			if !g.inAside() && !strings.ContainsAny(text, "{;") {
				text = scan.Unwrap(text, in)
			}
			g.readMoves(text, line, line > previous)
		}
		size += len(text) + in.Line - previous
		if tooLong := !fits || size > scan.MaxBytes; !sent && (tooLong || g.tooDeep) {
			limit := draft.TooDeep
			if tooLong {
				limit = draft.TooLong
			}
			g.RefuseWhole(limit, g.Line, "")
			out.send(&g.Draft)
			sent = true
		}
		if sent {
			g.comment, g.Notes = nil, draft.Notes{}
		}
	}
	if g.inAside() {
		g.Refuse(draft.Truncated, g.Line, "")
	}
	if !sent {
		out.send(&g.Draft)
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
	_, tag, _ := bytes.Cut(ahead, []byte("["))
	name := tagName(tag)
	return g.inMoves || slices.ContainsFunc(g.seen, func(seen string) bool { return bytes.EqualFold(name, []byte(seen)) })
}

// A word processor curls the quotation marks of a tag.
var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`)

// cutTag reads the tag that text begins with.
func cutTag(text string) (name, value, rest string, ok bool) {
	if !strings.Contains(text, `"`) {
		text = straightQuotes.Replace(text)
	}
	name, rest, _ = strings.Cut(strings.TrimSpace(text)[1:], `"`)
	name = strings.TrimSpace(name)
	unescaped := make([]byte, 0, 64)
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
			g.Refuse(draft.BadTag, line, "")
			return
		}
		g.readTag(name, value, line)
		text = rest
	}
	g.readMoves(text, line, false)
}

func (g *pgnGame) readTag(written, value string, line int) {
	switch name := strings.ToLower(written); name {
	case "event", "black", "white":
		if !slices.Contains(g.seen, name) {
			g.seen = append(g.seen, name)
		}
		g.ReadField(draft.FieldNamed(name), written, value)
	case "round", "blackelo", "whiteelo", "blackrating", "whiterating", "imposed", "result", "termination":
		g.ReadField(draft.FieldNamed(name), written, value)
	case "date", "utcdate":
		g.Details.Date = cmp.Or(g.Details.Date, draft.ReadDate(value))
	case "played":
		g.Notes.Played = &value
	case "size", "boardsize":
		if !g.Started() {
			g.StartOnSize(value, line)
		}
	case "fen":
		startOnFEN(&g.Draft, value, line)
	case "setup": // it only announces a FEN
	case "variant", "game", "gametype":
		if other := otherGameIn(name, value); other != "" {
			g.Refuse(draft.OtherGame, line, other)
		} else if strings.EqualFold(strings.TrimSpace(value), "xot") {
			g.Details.Imposed = xotMoves
		} else if name == "variant" {
			g.ReadField(draft.OtherField, written, value)
		}
	default:
		g.ReadField(draft.OtherField, written, value)
	}
}

func otherGameIn(tag, value string) string {
	lower := strings.ToLower(value)
	if tag == "gametype" && scan.DigitsLength(value) == 2 {
		return "Draughts" // the tag of PDN, which is PGN for that game
	}
	for _, name := range []string{"anti", "chess", "checkers", "draughts", "gomoku", "shogi", "xiangqi"} {
		if strings.Contains(lower, name) {
			return value
		}
	}
	return ""
}
