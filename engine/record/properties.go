package record

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// GGF and SGF share one syntax: a game in parentheses, made of properties such
// as B[f5]. This file reads that syntax, and leaves the meaning to each format.

type property struct {
	name, value string
	line, node  int
}

// properties are those of a game, in order. One with several values is repeated,
// and the parentheses of variations are among them, as names.
type properties []property

// mainLine returns the properties up to the end of the first variation of each fork.
func (ps properties) mainLine() properties {
	if end := slices.IndexFunc(ps, func(p property) bool { return p.name == ")" }); end >= 0 {
		return ps[:end]
	}
	return ps
}

func (ps properties) find(name string) (property, bool) {
	for at := range ps {
		if ps[at].name == name {
			return ps[at], true
		}
	}
	return property{}, false
}

func (ps properties) value(name string) string {
	p, _ := ps.find(name)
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

func startsProperties(text []byte) bool {
	_, ok := afterOpening(text)
	return ok
}

// startsGame is startsProperties for what cannot be a variation.
func startsGame(text []byte) bool {
	rest, ok := afterOpening(text)
	return ok && (bytes.HasPrefix(rest, []byte("GM[")) || bytes.HasPrefix(rest, []byte("FF[")))
}

type propertyParser struct {
	in              *scan.Source
	out             *output
	game            draft.Draft
	read            properties
	declaresCharset bool
	node            int

	bytes    int
	isGGF    bool
	overflow bool // already refused for a limit: the rest is only skipped
}

var commonProperties = map[string]draft.Field{"PB": draft.BlackField, "PW": draft.WhiteField, "EV": draft.EventField, "RO": draft.RoundField, "DT": draft.DateField}

func readProperties(in *scan.Source, out *output) {
	p := propertyParser{in: in, out: out, game: draft.New(in.Line), read: make(properties, 0, 96)}
	closed := p.parse()
	switch {
	case p.overflow:
		return
	case !closed:
		p.game.Refuse(draft.Truncated, p.game.Line, "")
	default:
		main := p.read.mainLine()
		for name, f := range commonProperties {
			p.game.ReadField(f, name, main.value(name))
		}
		if _, hasBoard := main.find("BO"); p.isGGF || hasBoard && main.value("GM") == "" {
			readGGF(&p.game, main)
		} else {
			readSGF(&p.game, p.read)
		}
	}
	out.send(&p.game)
}

// exceed refuses at once, before the rest of the record is skipped.
func (p *propertyParser) exceed(limit draft.Cause) {
	if !p.overflow {
		p.overflow, p.read = true, nil
		p.game.Refuse(limit, p.game.Line, "")
		p.out.send(&p.game)
	}
}

// next returns false where the record is cut short: at the end of the input, or
// where another game begins if mayStop is set.
func (p *propertyParser) next(mayStop bool) (byte, bool) {
	if mayStop {
		if ahead := p.in.Peek(1); len(ahead) == 1 && ahead[0] == '(' && startsGame(p.in.Peek(scan.Lookahead)) {
			return 0, false
		}
	}
	if p.bytes++; p.bytes > scan.MaxBytes {
		p.exceed(draft.TooLong)
	}
	b, ok := p.in.Next()
	return b, ok && !p.out.stopped
}

// parse reads up to the parenthesis that closes the game.
func (p *propertyParser) parse() (closed bool) {
	var letters []byte
	name := ""
	for depth := 0; ; {
		b, ok := p.next(depth > 0)
		switch {
		case !ok:
			return false
		case scan.IsLetter(b) && !p.overflow:
			letters = append(letters, b)
		case b == '[':
			if len(letters) > 0 {
				name, letters = strings.ToUpper(string(letters)), letters[:0]
			}
			if !p.readValue(name) {
				return false
			}
		case b == '(':
			if depth++; depth > scan.MaxDepth {
				p.exceed(draft.TooDeep)
			} else if p.node++; depth > 1 {
				p.keep("(", "", 0)
			}
		case b == ')':
			p.node++
			if p.keep(")", "", 0); depth == 1 {
				return true
			}
			depth--
		case b == ']' || b == ';':
			// A move that lost its opening bracket, or both.
			if len(letters) > 0 && isMoveName(strings.ToUpper(string(letters[:1]))) {
				p.keep("B", string(letters)+"?", p.in.Line)
			}
			letters = letters[:0]
			p.node++
		}
	}
}

func (p *propertyParser) keep(name, value string, line int) {
	if !p.overflow {
		p.read = append(p.read, property{name, value, line, p.node})
	}
}

// mover returns who makes the move of a property B or W.
func (p property) mover() engine.Player {
	if p.name == "B" {
		return engine.Black
	}
	return engine.White
}

func isMoveName(name string) bool { return name == "B" || name == "W" }

func (p *propertyParser) readValue(name string) (closed bool) {
	line := p.in.Line
	value := make([]byte, 0, 32)
	for {
		// The comments of SGF may quote another game.
		b, ok := p.next(p.isGGF || isMoveName(name))
		if ok && b == ']' {
			break
		}
		if ok && b == '\\' && !p.isGGF && !p.swallowsBracket(value) {
			if b, ok = p.next(false); b == '\n' {
				continue // a line break that is not part of the text
			}
		}
		switch {
		case !ok:
			return false
		case !p.overflow:
			value = append(value, b)
		}
	}
	p.keep(name, string(value), line)
	p.declaresCharset = p.declaresCharset || name == "CA"
	// SGF numbers the games that GGF names.
	if name == "GM" {
		game := strings.TrimSpace(string(value))
		p.isGGF = scan.DigitsLength(game) < len(game)
	}
	return true
}

// swallowsBracket reports whether the backslash after value, taken for an escape, would
// hide the end of the value and the next move with it. In Shift JIS, GBK and Big5 a
// character may end with that byte, and some files in them do not declare a charset.
func (p *propertyParser) swallowsBracket(value []byte) bool {
	if len(value) == 0 || value[len(value)-1] < utf8.RuneSelf || p.declaresCharset {
		return false
	}
	after, closes := bytes.CutPrefix(p.in.Peek(scan.Lookahead), []byte("]"))
	after = bytes.TrimLeft(after, " \t\r\n")
	afterName := bytes.TrimLeft(after, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	return closes && (bytes.IndexAny(after, ";()") == 0 || len(afterName) < len(after) && bytes.HasPrefix(afterName, []byte("[")))
}

// playProperty takes the value of B or W: a square, a pass, or a word such as "resign".
func playProperty(line *draft.Replay, end *draft.Result, m draft.Move) {
	switch ending := draft.EndingNamed(m.Text); {
	case ending != engine.Unfinished:
		end.Lose(m.Player, ending, line.Game.State())
	case end.Forfeit.Over() && !scan.IsPass(m.Text):
		line.RefuseMove(draft.AfterEnd, m)
	default:
		line.Play(m)
	}
}

// leaveOutOthers notes the properties that have a value and are not among those read.
func leaveOutOthers(d *draft.Draft, all properties, read []string) {
	for _, p := range all {
		if !isMoveName(p.name) && !draft.IsPlaceholder(p.value) && commonProperties[p.name] == draft.OtherField && !slices.Contains(read, p.name) {
			d.Unread.AddField(p.name)
		}
	}
}
