package nboard

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"reversi/engine"
	"reversi/engine/internal/movetime"
	"reversi/engine/record"
)

// game is the viewer's game, as far as a search needs it.
type game struct {
	state engine.State
	// mustPass is set while a forced pass has yet to be sent. The rules have
	// already given the turn to the other side.
	mustPass bool
	// clock is each side's time for the game, or zero for no limit.
	clock time.Duration
	used  [2]time.Duration
}

func newGame() game {
	state, _ := engine.Initial(engine.Size8) // a valid size
	return game{state: state}
}

// Records hold neither times nor passes, so these two read them from the text.
var (
	ggfClock = regexp.MustCompile(`\bTI\[([\d:]+)`)
	ggfMove  = regexp.MustCompile(`\b([BW])\[([^\]]*)\]`)
)

func parseGame(ggf string) (g game, err error) {
	if !strings.HasPrefix(ggf, "(;") {
		return g, errors.New(`set game takes a game in GGF, which begins with "(;"`)
	}
	for r, err := range record.Read(strings.NewReader(ggf)) {
		if err != nil {
			return g, err
		}
		g.state = r.Game.State()
	}
	g.mustPass = g.state.Passed() != engine.Nobody
	if clock := ggfClock.FindStringSubmatch(ggf); clock != nil {
		g.clock = parseTime(clock[1])
	}
	moves := ggfMove.FindAllStringSubmatch(ggf, -1)
	for i, move := range moves {
		square, took := parseMove(move[2])
		g.used[strings.Index("BW", move[1])] += took
		g.mustPass = g.mustPass && (i < len(moves)-1 || !isPass(square))
	}
	return g, nil
}

// parseMove reads "square/evaluation/time", of which the last two may be missing.
func parseMove(text string) (square string, took time.Duration) {
	parts := append(strings.Split(text, "/"), "", "")
	return strings.TrimSpace(parts[0]), parseTime(parts[2])
}

// parseTime reads seconds, after any hours and minutes. A time is only advice, so
// one that cannot be read counts as none.
func parseTime(text string) time.Duration {
	seconds := 0.0
	for part := range strings.SplitSeq(text, ":") {
		n, err := strconv.ParseFloat(part, 64)
		if err != nil || !(n >= 0 && n < 1e6) {
			return 0
		}
		seconds = min(seconds*60+n, 1e9)
	}
	return time.Duration(seconds * float64(time.Second))
}

func isPass(square string) bool {
	return strings.EqualFold(square, "pa") || strings.EqualFold(square, "pass")
}

// play takes a forced pass spoken or left out.
func (g *game) play(move string) error {
	square, took := parseMove(move)
	if isPass(square) {
		if !g.mustPass && !g.state.Over() {
			return errors.New("a side that can move may not pass")
		}
		g.mustPass = false
		return nil
	}
	next := g.state
	cell, err := g.state.Size().ParseSquare(square)
	if err == nil {
		next, err = g.state.Play(cell)
	}
	if err != nil {
		return fmt.Errorf("move %.20q: %w", square, err)
	}
	g.used[g.state.Player()] += took
	g.state, g.mustPass = next, next.Passed() != engine.Nobody
	return nil
}

// moveTime returns how long the side to move may think, or zero for no limit.
func (g *game) moveTime() time.Duration {
	if g.clock == 0 {
		return 0
	}
	return movetime.Share(g.clock-g.used[g.state.Player()], movetime.MovesLeft(g.state.Empties()))
}
