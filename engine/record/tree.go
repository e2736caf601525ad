package record

import (
	"bytes"
	"slices"
	"strings"
)

// GGF and SGF share one syntax: a game in parentheses, made of properties such
// as B[f5]. This file reads that syntax, and leaves the meaning to each format.

type property struct {
	name, value string
	line        int
}

// tree is the main line of a game. A property with several values is repeated.
type tree []property

func (t tree) find(name string) (property, bool) {
	if at := slices.IndexFunc(t, func(p property) bool { return p.name == name }); at >= 0 {
		return t[at], true
	}
	return property{}, false
}

func (t tree) value(name string) string {
	p, _ := t.find(name)
	return strings.TrimSpace(p.value)
}

// afterOpening returns what follows the "(;" that text begins with. In GGS
// archives the number of games on the line comes first.
func afterOpening(text []byte) ([]byte, bool) {
	const space = " \t\r\n"
	text, ok := bytes.CutPrefix(bytes.TrimLeft(text, " \t0123456789"), []byte("("))
	if !ok {
		return nil, false
	}
	text, ok = bytes.CutPrefix(bytes.TrimLeft(text, space), []byte(";"))
	return bytes.TrimLeft(text, space), ok
}

func startsTree(text []byte) bool {
	_, ok := afterOpening(text)
	return ok
}

// startsGame is startsTree for what cannot be a variation.
func startsGame(text []byte) bool {
	rest, ok := afterOpening(text)
	return ok && (bytes.HasPrefix(rest, []byte("GM[")) || bytes.HasPrefix(rest, []byte("FF[")))
}

type treeParser struct {
	in   *source
	out  *output
	game draft
	tree tree

	bytes    int
	offMain  bool // the first variation of each branch is the main line, and it has ended
	isGGF    bool
	overflow bool // already refused for a limit: the rest is only skipped
}

func readTree(in *source, out *output) {
	p := treeParser{in: in, out: out, game: newDraft(in.line)}
	closed := p.parse()
	switch {
	case p.overflow:
		return
	case !closed:
		p.game.refuse(Truncated, p.game.Line, "")
	default:
		p.game.Black, p.game.White = known(p.tree.value("PB")), known(p.tree.value("PW"))
		p.game.Event, p.game.Date = known(p.tree.value("EV")), readDate(p.tree.value("DT"))
		if _, hasBoard := p.tree.find("BO"); p.isGGF || hasBoard && p.tree.value("GM") == "" {
			p.game.readGGF(p.tree)
		} else {
			p.game.readSGF(p.tree)
		}
	}
	out.send(&p.game)
}

// exceed refuses at once, before the rest of the record is skipped.
func (p *treeParser) exceed(limit Kind) {
	if !p.overflow {
		p.overflow, p.offMain, p.tree = true, true, nil
		p.game.refuse(limit, p.game.Line, "")
		p.out.send(&p.game)
	}
}

// next returns false where the record is cut short: at the end of the input, or
// where another game begins if mayStop is set.
func (p *treeParser) next(mayStop bool) (byte, bool) {
	if ahead := p.in.peek(1); mayStop && len(ahead) == 1 && ahead[0] == '(' && startsGame(p.in.peek(lookahead)) {
		return 0, false
	}
	if p.bytes++; p.bytes > MaxBytes {
		p.exceed(TooLong)
	}
	b, ok := p.in.next()
	return b, ok && !p.out.stopped
}

// parse reads up to the parenthesis that closes the game.
func (p *treeParser) parse() (closed bool) {
	var letters []byte
	name := ""
	for depth := 0; ; {
		b, ok := p.next(depth > 0)
		switch {
		case !ok:
			return false
		case isLetter(b) && !p.overflow:
			letters = append(letters, b)
		case b == '[':
			if len(letters) > 0 {
				name, letters = strings.ToUpper(string(letters)), letters[:0]
			}
			if !p.readValue(name) {
				return false
			}
		case b == '(':
			if depth++; depth > MaxDepth {
				p.exceed(TooDeep)
			}
		case b == ')':
			if depth--; depth == 0 {
				return true
			}
			p.offMain = true
		case b == ']' && !p.offMain || b == ';' && len(letters) > 0 && !p.offMain:
			// A move that lost its opening bracket, or both.
			if isMoveName(strings.ToUpper(string(letters[:min(1, len(letters))]))) {
				p.tree = append(p.tree, property{"B", string(letters) + "?", p.in.line})
			}
			letters = letters[:0]
		}
	}
}

func isMoveName(name string) bool { return name == "B" || name == "W" }

func (p *treeParser) readValue(name string) (closed bool) {
	line := p.in.line
	var value []byte
	for {
		// The comments of SGF may quote another game.
		b, ok := p.next(p.isGGF || isMoveName(name))
		if ok && b == ']' {
			break
		}
		if ok && b == '\\' && !p.isGGF {
			b, ok = p.next(false)
		}
		if !ok {
			return false
		}
		if !p.offMain {
			value = append(value, b)
		}
	}
	if !p.offMain {
		p.tree = append(p.tree, property{name, string(value), line})
		// SGF numbers the games that GGF names.
		if game := strings.TrimSpace(string(value)); name == "GM" {
			p.isGGF = digitsLength(game) < len(game)
		}
	}
	return true
}

// treeText writes a game as properties. Empty values are left out.
type treeText struct {
	strings.Builder
	escape func(string) string
}

func (t *treeText) add(name, value string) {
	if value = oneLine(value); value != "" {
		t.WriteString(name + "[" + t.escape(value) + "]")
	}
}

func (t *treeText) addNames(r Record) {
	t.add("EV", r.Event)
	t.add("PB", r.Black)
	t.add("PW", r.White)
}
