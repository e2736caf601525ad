package record

import (
	"bufio"
	"bytes"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read yields the games of input in order, holding one in memory at a time.
//
// A game that cannot be read yields a [*Refusal], and reading goes on. Input
// with no game at all yields one too. Any other error is input's own, and is
// the last thing yielded.
//
// Text is UTF-8, UTF-16 with a byte-order mark, or what an SGF game declares.
// Each record is recognised by itself, so formats may be mixed and titles may stand between games.
func Read(input io.Reader) iter.Seq2[Record, error] { return new(Names).Read(input) }

// Read is the function [Read], with these names for the games of a WTHOR file.
func (n *Names) Read(input io.Reader) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		watched := &watchedReader{Reader: input}
		out := &output{yield: yield, input: watched}
		raw := bufio.NewReader(watched)
		if header, _ := raw.Peek(wthorHeaderBytes); isWTHOR(header) {
			n.readWTHOR(raw, out)
		} else {
			readText(newSource(transform.NewReader(raw, unicode.BOMOverride(transform.Nop))), out)
		}
		switch {
		case out.stopped:
		case watched.err != nil:
			yield(Record{}, watched.err)
		case out.games == 0:
			out.refuseInput(NoGame)
		}
	}
}

func readText(in *source, out *output) {
	if bytes.Count(in.peek(512), []byte{0}) > 1 {
		out.refuseInput(NotText)
		return
	}
	typed := typedGames{in: in, out: out}
	for !out.stopped {
		line := in.line
		if !in.skipSpace() {
			break
		}
		typed.skipped(in.line - line)
		switch ahead := in.peek(lookahead); {
		case startsProperties(ahead):
			typed.end()
			readProperties(in, out)
		case startsTag(ahead):
			typed.end()
			readPGN(in, out)
		case startsJSON(ahead):
			typed.end()
			readJSON(in, out)
		default:
			typed.readLine()
		}
	}
	typed.end()
}

// watchedReader keeps the first failure of a reader, which the parsers see as
// the end of the input.
type watchedReader struct {
	io.Reader
	err error
}

func (w *watchedReader) Read(p []byte) (int, error) {
	if w.err != nil {
		return 0, w.err
	}
	n, err := w.Reader.Read(p)
	if err != io.EOF {
		w.err = err
	}
	return n, err
}

// output numbers the games and hands them to the caller.
type output struct {
	yield   func(Record, error) bool
	input   *watchedReader
	games   int
	stopped bool
}

func (o *output) send(d *draft) {
	// After a failed read, the game in hand may be only the beginning of one.
	if o.stopped || o.input.err != nil {
		return
	}
	o.games++
	if refusal := d.finish(); refusal != nil {
		refusal.Game = o.games
		o.stopped = !o.yield(Record{}, refusal)
		return
	}
	d.Number = o.games
	o.stopped = !o.yield(d.Record, nil)
}

func (o *output) refuseInput(kind Kind) {
	o.stopped = true
	o.yield(Record{}, &Refusal{Kind: kind})
}
