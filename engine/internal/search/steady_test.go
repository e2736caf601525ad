package search

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASteadiedWindowPassesExactlyTheValuesThatItsBoundWould(t *testing.T) {
	for _, s := range []steadier{{}, {0, 512}, {-37, 512}, {511, 512}, {-287, 288}} {
		for bound := 1 - infinity; bound <= infinity; bound++ {
			least := s.atLeast(bound)
			if s.value(least) < bound || s.value(least-1) >= bound {
				t.Fatalf("%+v turns the bound %d into %d", s, bound, least)
			}
		}
	}
}

func TestSteadyingLeavesWipeOutsAlone(t *testing.T) {
	s := steadier{score: 16, wipeOut: 512}
	assert.Equal(t, []int{-512, 72, 512}, []int{s.value(-512), s.value(80), s.value(512)})
}
