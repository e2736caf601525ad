package main

import (
	"context"
	"math"

	"reversi/engine/internal/eval"
)

// sample is a position and the score to learn for it.
type sample struct {
	board
	label float32
}

// hindsight is the share of a label that comes from how the game went on, the λ
// of temporal-difference learning. The rest is the position's own search.
var hindsight float32 = 0.7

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

// parameter is one weight at each phase, and how often it was met.
type parameter struct {
	values [eval.Phases]float32
	seen   float32
}

var (
	epochs           = 3
	rate     float32 = 0.01
	settling float32 = 100
	breadth          = 1.5
	sharing          = 0.7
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

// fit learns a model by stochastic gradient descent on the squared error. It
// also returns the root mean square error, in discs, on positions kept aside.
//
// Weights start at zero and the passes are few, so a pattern seldom met stays
// small; one met often takes ever smaller steps.
func (t *trainer) fit(ctx context.Context, number int, samples []sample) (*eval.Model, float64, error) {
	model, random, by := eval.NewModel(t.area), t.random(number, -1), influence()
	parameters := make([]parameter, model.Parameters)
	// Whole games are kept aside, since neighbouring positions are alike.
	learned, aside := samples[:len(samples)-len(samples)/100], samples[len(samples)-len(samples)/100:]
	const stride = 1 << 16
	bar := t.bar(number, "fitting", epochs*((len(learned)+stride-1)/stride))
	var position eval.Position
	var terms [eval.Terms]int32
	for epoch := range epochs {
		random.Shuffle(len(learned), func(i, j int) { learned[i], learned[j] = learned[j], learned[i] })
		for i, s := range learned {
			if i%stride == 0 {
				if err := ctx.Err(); err != nil {
					return nil, 0, err
				}
				_ = bar.Add(1)
			}
			model.Set(&position, s.own, s.opp)
			model.Terms(&position, &terms)
			stage := model.Stage(model.Empties(s.own, s.opp))
			left := 1 - (float32(epoch)+float32(i)/float32(len(learned)))/float32(epochs)
			descend(parameters, &terms, stage, &by[stage], s.label, rate*left)
		}
	}
	for i, p := range parameters {
		for phase, value := range p.values {
			model.Values[i][phase] = int8(max(-127, min(127, math.Round(float64(value)))))
		}
	}
	return model, miss(model.Compile(), aside), nil
}

func descend(parameters []parameter, terms *[eval.Terms]int32, stage int, by *[eval.Phases]float32, label, rate float32) {
	var early, late float32
	for _, term := range terms {
		values := &parameters[term].values
		late += values[stage/2]
		early += values[(stage+1)/2]
	}
	step := rate * (label - (early+late)/2)
	for _, term := range terms {
		p := &parameters[term]
		p.seen++
		own := step * float32(math.Sqrt(float64(settling/(settling+p.seen))))
		v := &p.values
		v[0], v[1], v[2], v[3] = v[0]+own*by[0], v[1]+own*by[1], v[2]+own*by[2], v[3]+own*by[3]
		v[4], v[5], v[6] = v[4]+own*by[4], v[5]+own*by[5], v[6]+own*by[6]
	}
}

func miss(w *eval.Weights, samples []sample) float64 {
	var squares float64
	for _, s := range samples {
		difference := float64(s.label) - float64(w.Evaluate(s.own, s.opp))
		squares += difference * difference
	}
	return math.Sqrt(squares/float64(max(1, len(samples)))) / eval.Disc
}
