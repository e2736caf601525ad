package main

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/schollz/progressbar/v3"

	"reversi/engine/internal/eval"
)

// sample is a position and the score to learn for it.
type sample struct {
	board
	label float32
}

// hindsight is the share of a label that comes from how the game went on, the λ
// of temporal-difference learning. The rest is the position's own search.
const hindsight float32 = 0.7

func appendSamples(samples []sample, plies []ply) []sample {
	var later float32
	for i := len(plies) - 1; i >= 0; i-- {
		p := plies[i]
		label := float32(p.score)
		if p.link != 0 {
			label += hindsight * (float32(p.link)*later - label)
		}
		samples, later = append(samples, sample{p.board, label}), label
	}
	return samples
}

// parameter is one weight at each phase, and how often it was met of late.
type parameter struct {
	Values [eval.Phases]float32
	Seen   float32
}

// learner is a model before rounding, carried from round to round.
type learner struct {
	layout     *eval.Layout
	parameters []parameter
	spreads    eval.Spreads
}

func newLearner(area uint64) *learner {
	layout := eval.LayoutOf(area)
	return &learner{layout: layout, parameters: make([]parameter, layout.Parameters)}
}

const (
	rate     float32 = 0.02 // share of an error that a new pattern takes up
	settling float32 = 100  // meetings after which a pattern's steps start to shrink
	fading   float32 = 0.8  // share of those meetings remembered a round later
	breadth          = 2.0  // in phases, of a position's influence
	sharing          = 0.7  // share of a step that is spread that widely
)

// influence returns how much a position of each stage moves each phase. Phases
// learn from their neighbours, which fills in rare patterns and keeps a
// weight's course smooth.
func influence() (by [eval.Stages][eval.Phases]float32) {
	for stage := range by {
		for phase := range eval.Phases {
			distance := math.Abs(float64(stage)/2 - float64(phase))
			by[stage][phase] = float32((1-sharing)*max(0, 1-distance) + sharing*math.Exp(-distance*distance/(2*breadth*breadth)))
		}
	}
	return by
}

// fit goes on learning, by stochastic gradient descent on the squared error.
// Weights start at zero and each position is met only a few times, so a rare
// pattern stays small; a common one takes ever smaller steps.
func (l *learner) fit(ctx context.Context, samples []sample, epochs int, random *rand.Rand, bar *progressbar.ProgressBar) error {
	for i := range l.parameters {
		l.parameters[i].Seen *= fading
	}
	by := influence()
	var position eval.Position
	var terms [eval.Terms]int32
	for epoch := range epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for i, s := range samples {
			if i%(1<<16) == 0 {
				if err := ctx.Err(); err != nil {
					return err
				}
				_ = bar.Set(epoch*len(samples) + i) // a bar that cannot be drawn must not stop the training
			}
			l.layout.Set(&position, s.own, s.opp)
			l.layout.Terms(&position, &terms)
			stage := l.layout.Stage(l.layout.Empties(s.own, s.opp))
			left := 1 - (float32(epoch)+float32(i)/float32(len(samples)))/float32(epochs)
			descend(l.parameters, &terms, stage, &by[stage], s.label, rate*left)
		}
	}
	_ = bar.Finish()
	return nil
}

func (l *learner) model() *eval.Model {
	model := eval.NewModel(l.layout.Area)
	model.Spreads = l.spreads
	for i, p := range l.parameters {
		for phase, value := range p.Values {
			model.Values[i][phase] = int8(max(-127, min(127, math.Round(float64(value)))))
		}
	}
	return model
}

func descend(parameters []parameter, terms *[eval.Terms]int32, stage int, by *[eval.Phases]float32, label, rate float32) {
	var early, late float32
	for _, term := range terms {
		values := &parameters[term].Values
		late += values[stage/2]
		early += values[(stage+1)/2]
	}
	step := rate * (label - (early+late)/2)
	for _, term := range terms {
		p := &parameters[term]
		p.Seen++
		own := step * float32(math.Sqrt(float64(settling/(settling+p.Seen))))
		v := &p.Values
		v[0], v[1], v[2], v[3] = v[0]+own*by[0], v[1]+own*by[1], v[2]+own*by[2], v[3]+own*by[3]
		v[4], v[5], v[6] = v[4]+own*by[4], v[5]+own*by[5], v[6]+own*by[6]
	}
}

// miss returns the root mean square error, in discs.
func miss(w *eval.Weights, samples []sample) float64 {
	var squares float64
	for _, s := range samples {
		difference := float64(s.label) - float64(w.Evaluate(s.own, s.opp))
		squares += difference * difference
	}
	return math.Sqrt(squares/float64(max(1, len(samples)))) / eval.Disc
}
