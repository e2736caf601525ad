package main

import (
	"context"
	"math"

	"reversi/engine/internal/eval"
	"reversi/engine/internal/search"
)

// probe is one position scored at each depth from 0, and solved if that is quick.
type probe struct {
	sample
	scores []int
	exact  *int
}

// measureSpreads finds how well shallow searches predict deep ones, on close
// positions of each stage. Depths and stages out of reach take the nearest
// measured spread.
func (t *trainer) measureSpreads(ctx context.Context, number int, m *eval.Model, samples []sample, depth int) (eval.Spreads, error) {
	perStage, solvable := max(4, int(float64(12*depth)*min(1, t.scale))), 3*depth-4
	var stages [eval.Stages][]probe
	for _, s := range samples {
		stage := &stages[m.Stage(m.Empties(s.own, s.opp))]
		if len(*stage) < perStage && math.Abs(float64(s.label)) < 24*eval.Disc {
			*stage = append(*stage, probe{sample: s})
		}
	}
	// With cuts, the deep searches would agree with the shallow ones by design.
	m.Spreads = eval.Spreads{}
	w := m.Compile()
	err := t.inParallel(t.bar(number, "measuring", len(stages)), len(stages), func(stage int) error {
		searcher := newSearcher(w)
		for i := range stages[stage] {
			if err := stages[stage][i].measure(ctx, searcher, w, depth, solvable); err != nil {
				return err
			}
		}
		return nil
	})
	return spreadsOf(&stages), err
}

func (p *probe) measure(ctx context.Context, s *search.Searcher, w *eval.Weights, deepest, solvable int) error {
	empties := w.Empties(p.own, p.opp)
	p.scores = []int{w.Evaluate(p.own, p.opp)}
	for depth := 1; depth <= min(deepest, empties-1); depth++ {
		r, err := s.ToDepth(ctx, p.own, p.opp, depth)
		if err != nil {
			return err
		}
		p.scores = append(p.scores, r.Score)
	}
	if empties > solvable {
		return nil
	}
	r, err := s.ToDepth(ctx, p.own, p.opp, empties)
	p.exact = &r.Score
	return err
}

func spreadsOf(stages *[eval.Stages][]probe) (s eval.Spreads) {
	for stage, probes := range stages {
		for depth := range eval.SpreadDepths {
			var static, midgame, endgame []int
			for _, p := range probes {
				if depth >= len(p.scores) {
					continue
				}
				static = append(static, p.scores[depth]-p.scores[0])
				midgame = append(midgame, p.scores[depth]-p.scores[min(depth, search.ProbeDepth(depth))])
				if p.exact != nil {
					endgame = append(endgame, *p.exact-p.scores[depth])
				}
			}
			// Two depths back has the same parity.
			back := max(0, depth-2)
			s.Static[stage][depth] = spread(static, s.Static[stage][back])
			s.Midgame[stage][depth] = spread(midgame, s.Midgame[stage][back])
			s.Endgame[stage][depth] = spread(endgame, s.Endgame[stage][back])
		}
		if s.Endgame[stage][0] == 0 {
			s.Endgame[stage] = s.Endgame[max(0, stage-1)]
		}
	}
	return s
}

// spread returns the root mean square, or otherwise if there is too little to go on.
func spread(differences []int, otherwise uint8) uint8 {
	if len(differences) < 4 {
		return otherwise
	}
	squares := 0
	for _, d := range differences {
		squares += d * d
	}
	return uint8(min(255, math.Ceil(math.Sqrt(float64(squares)/float64(len(differences))))))
}
