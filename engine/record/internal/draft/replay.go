package draft

import (
	"errors"
	"math/bits"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/scan"
)

// Replay plays the moves of a record as they come and keeps the first fault, so that
// a parser can read on to the end of its record. It is a plain value: a copy tries
// moves without touching the original.
type Replay struct {
	Game engine.Game
	// Line is where the record begins in its file.
	Line  int
	Fault *Fault

	passed  bool   // the pass that the position forces has been written
	Squares uint64 // every square named, legal or not
	// Without a stated size the first move tells it: the two boards open on
	// different squares.
	guessedFrom Move
	mirrored    bool // it opened as on a board whose first discs are set the other way
}

// Move is a square or a pass, as written.
type Move struct {
	Text   string
	Player engine.Player // Nobody where the format does not say
	Line   int
}

func (r *Replay) Started() bool { return r.Game.State().Size().Valid() }

// Moves is Game.Len for a game whose start has no moves behind it, and quicker.
func (r *Replay) Moves() int { return r.Game.State().Moves() }

func (r *Replay) Refuse(kind Cause, line int, text string) {
	if r.Fault == nil {
		r.Fault = &Fault{Cause: kind, Line: line, Text: scan.Excerpt(text, longestQuote)}
	}
}

func (r *Replay) RefuseMove(kind Cause, m Move) {
	if r.Fault == nil {
		r.Refuse(kind, m.Line, m.Text)
		r.Fault.Move = r.Moves() + 1
	}
}

// RefuseWhole names a fault that explains any found before it.
func (r *Replay) RefuseWhole(kind Cause, line int, text string) {
	r.Fault = nil
	r.Refuse(kind, line, text)
}

// The starts that a first move can tell apart.
var (
	LargeStart, _ = engine.Initial(engine.Size8)
	SmallStart, _ = engine.Initial(engine.Size6)
	mirroredStart = func() engine.State {
		board := LargeStart.Board()
		for cell, owner := range board {
			board[cell] = owner.Opponent()
		}
		start, _ := engine.Setup(engine.Size8, board, engine.Black)
		return start
	}()
)

// fewestMirrored legal moves tell a mirrored start from a first move that is
// mistyped or missing.
const fewestMirrored = 4

func (r *Replay) guessStart(first Move) {
	opens := func(start engine.State) bool {
		cell, _ := start.Size().ParseSquare(first.Text)
		_, err := start.Play(cell)
		return err == nil
	}
	r.guessedFrom, r.Game = first, engine.GameFrom(LargeStart)
	if opens(SmallStart) {
		r.Game = engine.GameFrom(SmallStart)
	} else if opens(mirroredStart) {
		r.Game, r.mirrored = engine.GameFrom(mirroredStart), true
	}
}

// Opened counts the moves that bear out the start that was guessed.
func (r *Replay) Opened() int {
	if r.mirrored && r.Moves() < fewestMirrored {
		return 0
	}
	return r.Moves()
}

// Opens reports whether the replay is a legal game so far.
func (r *Replay) Opens() bool { return r.Fault == nil && r.Opened() > 0 }

func (r *Replay) Play(m Move) {
	cell, err := engine.Size8.ParseSquare(m.Text)
	if err == nil {
		r.Squares |= 1 << cell
	}
	if r.Fault != nil {
		return
	}
	if !r.Started() {
		r.guessStart(m)
	}
	if err != nil && scan.IsPass(m.Text) {
		r.pass(m)
		return
	}
	state := r.Game.State()
	if state.Size() != engine.Size8 {
		cell, err = state.Size().ParseSquare(m.Text)
	}
	if err == nil && m.Player == state.Player().Opponent() && !state.Over() {
		r.RefuseMove(OutOfTurn, m)
		return
	}
	if err == nil {
		r.Game, err = r.Game.Play(cell)
		r.passed = false
	}
	if err != nil {
		r.RefuseMove(moveFault(err, m.Text), m)
	}
}

