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

// calibration is what searches show of a fitted network.
type calibration struct {
	Spreads eval.Spreads
	// Tempo is added to the score of the side to move, by stage. A search picks
	// the last move for its errors as well as its merit, which favours the side
	// that plays it. Without this, values would swing with the depth's parity.
	Tempo [eval.Stages]float32
}

// calibrate measures the tempo, and then how well shallow searches predict deep
// ones. Depths and stages out of reach take the nearest measured spread.
func (t *trainer) calibrate(ctx context.Context, number int, l *learner, samples []sample, depth int) error {
	// With cuts, the deep searches would agree with the shallow ones by design.
	l.calibration = calibration{}
	if err := t.adjustTempo(ctx, number, l, samples, min(depth, 5)); err != nil {
		return err
	}
	stages, err := t.probeStages(ctx, number, l, samples, 16*depth, depth, 3*depth-5)
	if err != nil {
		return err
	}
	l.Spreads = spreadsOf(stages)
	// The cuts add a swing of their own.
	return t.adjustTempo(ctx, number, l, samples, depth)
}

func (t *trainer) adjustTempo(ctx context.Context, number int, l *learner, samples []sample, depth int) error {
	stages, err := t.probeStages(ctx, number, l, samples, 600, depth, 0)
	for stage, correction := range tempoOf(l.features.Board, stages) {
		l.Tempo[stage] += correction
	}
	return err
}

// probeStages searches close positions of each stage.
func (t *trainer) probeStages(ctx context.Context, number int, l *learner, samples []sample, perStage, depth, solvable int) (*[eval.Stages][]probe, error) {
	w, stages := l.network().Compile(), new([eval.Stages][]probe)
	perStage = max(4, int(float64(perStage)*min(1, t.scale)))
	for _, s := range samples {
		stage := &stages[w.Stage(w.Empties(s.own, s.opp))]
		if len(*stage) < perStage && math.Abs(float64(s.label)) < 20*eval.Disc {
			*stage = append(*stage, probe{sample: s})
		}
	}
	return stages, t.inParallel(t.bar(number, "measuring", len(stages)), len(stages), func(stage int) error {
		searcher := search.New(w, 8<<20, 4<<20)
		for i := range stages[stage] {
			if err := stages[stage][i].measure(ctx, searcher, w, depth, solvable); err != nil {
				return err
			}
		}
		return nil
	})
}

// tempoOf finds how far each depth's score stands out from those of its two
// neighbours, by the stage at which that search ends.
func tempoOf(board eval.Board, stages *[eval.Stages][]probe) (tempo [eval.Stages]float32) {
	var sums, counts [eval.Stages]int
	for _, probes := range stages {
		for _, p := range probes {
			for depth := 2; depth+1 < len(p.scores); depth++ {
				stage := board.Stage(board.Empties(p.own, p.opp) - depth)
				sums[stage] += (p.scores[depth-1] + p.scores[depth+1] - 2*p.scores[depth]) * (1 - depth&1*2)
				counts[stage]++
			}
		}
	}
	for stage := range tempo {
		// A tempo lowers one depth and raises both neighbours, so it counts four times.
		tempo[stage] = float32(sums[stage]) / float32(4*max(1, counts[stage]))
	}
	return tempo
}

func (p *probe) measure(ctx context.Context, s *search.Searcher, w *eval.Weights, deepest, solvable int) error {
	empties := w.Empties(p.own, p.opp)
	p.scores = []int{w.Evaluate(p.own, p.opp)}
	for depth := 1; depth <= min(deepest, empties-1); depth++ {
		r, err := p.best(ctx, s, depth)
		if err != nil {
			return err
		}
		p.scores = append(p.scores, r.Score)
	}
	if empties > solvable {
		return nil
	}
	r, err := p.best(ctx, s, empties)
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
