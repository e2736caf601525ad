package book

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/eval"
	"reversi/engine/internal/solver"
)

func randomPosition(random *rand.Rand, empties int) position {
	for {
		p := Claims()[1].starts[0]
		for p.empties() > empties && p.moves() != 0 {
			next := p.replies()
			p = next[random.IntN(len(next))]
		}
		if p.empties() == empties && p.moves() != 0 {
			return p
		}
	}
}

func exactValue(t *testing.T, p position) int {
	value, err := solver.New(solver.Options{Area: area, TableBytes: 1 << 16}).Value(t.Context(), p.own, p.opp, -solver.Infinity, solver.Infinity)
	require.NoError(t, err)
	return value
}

// smallClaim is as tight as can be, and its book runs from 14 empties to 8.
func smallClaim(t *testing.T, seed uint64) (Prover, Claim, *Book) {
	start := randomPosition(rand.New(rand.NewPCG(seed, 1)), 14)
	claim := Claim{Floor: exactValue(t, start), starts: []position{start}, reach: 8, liveNodes: 100, depth: 2}
	prover, b := Prover{Weights: eval.NewNetwork(area).Compile()}, &Book{}
	require.NoError(t, prover.Extend(t.Context(), b, claim))
	return prover, claim, b
}

func TestABookThatWasMadePassesItsCheck(t *testing.T) {
	for seed := range uint64(3) {
		prover, claim, b := smallClaim(t, seed)
		var done float64
		prover.Progress = func(share float64) error {
			assert.GreaterOrEqual(t, share, done)
			done = share
			return nil
		}
		report, err := prover.Check(t.Context(), b, claim)
		require.NoError(t, err)
		assert.Equal(t, b.Len(), report.Entries)
		assert.Positive(t, report.Proofs)
		assert.LessOrEqual(t, report.MostNodes, claim.liveNodes)
		assert.InDelta(t, 1, done, 1e-9)
	}
}

func TestTheCheckFindsAGapAWeakMoveAndAFalseClaim(t *testing.T) {
	prover, claim, b := smallClaim(t, 1)
	start := claim.starts[0]

	greedy := claim
	greedy.Floor++
	_, err := prover.Check(t.Context(), b, greedy)
	assert.ErrorContains(t, err, "the claim fails")
	assert.ErrorContains(t, prover.Extend(t.Context(), &Book{}, greedy), "the claim fails")

	entry, _ := b.Find(start.own, start.opp)
	missing := start.play(entry.Move).replies()[0]
	key, _ := missing.key()
	gapped := &Book{slices.DeleteFunc(slices.Clone(b.records), func(r record) bool { return r.key == key })}
	_, err = prover.Check(t.Context(), gapped, claim)
	assert.ErrorContains(t, err, "no move for "+missing.String())

	weak := 0
	claim.reach = 13
	for moves := start.moves(); moves != 0; moves &= moves - 1 {
		move, one := bits.TrailingZeros64(moves), &Book{}
		one.put(start, Entry{Move: move, Estimate: 36})
		_, err := prover.Check(t.Context(), one, claim)
		assert.Equal(t, -exactValue(t, start.play(move)) < claim.Floor, err != nil)
		if err != nil {
			weak++
		}
	}
	assert.Positive(t, weak)
}

func TestAnInterruptedBookIsFinishedByTheNextRun(t *testing.T) {
	prover, claim, _ := smallClaim(t, 2)
	b, interrupted := &Book{}, prover
	interrupted.Progress = func(float64) error { return context.Canceled }
	require.ErrorIs(t, interrupted.Extend(t.Context(), b, claim), context.Canceled)
	require.Positive(t, b.Len())
	_, err := prover.Check(t.Context(), b, claim)
	require.Error(t, err)

	b, err = Decode(b.Encode())
	require.NoError(t, err)
	require.NoError(t, prover.Extend(t.Context(), b, claim))
	_, err = prover.Check(t.Context(), b, claim)
	assert.NoError(t, err)
}

func TestOneEntryServesAllEightFormsOfAPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		p, b := randomPosition(random, 20), &Book{}
		move := bits.TrailingZeros64(p.moves())
		b.put(p, Entry{move, -7})
		forms := map[position]bool{}
		for form := range 8 {
			turned := position{transform(p.own, form), transform(p.opp, form)}
			forms[turned] = true
			entry, found := b.Find(turned.own, turned.opp)
			require.True(t, found)
			require.Equal(t, -7, entry.Estimate)
			require.Equal(t, transform(p.play(move).opp, form), turned.play(entry.Move).opp)
		}
		require.Len(t, forms, 8)
		_, found := b.Find(p.opp, p.own)
		require.False(t, found)
	}
}

func TestAnswersGoOnThroughPasses(t *testing.T) {
	// Count the games to the end in two ways: by replies, and ply by ply.
	var byAnswers func(position) int
	var byPlies func(position) int
	passes := 0
	byAnswers = func(p position) (games int) {
		if p.moves() == 0 {
			require.Zero(t, p.passed().moves())
			return 1
		}
		for moves := p.moves(); moves != 0; moves &= moves - 1 {
			for _, next := range p.play(bits.TrailingZeros64(moves)).replies() {
				games += byAnswers(next)
			}
		}
		return games
	}
	byPlies = func(p position) (games int) {
		if p.moves() == 0 && p.passed().moves() != 0 {
			passes++
			return byPlies(p.passed())
		}
		for moves := p.moves(); moves != 0; moves &= moves - 1 {
			games += byPlies(p.play(bits.TrailingZeros64(moves)))
		}
		return max(1, games)
	}
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		p := randomPosition(random, 8)
		require.Equal(t, byPlies(p), byAnswers(p))
	}
	assert.Greater(t, passes, 100)
}

func TestADamagedFileIsRefused(t *testing.T) {
	b, random := &Book{}, rand.New(rand.NewPCG(7, 8))
	for estimate := range 5 {
		p := randomPosition(random, 24)
		b.put(p, Entry{bits.TrailingZeros64(p.moves()), estimate - 2})
	}
	file := b.Encode()
	decoded, err := Decode(file)
	require.NoError(t, err)
	require.Equal(t, b, decoded)
	for at := range file {
		_, err := Decode(file[:at])
		assert.ErrorIs(t, err, ErrDamaged)
		altered := slices.Clone(file)
		altered[at] ^= 4
		_, err = Decode(altered)
		assert.ErrorIs(t, err, ErrDamaged)
	}
	slices.Reverse(b.records)
	_, err = Decode(b.Encode())
	assert.ErrorIs(t, err, ErrDamaged)
}
