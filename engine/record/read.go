package record

import (
	"bufio"
	"bytes"
	"io"
	"iter"

	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
	"reversi/engine/record/internal/typed"
)

// Read yields the games of input in order, holding two in memory at a time.
//
// A game that cannot be read yields a [*Refusal], and reading goes on. Input
// with no game at all yields one too. Any other error is input's own, and is
// the last thing yielded.
//
// Text is UTF-8, Windows-1252, UTF-16 with a byte-order mark, or what an SGF game declares.
// Each record is recognised by itself, so formats may be mixed and titles may stand between games.
func Read(input io.Reader) iter.Seq2[Record, error] { return new(Names).Read(input) }

// Read is the function [Read], with these names for the games of a WTHOR file.
func (n *Names) Read(input io.Reader) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		watched := &watchedReader{Reader: input}
		out := &output{yield: yield, input: watched}
		raw := bufio.NewReaderSize(watched, rawBytes)
		if header, _ := raw.Peek(wthorHeaderBytes); isWTHOR(header) {
			n.readWTHOR(raw, out)
		} else {
			readText(scan.NewSource(&decoder{raw: raw}), out)
		}
		switch out.flush(); {
		case out.stopped:
		case watched.err != nil:
			yield(Record{}, watched.err)
		case out.games == 0:
			out.refuseInput(NoGame)
		}
	}
}

func readText(in *scan.Source, out *output) {
	if bytes.Count(in.Peek(512), []byte{0}) > 1 {
		out.refuseInput(NotText)
		return
	}
	var rows table
	games := &typed.Reader{In: in, Send: out.send, Skip: out.skip, Movetext: (&movetextReader{in: in}).read}
	for !out.stopped {
		line := in.Line
		if !in.SkipSpace() {
			break
		}
		games.Skipped(in.Line - line)
		switch ahead := in.Peek(scan.Lookahead); {
		case startsProperties(ahead):
			games.End()
			readProperties(in, out)
		case startsTag(ahead):
			games.End()
			readPGN(in, out)
		case startsJSON(in.Peek(jsonLookahead)):
			games.End()
			readJSON(in, out)
		default:
			readLine(in, out, &rows, games)
		}
	}
	games.End()
}

// readLine reads a line of no bracketed format: a row of a table, or else typed text.
func readLine(in *scan.Source, out *output, rows *table, games *typed.Reader) {
	line := in.Line
	text, fits := in.ReadLine()
	if !fits {
		games.End()
		out.send(draft.Refused(draft.TooLong, line, ""))
	} else if row, isRow := rows.readRow(text, line, in); isRow {
		games.End()
		out.send(row)
	} else if title := games.ReadLine(text, line); title != "" && !rows.tryHeader(title) {
		games.LeaveOut(title)
	}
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
