package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"strings"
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
	if t.games() == 0 {
		return "no game finished"
	}
	share, low, high := t.score()
	return fmt.Sprintf("%d won, %d drawn, %d lost: %.1f%% (95%% interval %.1f to %.1f), %+.1f discs a game",
		t.wins, t.draws, t.losses, 100*share, 100*low, 100*high, float64(t.discs)/float64(t.games()))
}

// resumeLog opens a match's log for more games, and counts those it holds. Its
// first line names the match, so that two are never mixed.
func resumeLog(path, title string) (*os.File, tally, error) {
	var t tally
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, t, err
	}
	if len(text) > 0 && !bytes.HasPrefix(text, []byte(title)) {
		return nil, t, fmt.Errorf("%s is not the log of this match, which would begin %q", path, title)
	}
	for line := range strings.Lines(strings.TrimPrefix(string(text), title)) {
		var o outcome
		_, err := fmt.Sscanf(line, outcomeFormat, &o.number, &o.points, &o.ours, &o.theirs, &o.transcript)
		if err != nil || o.number != t.games()+1 || o.String() != line {
			return nil, t, fmt.Errorf("%s, line %d: this is not game %d; remove the lines from there on", path, t.games()+2, t.games()+1)
		}
		t.add(o)
	}
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err == nil && len(text) == 0 {
		_, err = log.WriteString(title)
	}
	return log, t, err
}
