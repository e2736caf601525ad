//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

func reviewing(t *testing.T, g game) *player {
	t.Helper()
	t.Parallel()
	p := visit(t, startFileHost(t).address+"#game="+g.moves)
	p.goToEndOf(g)
	return p
}

// goToEndOf shows the last position of a review, which may have opened on a turning point.
func (p *player) goToEndOf(g game) {
	p.t.Helper()
	awaitValue(p.t, p.evaluate, `[...document.querySelectorAll('[data-layout] [data-move]')].map(e => e.dataset.move).join('')`, g.moves)
	p.run(`[...document.querySelectorAll('[data-move]')].pop().click()`)
	p.sees(g)
}

func (p *player) goToMove(number int) {
	p.t.Helper()
	p.clickOn(fmt.Sprintf(`[data-move][data-number="%d"]`, number))
}

const gameIsJudged = `!!document.querySelector('.summaries') && !document.querySelector('progress')`

// firstMistake returns the number of a player's first mistake in a judged game.
func (p *player) firstMistake(player engine.Player) int {
	p.t.Helper()
	p.expect(gameIsJudged)
	return read[int](p, fmt.Sprintf(`+document.querySelector('[data-move][data-mover="%d"][data-mistake]').dataset.number`, player))
}

func TestGameIsReviewedRetriedExportedImportedAndSent(t *testing.T) {
	p := alone(t)
	p.lacksButton("review.open")
	p.play(wipeOut)
	p.press("review.open")
	mistake := p.firstMistake(engine.White)
	before, slip := wipeOut.first(mistake-1), wipeOut.square(mistake-1)
	p.goToMove(mistake)
	p.sees(wipeOut.first(mistake))
	best := read[string](p, marked("data-pointer=better"))
	require.Contains(t, legalSquares(before.state(t)), best)
	assert.Regexp(t, slip+` loses about.*`+best, read[string](p, `document.querySelector('.coach').innerText`))

	p.clickOn(".summaries .card:last-child button")
	p.sees(before)
	p.seesMarked("data-value") // or the answer would be on the board
	p.clickSquare(slip)
	p.expect(marked("data-pointer=reply") + ` != ''`)
	reply := read[string](p, marked("data-pointer=reply"))
	assert.Contains(t, legalSquares(before.then(slip).state(t)), reply)
	p.reads("drill.reply", reply)
	p.press("drill.reveal")
	p.reads("drill.answer.estimate", best)
	p.press("drill.stop")
	p.clickOn(".summaries .card:last-child button")
	p.press("hint")
	p.reads("drill.row", best[1:])
	p.clickSquare(best)
	p.hears("drill.found.estimate", best)
	p.press("drill.stop", "export.open")

	link := p.field("export.link").Value
	record := p.exported("pgn")
	p.press("close", "review.close")
	p.sees(wipeOut)
	p.press("new-game", "new-game.start")
	p.paste(record)
	p.goToEndOf(wipeOut)

	friend := visit(t, link)
	friend.sees(wipeOut.first(8)) // the costliest mistake
	friend.press("review.next")
	friend.sees(wipeOut)
}

func TestReviewStepsByButtonsKeysAndList(t *testing.T) {
	p := reviewing(t, withPass)
	p.press("review.first")
	p.sees(start8)
	p.press("review.next", "review.next")
	p.sees(withPass.first(2))
	p.keys(input.ArrowRight, input.ArrowRight, input.ArrowLeft)
	p.sees(withPass.first(3))
	p.goToMove(6)
	p.sees(withPass.first(6))
	p.hears("review.move", 6)
	p.walkTo("a1")
	p.typeText(",,.")
	p.sees(withPass.first(5))
	p.press("review.last")
	p.sees(withPass)
	p.hears("passed.player", "Player 1", "Player 2")
}

// perfectLead is the final lead of a player after best play, by plain minimax.
func perfectLead(state engine.State, player engine.Player) int {
	if state.Over() {
		return state.Scores()[player] - state.Scores()[player.Opponent()]
	}
	best := -state.Size().Cells()
	for _, c := range state.LegalMoves(state.Player()) {
		next, _ := state.Play(c)
		best = max(best, perfectLead(next, state.Player()))
	}
	if state.Player() != player {
		return -best
	}
	return best
}

func TestProvenValuesAreRightAndLookDifferentFromEstimates(t *testing.T) {
	ending := drawOn8.first(53)
	p := reviewing(t, ending)
	p.press("review.previous", "review.next") // or the values might be those of the last move
	state := ending.state(t)
	legal := legalSquares(state)
	p.seesMarked("data-proven", legal...)
	for _, square := range legal {
		shown := read[int](p, `+`+cell(square)+`.dataset.value`)
		assert.Equal(t, perfectLead(ending.then(square).state(t), state.Player()), shown, square)
	}
	const valueLook = `(s => [s.backgroundColor, s.border, s.fontWeight, s.fontStyle].join())(getComputedStyle(document.querySelector('[data-best]'), '::before'))`
	proven := read[string](p, valueLook)

	p.goToMove(6)
	p.seesMarked("data-value", legalSquares(drawOn8.first(6).state(t))...)
	p.seesMarked("data-proven")
	assert.NotEqual(t, proven, read[string](p, valueLook))
}
