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

// lambda is the share of a label that comes from how the game went on, as in
// TD(λ). The rest is the position's own search.
const lambda float32 = 0.7

// appendSamples labels encoded plies, from the last to the first.
func appendSamples(samples []sample, plies []byte) []sample {
	var later float32
	for at := len(plies) - plyBytes; at >= 0; at -= plyBytes {
		p := decodePly(plies[at:])
		label := float32(p.score)
		if p.link != 0 {
			label += lambda * (float32(p.link)*later - label)
		}
		samples, later = append(samples, sample{p.board, label}), label
	}
	return samples
}

const (
	// An embedding takes smaller steps once it is in more than this share of
	// the positions.
	common       = 60.0 / 500_000
	outputShare  = 0.02 // of the rate, for the last layer
	decay        = 5e-5
	rangePenalty = 0.1
	// A larger error, in labelUnit, counts as this one.
	errorLimit = 0.35
	// Beyond this lead, in labelUnit, an error seldom decides a game, and counts for this share.
	lopsided, lopsidedShare = 1.25, 0.3
)

// rates returns the size of each embedding's steps, from a part of the samples.
func (l *learner) rates(samples []sample) []float32 {
	samples = samples[:min(len(samples), 500_000)]
	rates := make([]float32, len(l.embedding))
	var terms eval.Terms
	for _, s := range samples {
		l.features.Terms(&terms, s.own, s.opp)
		for corner := range terms {
			for _, term := range &terms[corner] {
				rates[term]++
			}
		}
	}
	for i, met := range rates {
		rates[i] = float32(1 / math.Cbrt(1+float64(met)/(common*float64(len(samples)))))
	}
	return rates
}

// fit goes on learning by stochastic gradient descent, at a rate that falls to
// nothing.
func (l *learner) fit(ctx context.Context, samples []sample, r round, random *rand.Rand, bar *progressbar.ProgressBar) error {
	var rates []float32
	var terms eval.Terms
	var a activations
	change := step{sumLimit: sumLimit}
	for epoch := range r.epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		if epoch == 0 {
			rates = l.rates(samples)
		}
		for i, s := range samples {
			done := epoch*len(samples) + i
			if i%(1<<16) == 0 {
				if err := ctx.Err(); err != nil {
					return err
				}
				_ = bar.Set(done) // a bar that cannot be drawn must not stop the training
			}
			l.features.Terms(&terms, s.own, s.opp)
			forward(&a, l.embedding, &terms)
			rate := float32(r.rate * (1 - float64(done)/float64(r.epochs*len(samples))))
			l.outputs[l.features.Empties(s.own, s.opp)].descend(&change, &a.pooled, s.label/labelUnit, rate)
			backward(&a, l.embedding, &terms, rates, &change)
		}
	}
	_ = bar.Finish()
	return nil
}

// descend takes the last layer's step, and works out that of the embeddings.
func (o *output) descend(change *step, pooled *vector, label, rate float32) {
	var even, odd float32
	for channel := 0; channel < eval.Channels; channel += 2 {
		even += float32(o.Weights[channel] * pooled[channel])
		odd += float32(o.Weights[channel+1] * pooled[channel+1])
	}
	value := o.Bias + even + odd
	gradient := rate * max(-errorLimit, min(errorLimit, label-value))
	if max(value, -value) > lopsided {
		gradient *= lopsidedShare
	}
	change.rangePenalty, change.decay = rate*rangePenalty, rate*decay
	own := float32(gradient * outputShare)
	o.Bias += own
	for channel, weight := range &o.Weights {
		change.gradient[channel] = gradient * weight
		o.Weights[channel] = weight + float32(own/4*pooled[channel])
	}
}

// rmsError returns the root mean square error, in discs.
func rmsError(w *eval.Weights, samples []sample) float64 {
	var squares float64
	for _, s := range samples {
		difference := float64(s.label) - float64(w.Evaluate(s.own, s.opp))
		squares += difference * difference
	}
	return math.Sqrt(squares/float64(max(1, len(samples)))) / eval.Disc
}
