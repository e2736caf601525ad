package simulation

import (
	"slices"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// toOwnBoard goes to a game on this device, unless a room holds the page.
func (t *tab) toOwnBoard() bool {
	t.dismiss()
	return t.showsOwnBoard() || t.press(twoPlayers) && t.showsOwnBoard()
}

// noteBoard follows a move on this device.
func (t *tab) noteBoard() {
	if moves := t.moves(); len(moves) >= openingLength {
		t.does(thing{either(len(moves) == wholeLength, finished, playing), moves}, owned)
	}
}

func (t *tab) play(count string) {
	t.playMoves(ui.Number(count), t.device.world.random.IntN(len(ways)))
}

func (t *tab) finish(way string) { t.playMoves(wholeLength/square, slices.Index(ways, way)) }

// playMoves plays for both sides. A new game first gets its opening.
func (t *tab) playMoves(count, way int) {
	w := t.device.world
	if !t.toOwnBoard() || len(t.moves()) == wholeLength && !t.press("Play again") {
		return
	}
	opening := ""
	if len(t.moves()) < openingLength {
		if opening = w.newOpening(); opening == "" || t.moves() != "" {
			return
		}
		t.press("6 × 6")
		count += openingLength/square - 1
	}
	for range count {
		before := t.moves()
		next := w.book.after(opening, before, way)
		switch {
		case next == "":
			return
		case t.boardHas("data-movable"):
			t.Tap(next)
		case !t.computerPlays(before, next):
			return
		}
		if t.moves() != before+next {
			fail("the page is broken", "%s does not play %s after %s: %s", t.name, next, before, t.Shown())
		}
		t.noteBoard()
	}
}

// computerPlays answers for the worker, and reports whether the board was still at these moves.
func (t *tab) computerPlays(moves, next string) bool {
	const longestPause = 5 * ui.Second
	w := t.device.world
	if w.settleWhole(); t.moves() != moves || len(t.Requests()) == 0 || t.Requests()[0].Kind != job.Choose || t.Waiting() || t.CutOff() {
		return false
	}
	t.Choose(next)
	for _, pause := range []ui.Duration{700 * ui.Millisecond, longestPause} {
		if t.moves() == moves && t.Waiting() {
			w.settleWhole()
		}
		if t.moves() == moves {
			w.pass(pause)
		}
	}
	return true
}

func (t *tab) undo(count string) {
	for range ui.Number(count) {
		// Against the computer, an undo takes back two moves. The opening must stay.
		if !t.toOwnBoard() || len(t.moves()) < openingLength+2*square {
			return
		}
		before := t.moves()
		if !t.press("Undo last move") {
			return
		}
		t.device.world.undone[before[:openingLength]] = true
		for end := len(t.moves()) + square; end <= len(before); end += square {
			t.does(thing{playing, before[:end]}, unsure)
		}
		t.noteBoard()
	}
}

func (t *tab) newGame(against string) {
	if !t.toOwnBoard() {
		return
	}
	// With remembering off, the page warns that the game in progress will be lost.
	for _, what := range t.device.ledger.things {
		if what.kind == playing && !t.device.on(t) && t.fateOf(what) == owned {
			t.does(what, unsure)
		}
	}
	if against == "computer" {
		t.press(computer, "Start new game")
	} else if t.press(twoPlayers); t.moves() != "" && t.press("New game") {
		t.Try("Start new game")
	}
}
