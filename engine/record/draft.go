package record

import (
	"errors"
	"math/bits"
	"strconv"
	"strings"

	"reversi/engine"
)

// draft is a record being read. It replays the moves as they come and keeps
// the first fault, so that a parser can read on to the end of its record. It
// is a plain value: a copy tries moves without touching the original.
type draft struct {
	Record
	claim claim
	fault *Refusal
	notes []note
	// ending is how the record says that the game ended, if off the board.
	ending engine.Ending
	// played is the game's own line, where that is not the main one.
	played *string
	// closed is set if the record marks its own end, so that no move can be missing.
	closed bool

	passed  bool   // the pass that the position forces has been written
	squares uint64 // every square named, legal or not
	// Without a stated size the first move tells it: the two boards open on
	// different squares.
	guessedFrom move
	mirrored    bool // it opened as on a board whose first discs are set the other way
}

// move is a square or a pass, as written.
type move struct {
	text   string
	player engine.Player // Nobody where the format does not say
	line   int
}

func newDraft(line int) draft { return draft{Record: Record{Line: line}} }

func (d *draft) started() bool { return d.Game.State().Size().Valid() }

// moves is Game.Len for a game whose start has no moves behind it, and quicker.
func (d *draft) moves() int { return d.Game.State().Moves() }

func (d *draft) refuse(kind Kind, line int, text string) {
	if d.fault == nil {
		d.fault = &Refusal{Kind: kind, Line: line, Text: excerpt(text)}
	}
}

func (d *draft) refuseMove(kind Kind, m move) {
	if d.fault == nil {
		d.refuse(kind, m.line, m.text)
		d.fault.Move = d.moves() + 1
	}
}

// refuseWhole names a fault that explains any found before it.
func (d *draft) refuseWhole(kind Kind, line int, text string) {
	d.fault = nil
	d.refuse(kind, line, text)
}

// startOnSize begins at the standard start of a size written as "8", "8x8" or "8:8".
func (d *draft) startOnSize(size string, line int) {
	sides := strings.FieldsFunc(size, func(r rune) bool { return strings.ContainsRune("xX×: ", r) })
	if len(sides) == 0 {
		return
	}
	width, height := sides[0], sides[len(sides)-1]
	n, _ := strconv.Atoi(width)
	game, err := engine.NewGame(engine.Size(n))
	if err != nil || width != height {
		d.refuse(OtherSize, line, width+" × "+height)
		return
	}
	d.Game = game
}

// widestNamed is the widest board whose columns have a letter.
const widestNamed = 26

func (d *draft) startOnBoard(board []engine.Player, side engine.Player, line int) {
	for width := 4; width <= widestNamed; width += 2 {
		if size := engine.Size(width); size.Cells() == len(board) {
			start, err := engine.Setup(size, board, side)
			if errors.Is(err, engine.ErrSize) {
				d.startOnSize(strconv.Itoa(width), line)
			} else if err == nil {
				d.Game = engine.GameFrom(start)
				return
			}
		}
	}
	d.refuse(BadPosition, line, "")
}

// The starts that a first move can tell apart.
var (
	largeStart, _ = engine.Initial(engine.Size8)
	smallStart, _ = engine.Initial(engine.Size6)
	mirroredStart = func() engine.State {
		board := largeStart.Board()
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

func (d *draft) guessStart(first move) {
	opens := func(start engine.State) bool {
		cell, _ := start.Size().ParseSquare(first.text)
		_, err := start.Play(cell)
		return err == nil
	}
	d.guessedFrom, d.Game = first, engine.GameFrom(largeStart)
	if opens(smallStart) {
		d.Game = engine.GameFrom(smallStart)
	} else if opens(mirroredStart) {
		d.Game, d.mirrored = engine.GameFrom(mirroredStart), true
	}
}

// opened counts the moves that bear out the start that was guessed.
func (d *draft) opened() int {
	if d.mirrored && d.moves() < fewestMirrored {
		return 0
	}
	return d.moves()
}

// opens reports whether the draft is a legal game so far.
func (d *draft) opens() bool { return d.fault == nil && d.opened() > 0 }

func (d *draft) play(m move) {
	cell, err := engine.Size8.ParseSquare(m.text)
	if err == nil {
		d.squares |= 1 << cell
	}
	if d.fault != nil {
		return
	}
	if !d.started() {
		d.guessStart(m)
	}
	if err != nil && isPass(m.text) {
		d.pass(m)
		return
	}
	state := d.Game.State()
	if state.Size() != engine.Size8 {
		cell, err = state.Size().ParseSquare(m.text)
	}
	if err == nil && m.player == state.Player().Opponent() && !state.Over() {
		d.refuseMove(OutOfTurn, m)
		return
	}
	if err == nil {
		d.Game, err = d.Game.Play(cell)
		d.passed = false
	}
	if err != nil {
		d.refuseMove(moveFault(err, m.text), m)
	}
}

// mustPass reports whether the last move left the opponent without one.
func (d *draft) mustPass() bool { return d.Game.State().Passed() != engine.Nobody }

// pass checks a written pass. Some programs close a game with one or two.
func (d *draft) pass(m move) {
	state := d.Game.State()
	forced := d.mustPass() && m.player != state.Player() && !d.passed
	if !forced && !state.Over() {
		d.refuseMove(BadPass, m)
	}
	d.passed = true
}

func isPass(text string) bool {
	if len(text) == 2 && isDigit(text[1]) {
		return false
	}
	switch strings.ToLower(text) {
	case "pa", "ps", "pass", "passe", "--":
		return true
	}
	return false
}

func moveFault(err error, text string) Kind {
	switch {
	case errors.Is(err, engine.ErrOccupied):
		return Occupied
	case errors.Is(err, engine.ErrNoFlip):
		return NoFlip
	case errors.Is(err, engine.ErrGameOver):
		return AfterEnd
	case errors.Is(err, engine.ErrOffBoard), text != "" && squareLength(text) == len(text):
		return OffBoard
	}
	return Notation
}

// finish completes the record, or returns why it is refused.
func (d *draft) finish() *Refusal {
	const smallBoard = 0x3f3f3f3f3f3f // a1 to f6
	small := d.fault != nil && d.Game.State().Size() == engine.Size6 && bits.OnesCount64(d.squares&^smallBoard) > 1
	if d.guessedFrom.text != "" && (small || d.mirrored && d.opened() == 0) {
		// It was the usual large board after all, and its first move is wrong.
		large := newDraft(d.Line)
		large.Game = engine.GameFrom(largeStart)
		large.play(d.guessedFrom)
		return large.fault
	}
	if d.fault != nil {
		return d.fault
	}
	if !d.started() {
		d.Game = engine.GameFrom(largeStart)
	}
	d.annotate()
	d.Imposed = min(max(d.Imposed, 0), d.moves())
	d.settleResult()
	return nil
}