// MustPass reports whether the last move left the opponent without one.
func (r *Replay) MustPass() bool { return r.Game.State().Passed() != engine.Nobody }

// pass checks a written pass. Some programs close a game with one or two.
func (r *Replay) pass(m Move) {
	state := r.Game.State()
	forced := r.MustPass() && m.Player != state.Player() && !r.passed
	if !forced && !state.Over() {
		r.RefuseMove(BadPass, m)
	}
	r.passed = true
}

func moveFault(err error, text string) Cause {
	switch {
	case errors.Is(err, engine.ErrOccupied):
		return Occupied
	case errors.Is(err, engine.ErrNoFlip):
		return NoFlip
	case errors.Is(err, engine.ErrGameOver):
		return AfterEnd
	case errors.Is(err, engine.ErrOffBoard), text != "" && scan.SquareLength(text) == len(text):
		return OffBoard
	}
	return Notation
}

// Finish settles which start was meant, and returns the fault, if there is one.
func (r *Replay) Finish() *Fault {
	const smallBoard = 0x3f3f3f3f3f3f // a1 to f6
	small := r.Fault != nil && r.Game.State().Size() == engine.Size6 && bits.OnesCount64(r.Squares&^smallBoard) > 1
	if r.guessedFrom.Text != "" && (small || r.mirrored && r.Opened() == 0) {
		// It was the usual large board after all, and its first move is wrong.
		large := Replay{Game: engine.GameFrom(LargeStart)}
		large.Play(r.guessedFrom)
		return large.Fault
	}
	if r.Fault != nil {
		return r.Fault
	}
	if !r.Started() {
		r.Game = engine.GameFrom(LargeStart)
	}
	return nil
}

// PlayWords plays words among which prose is a fault.
func (r *Replay) PlayWords(words []scan.Word, line int) {
	for i := range words {
		r.playWord(words, i, line)
	}
}

// playWord plays one word. Its neighbours tell what it means.
func (r *Replay) playWord(words []scan.Word, i, line int) {
	switch w := words[i]; w.Kind {
	case scan.Prose:
		// Where the rules force a pass, a word that is no slip can only be one, in whatever language.
		isForcedPass := r.MustPass() && !scan.IsSlip(w, false) && !scan.IsTakeback(w) && (len(w.Text) != 2 || i < len(words)-1)
		if !isForcedPass && !scan.IsColourMark(words, i) {
			r.RefuseMove(Notation, Move{Text: w.Text, Line: line})
		}
	case scan.Doubtful:
		r.RefuseMove(Ambiguous, Move{Text: w.Text, Line: line})
	case scan.Squares:
		for rest := w.Text; rest != ""; {
			n := scan.MoveLength(rest)
			if n == 0 {
				for n = 1; n < len(rest) && scan.SquareLength(rest[n:]) == 0; {
					n++
				}
			}
			r.Play(Move{rest[:n], engine.Nobody, line})
			rest = rest[n:]
		}
	case scan.Number, scan.Label:
	}
}

// Try returns what words would make of a copy of the replay.
func (r Replay) Try(words []scan.Word) *Replay {
	r.PlayWords(words, 0)
	return &r
}

// LooksLikeChess finds two moves of a piece, such as Nf3, Qxd5 or exd5.
func LooksLikeChess(words []scan.Word) bool {
	count := 0
	for _, w := range words {
		n := len(w.Text)
		if w.Kind == scan.Prose && (n == 3 || n == 4) && scan.SquareLength(w.Text[n-2:]) == 2 &&
			(strings.IndexByte("KQRBN", w.Text[0]) >= 0 || w.Text[1] == 'x') {
			count++
		}
	}
	return count >= 2
}

// NameChess refuses the record as a game of chess, whatever fault it had.
func (r *Replay) NameChess() {
	r.guessedFrom = Move{}
	r.RefuseWhole(OtherGame, r.Line, "Chess")
}
