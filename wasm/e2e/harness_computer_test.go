//go:build !js

package e2e

import (
	"fmt"
	"strconv"
	"time"

	"github.com/stretchr/testify/require"

	"reversi/engine"
)

func (p *player) challenge(size engine.Size, side string, level int) {
	p.t.Helper()
	p.press("computer.open")
	p.pick("level", strconv.Itoa(level))
	p.pick("side", side)
	p.chooseSize(size)
	p.press("new-game.start")
}

// moveNotes is an expression that starts to note each disc placed, in moves.
const moveNotes = `(note => (window.moves = [], note(), new MutationObserver(note).observe(board, {subtree: true, attributeFilter: ['data-last']}), true))(() => {
	moves.length = board.querySelectorAll('[data-disc]').length - 4
	if (moves.length) moves[moves.length - 1] = board.querySelector('[data-last]').dataset.square
})`

// playTheComputer plays a game out from its first move, or the computer's. It
// checks that the person, and only the person, moved for their side.
func (p *player) playTheComputer(size engine.Size, person engine.Player) game {
	t := p.t
	t.Helper()
	require.NoError(t, p.evaluate(moveNotes, new(bool)))
	g := game{size, ""}
	for !g.state(t).Over() {
		state, chosen := g.state(t), ""
		if state.Player() == person {
			p.sees(g)
			legal := legalSquares(state)
			chosen = legal[g.length()%len(legal)]
			p.clickSquare(chosen)
		}
		var placed string
		eventually(t, func() error {
			if err := p.evaluate(fmt.Sprintf(`moves[%d] ?? ''`, g.length()), &placed); err != nil || placed != "" {
				return err
			}
			return fmt.Errorf("no move follows %q", g.moves)
		})
		require.True(t, chosen == "" || placed == chosen, "%s was played for %s after %s", placed, chosen, g.moves)
		g = g.then(placed)
	}
	p.sees(g)
	return g
}

func resultAgainstComputer(end engine.State, person engine.Player) (key string, values []any) {
	own, other := end.Scores()[person], end.Scores()[person.Opponent()]
	switch {
	case own > other:
		return "won.you", []any{"", own, other}
	case own < other:
		return "won.computer", []any{"", other, own}
	default:
		return "draw", []any{own, other}
	}
}

// computerLeaves checks that the game stands for longer than the pause before a
// computer's move.
func (p *player) computerLeaves(g game) {
	p.t.Helper()
	time.Sleep(1200 * time.Millisecond)
	p.stillSees(g)
}

func (p *player) awaitDiscs(n int) {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, `document.querySelectorAll('[role=gridcell][data-disc]').length`, n)
}
