//go:build !js

package e2e

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

// game is a board size and a transcript.
type game struct {
	size  engine.Size
	moves string
}

// Games with known results.
var (
	start8        = game{8, ""}
	start6        = game{6, ""}
	withPass      = game{8, "d3c3b3b2f5a3a1c1"}   // 8–4, and the first player must pass
	wipeOut       = game{8, "e6f4e3f6g5d6e7f5c5"} // 13–0
	drawOn8       = game{8, "d3c3c4e3f2c6d6c7d2b4f3e1a4c5d7e8f4e2b6g2b3b5b7e6f1a8c8a6a7a2c2g3f5b2g1h1a3g6g4e7f8d8a1h5c1a5h4h2h7g8h8b8g5b1f7h6d1f6g7h3"}
	perfectOn6    = game{6, "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1"} // 16–20
	withPassesOn6 = game{6, "d5e5c2b4a5c5e4b2c6d6d2f4f5f6a1b6e6a4a6c1b5a3b3d1a2b1e1e3"}         // 29–3, with four cells empty
)

// first returns the game after its first n moves.
func (g game) first(n int) game { return game{g.size, g.moves[:2*n]} }

func (g game) then(moves string) game { return game{g.size, g.moves + moves} }

func (g game) length() int { return len(g.moves) / 2 }

// square returns move i, counted from 0.
func (g game) square(i int) string { return g.moves[2*i : 2*i+2] }

func (g game) state(t testing.TB) engine.State {
	t.Helper()
	replayed, err := engine.Replay(g.size, g.moves)
	require.NoError(t, err)
	return replayed.State()
}

// position is what the page shows of a game.
type position struct {
	Discs  string // row by row: 0, 1, or a dot
	Turn   string
	Last   string
	Scores []string
}

const shownPosition = `(all => ({
	Discs: all('[role=gridcell]').map(cell => cell.dataset.disc ?? '.').join(''),
	Turn: all('[role=grid]')[0].dataset.turn ?? '',
	Last: all('[role=gridcell][data-last]').map(cell => cell.dataset.square).join(),
	Scores: [0, 1].map(side => all('[data-score="' + side + '"]')[0].textContent),
}))(selector => [...document.querySelectorAll(selector)])`

func positionOf(state engine.State) position {
	scores := state.Scores()
	want := position{Last: state.Size().Square(state.Last()), Scores: []string{strconv.Itoa(scores[0]), strconv.Itoa(scores[1])}}
	for _, owner := range state.Board() {
		want.Discs += string(".01"[owner+1])
	}
	if !state.Over() {
		want.Turn = strconv.Itoa(int(state.Player()))
	}
	return want
}

// awaitValue waits until an expression has the wanted value in a browser.
func awaitValue[T any](t testing.TB, evaluate func(string, any) error, expression string, want T) {
	t.Helper()
	eventually(t, func() error {
		var got T
		if err := evaluate(expression, &got); err != nil {
			return err
		}
		if !reflect.DeepEqual(got, want) {
			return fmt.Errorf("the page has\n\t%+v, not\n\t%+v", got, want)
		}
		return nil
	})
}

// sees waits until board, turn, last disc and scores are those of the game.
func (p *player) sees(g game) {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, shownPosition, positionOf(g.state(p.t)))
}

// stillSees checks that what was just done left the game as it was.
func (p *player) stillSees(g game) {
	p.t.Helper()
	p.settle()
	require.Equal(p.t, positionOf(g.state(p.t)), read[position](p, shownPosition))
}

// seesLegal waits until exactly these squares are marked, given in board order.
func (p *player) seesLegal(squares ...string) {
	p.t.Helper()
	p.seesMarked("data-legal", squares...)
}

func (p *player) seesMarked(attribute string, squares ...string) {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, marked(attribute), strings.Join(squares, ","))
}

// marked is an expression for the squares that have an attribute, with commas between.
func marked(attribute string) string {
	return `[...document.querySelectorAll('[role=gridcell][` + attribute + `]')].map(cell => cell.dataset.square).join()`
}

func legalSquares(state engine.State) (squares []string) {
	for _, c := range state.LegalMoves(state.Player()) {
		squares = append(squares, state.Size().Square(c))
	}
	return squares
}

func cell(square string) string {
	return `document.querySelector('[role=gridcell][data-square=` + square + `]')`
}

func (p *player) centre(square string) point {
	p.t.Helper()
	return p.centreOf(cell(square))
}

func (p *player) clickSquare(square string) {
	p.t.Helper()
	p.clickAt(p.centre(square))
}

// play clicks a whole game from its start, and checks each position.
func (p *player) play(g game) {
	p.t.Helper()
	for i := range g.length() {
		p.clickSquare(g.square(i))
		p.sees(g.first(i + 1))
	}
}

func (p *player) focusedSquare() string {
	p.t.Helper()
	return read[string](p, `document.activeElement.dataset.square ?? ''`)
}

// walkTo tabs to the board if need be, and goes to a square with the arrows.
func (p *player) walkTo(square string) {
	p.t.Helper()
	p.tabTo(`e.matches('[role=gridcell]')`)
	from := p.focusedSquare()
	for axis, arrows := range [2][2]input.Key{{input.ArrowLeft, input.ArrowRight}, {input.ArrowUp, input.ArrowDown}} {
		for range int(from[axis]) - int(square[axis]) {
			p.keys(arrows[0])
		}
		for range int(square[axis]) - int(from[axis]) {
			p.keys(arrows[1])
		}
	}
	require.Equal(p.t, square, p.focusedSquare())
}
