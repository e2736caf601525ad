package nboard

import (
	"context"
	"fmt"
	"strings"
	"time"

	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

// bookDepth is the lowest depth that plays from the book, which would make the
// lower ones open far above their strength.
const bookDepth = 10

// player is what searches one size of board.
type player struct {
	*ai.Engine
	knowledge *ai.Knowledge
}

func (s *session) player() (*player, error) {
	size := s.game.state.Size()
	if s.engines[size] == nil {
		k, err := knowledge.For(size)
		if err != nil {
			return nil, err
		}
		s.engines[size] = &player{ai.New(k), k}
	}
	return s.engines[size], nil
}

// exactFrom is how many empty cells are solved in about the time of a midgame depth.
func exactFrom(depth int) int { return min(depth*3/2+2, 26) }

func (s *session) hint(ctx context.Context, moves int) error {
	if s.game.state.Over() {
		s.send("status The game is over")
		return nil
	}
	if s.game.mustPass {
		moves = 1
	}
	s.send("status Analysing")
	_, err := s.search(ctx, ai.Limits{Best: moves})
	s.send("status")
	return err
}

// choose answers "go". The move is not played: the viewer sends it back if it still wants it.
func (s *session) choose(ctx context.Context) error {
	if s.game.mustPass || s.game.state.Over() {
		s.send("=== PA")
		return nil
	}
	p, err := s.player()
	if err != nil {
		return err
	}
	start, values := time.Now(), p.knowledge.BookValues(s.game.state.Position())
	if len(values) == 0 || s.depth < bookDepth {
		report, err := s.search(ctx, ai.Limits{Time: s.game.moveTime()})
		if err != nil {
			return err
		}
		values = []ai.Value{report.Variations[0].Value}
	}
	s.send("=== %s/%.2f/%.2f", strings.ToUpper(s.game.state.Size().Square(values[0].Move)), values[0].Discs, time.Since(start).Seconds())
	return nil
}

// search sends the values of each iteration. However soon a ping stops it, it has a move.
func (s *session) search(ctx context.Context, limits ai.Limits) (ai.Report, error) {
	p, err := s.player()
	if err != nil {
		return ai.Report{}, err
	}
	limits.Depth, limits.ExactFrom, limits.Threads, limits.Official = s.depth, exactFrom(s.depth), s.threads, true
	position, start, sent := s.game.state.Position(), time.Now(), ai.Report{}
	report, err := p.Search(ctx, position, limits, func(r ai.Report) {
		if r.Depth != sent.Depth || r.Certainty != sent.Certainty {
			sent = r
			s.sendValues(r, start)
		}
	})
	if ctx.Err() != nil && len(report.Variations) == 0 {
		report, err = p.Search(context.WithoutCancel(ctx), position, ai.Limits{Depth: 1, Best: limits.Best, Official: true}, nil)
	}
	if len(report.Variations) == 0 {
		return report, err
	}
	if report.Nodes != sent.Nodes {
		s.sendValues(report, start)
	}
	return report, nil
}

func (s *session) sendValues(report ai.Report, start time.Time) {
	for _, v := range report.Variations {
		line, value := s.line(v.Value), v.Discs
		if s.game.mustPass {
			line, value = "PA"+line, 0-value
		}
		depth := fmt.Sprint(v.Depth)
		// The other side's best reply to a pass is only proven once all its moves are.
		if v.Exact && (!s.game.mustPass || report.Exact()) {
			depth = "100%"
		} else if v.Certainty > 0 && !v.Exact {
			depth += fmt.Sprintf("@%d%%", v.Certainty)
		}
		s.send("search %s %.2f 0 %s", line, value, depth)
	}
	s.send("nodestats %d %.3f", report.Nodes, time.Since(start).Seconds())
}

// line writes the moves of a value, with their passes.
func (s *session) line(value ai.Value) string {
	var text strings.Builder
	state := s.game.state
	for _, cell := range value.Line {
		text.WriteString(strings.ToUpper(state.Size().Square(cell)))
		mover := state.Player()
		if state, _ = state.Play(cell); state.Player() == mover && !state.Over() {
			text.WriteString("PA")
		}
	}
	return text.String()
}
