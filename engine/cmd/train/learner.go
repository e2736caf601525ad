package main

import (
	"math"
	"math/rand/v2"

	"reversi/engine/internal/eval"
)

// vector holds a number for each channel of the network.
type vector [eval.Channels]float32

type output struct {
	Weights vector
	Bias    float32
}

// learner is an [eval.Network] before rounding, carried from round to round.
type learner struct {
	features  *eval.Features
	embedding []vector
	outputs   [65]output
	calibration
}

const (
	// labelUnit is the score that the learner calls 1, which keeps its numbers near 1.
	labelUnit = 16 * eval.Disc
	// steps is what an embedding of 1 is rounded to.
	steps = 44
	// sumLimit is how far a corner's sum may go without a penalty. Rounded sums wrap at 128.
	sumLimit float32 = 88.0 / steps
	// outputUnit is labelUnit before the network's shift, which roundingHalf makes round to the nearest.
	outputUnit   = labelUnit << eval.OutputShift
	roundingHalf = 1 << eval.OutputShift / 2
)

func newLearner(area uint64, random *rand.Rand) *learner {
	features := eval.FeaturesOf(area)
	l := &learner{features: features, embedding: make([]vector, features.Embeddings())}
	for empties := range l.outputs {
		for channel := range eval.Channels {
			l.outputs[empties].Weights[channel] = float32(1-channel&1*2) * 0.1
		}
	}
	// A little noise tells the channels apart. It rounds to nothing in the
	// patterns that are never met.
	for i := range l.embedding {
		for channel := range eval.Channels {
			l.embedding[i][channel] = (random.Float32() - 0.5) / steps
		}
	}
	return l
}

// goOnFrom is the inverse of [learner.network]. The tempo stays in the biases, until a fit moves them.
func (l *learner) goOnFrom(n *eval.Network) {
	l.Spreads = n.Spreads
	for i, embedding := range n.Embedding {
		for channel, value := range embedding {
			l.embedding[i][channel] = float32(value) / steps
		}
	}
	for empties, o := range n.Outputs {
		for channel, weight := range o.Weights {
			l.outputs[empties].Weights[channel] = float32(weight) * steps / outputUnit
		}
		l.outputs[empties].Bias = float32(o.Bias-roundingHalf) / outputUnit
	}
}

func rounded(x, limit float32) float64 { return math.Round(float64(max(-limit, min(limit, x)))) }

func (l *learner) network() *eval.Network {
	n := eval.NewNetwork(l.features.Area)
	n.Spreads = l.Spreads
	for i, embedding := range l.embedding {
		for channel, value := range embedding {
			n.Embedding[i][channel] = int8(rounded(value*steps, math.MaxInt8))
		}
	}
	for empties, o := range l.outputs {
		for channel, weight := range o.Weights {
			n.Outputs[empties].Weights[channel] = int16(rounded(weight*outputUnit/steps, math.MaxInt16))
		}
		n.Outputs[empties].Bias = int32(rounded(float32(o.Bias*outputUnit)+float32(l.Tempo[n.Stage(empties)]*(1<<eval.OutputShift)), 1<<24)) + roundingHalf
	}
	// The last moves are not learned, and borrow from the nearest of the same parity.
	for empties := lastLearned - 1; empties >= 0; empties-- {
		n.Outputs[empties], n.Embedding[n.OfEmpties(empties)] = n.Outputs[empties+2], n.Embedding[n.OfEmpties(empties+2)]
	}
	return n
}
