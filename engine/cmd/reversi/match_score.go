package main

import (
	"fmt"
	"math"
)

// outcome is one game as the first player named sees it.
type outcome struct {
	number       int // from 1; that player has Black in odd games
	points       float64
	ours, theirs int // discs
	transcript   string
}

const outcomeFormat = "%d\t%g\t%d-%d\t%s\n"

func (o outcome) String() string {
	return fmt.Sprintf(outcomeFormat, o.number, o.points, o.ours, o.theirs, o.transcript)
}

type tally struct{ wins, draws, losses, discs int }

func (t *tally) add(o outcome) {
	switch o.points {
	case 1:
		t.wins++
	case 0:
		t.losses++
	default:
		t.draws++
	}
	t.discs += o.ours - o.theirs
}

func (t *tally) games() int { return t.wins + t.draws + t.losses }

// score returns the share of the points, a draw being half, and Wilson's 95%
// interval, which stays sound near 0 and 1.
func (t *tally) score() (share, low, high float64) {
	const z = 1.96
	n := float64(t.games())
	share = (float64(t.wins) + float64(t.draws)/2) / n
	centre, radius := share+z*z/(2*n), z*math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	return share, max(0, (centre-radius)/(1+z*z/n)), min(1, (centre+radius)/(1+z*z/n))
}

func (t *tally) String() string {
	share, low, high := t.score()
	return fmt.Sprintf("%d won, %d drawn, %d lost: %.1f%% (95%% interval %.1f to %.1f), %+.1f discs a game",
		t.wins, t.draws, t.losses, 100*share, 100*low, 100*high, float64(t.discs)/float64(t.games()))
}
