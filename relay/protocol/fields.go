package protocol

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/clock"
)

// maxNumber is the largest integer that every JavaScript client holds exactly.
const maxNumber = 1<<53 - 1

// line builds a message. Its methods leave out zero values, which is how a
// reader takes a missing field.
type line []byte

func (l line) word(name, value string) line {
	if value == "" {
		return l
	}
	return append(append(append(append(l, ' '), name...), '='), value...)
}

func (l line) number(name string, value int64) line {
	if value <= 0 {
		return l
	}
	return strconv.AppendInt(append(append(append(l, ' '), name...), '='), value, 10)
}

func (l line) flag(name string, on bool) line {
	if !on {
		return l
	}
	return l.word(name, "1")
}

// duration rounds up, so that time still left never reads as none.
func (l line) duration(name string, d Duration) line {
	return l.number(name, int64((d+Millisecond-1)/Millisecond))
}

func (l line) pace(name string, pace clock.Control) line {
	if pace.Casual() {
		return l
	}
	return l.word(name, pace.String())
}

// fields reads the name=value words of a message, and remembers whether any
// was malformed, or well formed and yet to be refused.
type fields struct {
	rest        string
	name, value string
	malformed   bool
	refusal     Refusal
}

func split(message string) (Verb, fields) {
	verb, rest, _ := strings.Cut(message, " ")
	return Verb(verb), fields{rest: rest}
}

func (f *fields) next() bool {
	if f.rest == "" {
		return false
	}
	var word string
	var isField bool
	word, f.rest, _ = strings.Cut(f.rest, " ")
	f.name, f.value, isField = strings.Cut(word, "=")
	f.require(isField && f.name != "" && f.value != "")
	return true
}

func (f *fields) require(ok bool) { f.malformed = f.malformed || !ok }

func (f *fields) number() int64 {
	n, err := strconv.ParseUint(f.value, 10, 63)
	if err != nil || int64(n) > maxNumber {
		f.malformed = true
		return 0
	}
	return int64(n)
}

func (f *fields) flag() bool {
	f.require(f.value == "0" || f.value == "1")
	return f.value == "1"
}

func (f *fields) duration() Duration {
	const longest = int64(1<<63-1) / int64(Millisecond)
	return Duration(min(f.number(), longest-1)) * Millisecond
}

func (f *fields) size() engine.Size {
	n := f.number()
	f.require(n == int64(engine.Size6) || n == int64(engine.Size8))
	return engine.Size(n)
}

func (f *fields) pace() clock.Control {
	pace, ok := clock.ParseControl(f.value)
	if !ok {
		f.refusal = BadPace
	}
	return pace
}

func (f *fields) seat() Seat {
	if f.value == Guest.String() {
		return Guest
	}
	f.require(f.value == Host.String())
	return Host
}
