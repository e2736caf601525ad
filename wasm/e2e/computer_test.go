//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"

	"reversi/engine"
)

const boardIsBusy = `!!document.querySelector('[role=grid][aria-busy=true]')`

// steered is a player whose computer answers only when the test lets it.
func steered(t *testing.T, side string) *player {
	t.Helper()
	t.Parallel()
	p := newPlayer(t).holdingReplies().open(startFileHost(t).address)
	p.challenge(8, side, 1)
	return p
}

func TestWholeGameAgainstTheComputerStoresAndSendsNothing(t *testing.T) {
	t.Parallel()
	for _, size := range []engine.Size{6, 8} {
		for person, side := range []string{"first", "second"} {
			t.Run(fmt.Sprint(size, " ", side), func(t *testing.T) {
				t.Parallel()
				relay := startRelay(t)
				p := newPlayer(t).preferring("prefers-reduced-motion", "reduce").open(relay.address)
				p.challenge(size, side, 2+person)
				p.reads(fmt.Sprint("you-are.", person))
				end := p.playTheComputer(size, engine.Player(person)).state(t)
				key, values := resultAgainstComputer(end, engine.Player(person))
				p.hears(key, values...)
				p.keptNothing(relay.address)
			})
		}
	}
}

func TestWhileTheComputerThinksOnlyTheBoardWaits(t *testing.T) {
	p := steered(t, "first")
	p.play(withPass.first(1))
	p.expect(boardIsBusy)
	p.reads("turn.computer")
	p.clickSquare("c3")
	p.walkTo("e3")
	p.keys(input.Enter)
	p.press("other-language")
	p.language = "fr"
	p.reads("turn.computer")
	p.stillSees(withPass.first(1))

	p.deliver(p.takeReply())
	p.hears("turn.you")
	p.expect(boardIsReady)
}

func TestComputerPassesWhenItMust(t *testing.T) {
	p := steered(t, "second")
	p.steer(withPass, engine.White)
	p.hears("passed.computer")
	p.computerLeaves(withPass)
	assert.Zero(t, read[int](p, `held.length`), "the worker was asked for a move")
	p.clickSquare("e3")
	p.sees(withPass.then("e3"))
}

func TestUndoGoesBackOverAllOfTheComputersReplies(t *testing.T) {
	p := steered(t, "first")
	p.steer(withPass.then("e3"), engine.Black) // the computer has played c1 and e3
	p.press("undo")
	p.sees(withPass.first(6))
	p.hears("turn.you")
}

func TestUndoAfterTheComputersClosingMoveMakesItWait(t *testing.T) {
	p := steered(t, "second")
	p.steer(wipeOut.first(1), engine.White)
	p.button("undo", disabled) // the person has no move to take back
	p.press("new-game", "new-game.start")
	p.steer(wipeOut, engine.White)
	p.hears("won.computer", "", 13, 0)
	p.press("undo")
	p.sees(wipeOut.first(7))
	p.computerLeaves(wipeOut.first(7))
}

func TestLateReplyIsDropped(t *testing.T) {
	t.Parallel()
	for name, presses := range map[string][]string{
		"after an undo":          {"undo"},
		"after a new game":       {"new-game", "new-game.start"},
		"after a change of mode": {"two-players"},
	} {
		t.Run(name, func(t *testing.T) {
			p := steered(t, "first")
			p.play(withPass.first(1))
			late := p.takeReply()
			p.press(presses...)
			p.sees(start8)
			p.play(withPass.first(1)) // the same position, in which the late move is legal
			p.deliver(late)
			p.computerLeaves(withPass.first(1))
		})
	}
}

func TestSearchUnderWayIsCancelled(t *testing.T) {
	p := alone(t)
	p.challenge(8, "first", 10)
	p.clickSquare("d3")
	p.press("undo")
	p.sees(start8)
	p.clickSquare("f5")
	p.awaitDiscs(6)
	reply := read[string](p, marked("data-last"))
	p.computerLeaves(game{8, "f5" + reply})
}

func TestNextGameKeepsSideSizeAndLevel(t *testing.T) {
	p := alone(t)
	p.challenge(6, "second", 4)
	p.awaitDiscs(5)
	p.press("new-game", "new-game.start")
	p.reads("you-are.1")
	p.reads("level.name", p.text("level.4"))
	p.press("computer.open")
	p.size(6, checked)
	assert.Equal(t, p.text("level.4"), p.find("combobox", p.text("level")).Value)

	p.pick("side", "alternate")
	p.press("new-game.start")
	p.reads("you-are.0")
	p.press("new-game", "new-game.start")
	p.reads("you-are.1")
}

func TestHintPointsAtALegalMove(t *testing.T) {
	p := alone(t)
	p.lacksButton("hint")
	p.challenge(8, "first", 1)
	p.press("hint")
	p.expect(marked("data-pointer=hint") + ` != ''`)
	hinted := read[string](p, marked("data-pointer=hint"))
	assert.Contains(t, legalSquares(start8.state(t)), hinted)
	p.hears("hint.given", hinted)
	p.stillSees(start8)
	p.clickSquare(hinted)
	p.seesMarked("data-pointer")
}

func TestComputerThatFailsToLoadKeepsTheGameAndOffersARetry(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		file    string
		handler http.HandlerFunc
	}{
		"script missing":  {"worker.*.js", http.NotFound},
		"module dropped":  {"worker.*.wasm", hangUp},
		"weights missing": {"weights8.*", http.NotFound},
		"weights damaged": {"weights8.*", answer("<h1>Sign in to this network</h1>")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			host := startFileHost(t)
			mend := host.intercept(c.file, c.handler)
			p := visit(t, host.address)
			p.challenge(8, "first", 3)
			p.clickSquare("d3")
			p.reads("worker.failed")
			p.stillSees(withPass.first(1))
			p.forgiveErrors()
			mend()
			p.press("retry")
			p.awaitDiscs(6)
			p.noLongerReads("worker.failed")
		})
	}
}

func TestWorkerAndWeightsAreFetchedOnlyWhenNeeded(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	p := visit(t, host.address)
	p.play(wipeOut)
	assert.NotRegexp(t, `worker|weights|book`, fmt.Sprint(host.requested()))
	p.challenge(8, "second", 3)
	p.awaitDiscs(5)
	assert.Regexp(t, `weights8`, fmt.Sprint(host.requested()))
	assert.NotRegexp(t, `weights6|book6`, fmt.Sprint(host.requested()))
}
