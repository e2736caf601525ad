//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/engine"
)

func TestWholeGameAgainstTheComputerStoresAndSendsNothing(t *testing.T) {
	t.Parallel()
	relay := startRelay(t)
	p := newPlayer(t).preferring("prefers-reduced-motion", "reduce").open(relay.address)
	p.challenge(8, "second", 3)
	key, values := resultAgainstComputer(p.playTheComputer(8, engine.White).state(t), engine.White)
	p.hears(key, values...)
	p.keptNothing(relay.address)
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

func TestComputerThatFailsToLoadKeepsTheGameAndOffersARetry(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		file    string
		handler http.HandlerFunc
	}{
		"script missing":  {"worker.*.js", http.NotFound},
		"module dropped":  {"worker*.wasm", hangUp},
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
