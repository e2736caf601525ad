//go:build !purego

package main

import "reversi/engine/internal/eval"

var forward, backward = forwardPlain, backwardPlain

func init() {
	if eval.HasAVX2 {
		forward, backward = forwardAVX2, backwardAVX2
	}
}

const cornerTerms = eval.CornerTerms //nolint:unused // The assembly reads it.

//go:noescape
func forwardAVX2(a *activations, embedding []vector, terms *eval.Terms)

//go:noescape
func backwardAVX2(a *activations, embedding []vector, terms *eval.Terms, rates []float32, s *step)
