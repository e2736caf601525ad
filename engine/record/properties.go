package record

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"reversi/engine/internal/charset"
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
	if at := slices.IndexFunc(ps, func(p property) bool { return p.name == name }); at >= 0 {
		return ps[at], true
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
	in   *source
	out  *output
	game draft
	read properties
	// charset decodes the values, if the game declares one.
	charset charset.Decoder
	node    int

	bytes    int
	isGGF    bool
	overflow bool // already refused for a limit: the rest is only skipped
}

var commonProperties = map[string]field{"PB": blackField, "PW": whiteField, "EV": eventField, "RO": roundField, "DT": dateField}

// declaredCharset looks ahead for CA, which may follow the names that it applies to.
// It returns nil for Unicode, which the text is already in.
func declaredCharset(in *source) charset.Decoder {
	root := in.peek(2048)
	for _, end := range []string{";B[", ";W[", ";)", "])"} {
		root, _, _ = bytes.Cut(root, []byte(end))
	}
	_, name, _ := bytes.Cut(root, []byte("CA["))
	name, _, _ = bytes.Cut(name, []byte("]"))
	if len(name) == 0 || bytes.HasPrefix(bytes.ToUpper(name), []byte("UTF")) {
		return nil
	}
	return charset.Named(string(name))
}

func readProperties(in *source, out *output) {
	p := propertyParser{in: in, out: out, game: newDraft(in.line), charset: declaredCharset(in), read: make(properties, 0, 96)}
	closed := p.parse()
	switch {
	case p.overflow:
		return
	case !closed:
		p.game.refuse(Truncated, p.game.Line, "")
	default:
		main := p.read.mainLine()
		for name, f := range commonProperties {
			p.game.readField(f, main.value(name))
		}
		if _, hasBoard := main.find("BO"); p.isGGF || hasBoard && main.value("GM") == "" {
			p.game.readGGF(main)
		} else {
			p.game.readSGF(p.read)
		}
	}
	out.send(&p.game)
}

// exceed refuses at once, before the rest of the record is skipped.
func (p *propertyParser) exceed(limit Kind) {
	if !p.overflow {
		p.overflow, p.read = true, nil
		p.game.refuse(limit, p.game.Line, "")
		p.out.send(&p.game)
	}
}

// next returns false where the record is cut short: at the end of the input, or
// where another game begins if mayStop is set.
func (p *propertyParser) next(mayStop bool) (byte, bool) {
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
func (p *propertyParser) parse() (closed bool) {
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
				p.keep("B", string(letters)+"?", p.in.line)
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

func isMoveName(name string) bool { return name == "B" || name == "W" }

func (p *propertyParser) readValue(name string) (closed bool) {
	line := p.in.line
	value := make([]byte, 0, 32)
	undecoded, checked := false, 0 // whether value[:checked] has bytes that are not UTF-8
	for {
		// The comments of SGF may quote another game.
		b, ok := p.next(p.isGGF || isMoveName(name))
		if ok && b == ']' {
			break
		}
		if b == '\\' {
			undecoded, checked = undecoded || !utf8.Valid(value[checked:]), len(value)
		}
		if ok && b == '\\' && !p.isGGF && (!undecoded || !p.endsCharacter(value)) {
			if b, ok = p.next(false); b == '\n' {
				continue // a line break that is not part of the text
			}
		}
		switch {
		case !ok:
			return false
		case p.overflow:
		case b >= utf8.RuneSelf && p.charset != nil:
			value = append(value, p.character(b)...)
		default:
			value = append(value, b)
		}
	}
	p.keep(name, string(value), line)
	// SGF numbers the games that GGF names.
	if name == "GM" {
		game := strings.TrimSpace(string(value))
		p.isGGF = digitsLength(game) < len(game)
	}
	return true
}

// endsCharacter reports whether the backslash after value is the second byte
// of a character, in a charset that is not declared. Taken for an escape, it would
// hide the end of the value, and the next move with it.
func (p *propertyParser) endsCharacter(value []byte) bool {
	ahead := p.in.peek(2)
	return value[len(value)-1] >= utf8.RuneSelf && len(ahead) == 2 && ahead[0] == ']' && ahead[1] != ']'
}

// character decodes what a byte begins. In Shift JIS, GBK and Big5, the byte
// after it may look like a backslash or a bracket.
func (p *propertyParser) character(first byte) string {
	encoded := append([]byte{first}, p.in.peek(3)...)
	for length := 1; length <= len(encoded); length++ {
		if text := p.charset(encoded[:length]); !strings.ContainsRune(text, utf8.RuneError) {
			p.in.skip(length - 1)
			p.bytes += length - 1
			return text
		}
	}
	return string(utf8.RuneError)
}
