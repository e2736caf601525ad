package record

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
)

// startsTag reports whether text begins as `[Name "` does.
func startsTag(text []byte) bool {
	text, ok := bytes.CutPrefix(bytes.TrimLeft(text, " \t"), []byte("["))
	if !ok {
		return false
	}
	name, _, quoted := bytes.Cut(bytes.TrimLeft(text, " \t"), []byte(`"`))
	name = bytes.TrimRight(name, " \t")
	return quoted && len(name) > 0 && !slices.ContainsFunc(name, func(b byte) bool {
		return !isLetter(b) && !isDigit(b) && b != '_'
	})
}

// pgnGame is a game being read: its tags, then its moves.
type pgnGame struct {
	draft
	seen    map[string]bool // the tags that no game repeats
	asides  asides
	words   []word
	inMoves bool
	ended   bool
}

func readPGN(in *source, out *output) {
	g := pgnGame{draft: newDraft(in.line), seen: map[string]bool{}, asides: asides{semicolons: true}}
	sent := false // refused for a limit, before the rest is skipped
	for size := 0; !g.ended && !out.stopped; {
		previous := in.line
		if !in.skipSpace() || g.endsBefore(in.peek(lookahead), in.line > previous) {
			break
		}
		line := in.line
		text, fits := in.readLine()
		if !g.inMoves && !g.asides.open() && strings.HasPrefix(strings.TrimSpace(text), "[") {
			g.readTags(text, line)
		} else {
			g.readMoves(text, line, line > previous)
		}
		size += len(text) + in.line - previous
		if tooLong := !fits || size > MaxBytes; !sent && (tooLong || g.asides.deepest > MaxDepth) {
			limit := TooDeep
			if tooLong {
				limit = TooLong
			}
			g.refuseWhole(limit, g.Line, "")
			out.send(&g.draft)
			sent = true
		}
	}
	if g.asides.open() {
		g.refuse(Truncated, g.Line, "")
	}
	if !sent {
		out.send(&g.draft)
	}
}

// endsBefore reports whether the text ahead begins another record.
func (g *pgnGame) endsBefore(ahead []byte, gap bool) bool {
	if g.asides.open() {
		// A comment that was never closed must not take the later games with it.
		return gap && startsTag(ahead)
	}
	if !startsTag(ahead) {
		return startsGame(ahead)
	}
	name, _, _, _ := cutTag(string(ahead))
	return g.inMoves || g.seen[name]
}

// cutTag reads the tag that text begins with, and gives its name in lowercase.
func cutTag(text string) (name, value, rest string, ok bool) {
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
	case "event":
		g.Event, g.seen[name] = known(value), true
	case "black":
		g.Black, g.seen[name] = known(value), true
	case "white":
		g.White, g.seen[name] = known(value), true
	case "date", "utcdate":
		g.Date = cmp.Or(g.Date, readDate(value))
	case "result":
		g.state(value, scoreClaim(value))
	case "size", "boardsize":
		if !g.started() {
			g.startOnSize(value, line)
		}
	case "fen":
		g.startOnFEN(value, line)
	case "variant", "game", "gametype":
		if other := otherGameIn(name, value); other != "" {
			g.refuse(OtherGame, line, other)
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

func (g *pgnGame) readMoves(text string, line int, gap bool) {
	if !g.asides.inComment && strings.HasPrefix(text, "%") {
		return
	}
	text = g.asides.strip(text)
	fields := strings.Fields(text)
	for i, field := range fields {
		if field == "--" {
			fields[i] = "pass"
		}
	}
	if n := len(fields) - 1; n >= 0 && (fields[n] == "*" || scoreClaim(fields[n]) != nil) {
		if g.Stated == "" {
			g.state(fields[n], scoreClaim(fields[n]))
		}
		fields, g.ended = fields[:n], !g.asides.open()
	}
	g.words = appendWords(g.words[:0], strings.Join(fields, " "))
	if len(g.words) == 0 {
		return
	}
	if countSquares(g.words) == 0 && len(g.words) > 1 && g.words[0].kind == prose && (gap || g.Game.State().Over()) {
		return // a title between games
	}
	g.inMoves = true
	g.playWords(g.words, line)
	if g.fault != nil && looksLikeChess(g.words) {
		g.nameChess()
	}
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

var pgnEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func writePGN(r Record) string {
	var text strings.Builder
	tag := func(name, value string) {
		text.WriteString("[" + name + ` "` + pgnEscapes.Replace(cmp.Or(oneLine(value), "?")) + "\"]\n")
	}
	result := "*"
	if end := r.Game.State(); end.Over() {
		result = strconv.Itoa(end.Scores()[engine.Black]) + "-" + strconv.Itoa(end.Scores()[engine.White])
	}
	tag("Event", r.Event)
	tag("Site", "")
	tag("Date", dottedDate(r.Date))
	tag("Round", "")
	tag("Black", r.Black)
	tag("White", r.White)
	tag("Result", result)
	start := r.Game.Prefix(0).State()
	if !isStandard(start) || start.Size() != engine.Size8 {
		tag("SetUp", "1")
		tag("FEN", fenText(start))
	}

	// Black's move comes first in a numbered pair, and passes keep it so.
	for i, t := range turnsOf(r.Game) {
		ply := i + int(start.Player())
		if i == 0 || ply%12 == 0 {
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
		if ply%2 == 0 {
			text.WriteString(strconv.Itoa(ply/2+1) + ". ")
		} else if i == 0 {
			text.WriteString("1... ")
		}
		text.WriteString(cmp.Or(t.square, "--"))
	}
	return text.String() + "\n" + result + "\n\n"
}
