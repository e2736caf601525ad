package main

import "reversi/engine/internal/eval"

// The conversions to float32 forbid fused multiplications, so that every
// processor learns the same weights.

// activations are what the hidden layer did for one position.
type activations struct {
	sums   [4]vector // by corner
	pooled vector
}

func forwardPlain(a *activations, embedding []vector, terms *eval.Terms) {
	*a = activations{}
	for corner := range terms {
		sums := &a.sums[corner]
		for _, term := range &terms[corner] {
			for channel, value := range &embedding[term] {
				sums[channel] += value
			}
		}
		for channel, sum := range sums {
			a.pooled[channel] += max(sum, 0)
		}
	}
}

// step is how one position changes the embeddings.
type step struct {
	// gradient goes to each channel where it was active.
	gradient vector
	// rangePenalty pulls back a sum that lies beyond sumLimit.
	rangePenalty, sumLimit float32
	decay                  float32
}

func backwardPlain(a *activations, embedding []vector, terms *eval.Terms, rates []float32, s *step) {
	for corner := range terms {
		var change vector
		for channel, sum := range &a.sums[corner] {
			change[channel] = float32((max(-s.sumLimit, min(s.sumLimit, sum)) - sum) * s.rangePenalty)
			if sum > 0 {
				change[channel] += s.gradient[channel]
			}
		}
		for _, term := range &terms[corner] {
			e, rate := &embedding[term], rates[term]
			for channel, value := range e {
				e[channel] = value + float32((change[channel]-float32(value*s.decay))*rate)
			}
		}
	}
}
