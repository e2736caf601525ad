package tournament_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/tournament"
)

// judge scores a round by the three criteria, with none of the pairing's own code.
type judge struct {
	met                 map[[2]int]bool // a bye is a meeting with 0
	halfPoints, balance map[int]int
}

func judgeAfter(rounds []tournament.Round) judge {
	j := judge{map[[2]int]bool{}, map[int]int{}, map[int]int{}}
	for _, round := range rounds {
		for _, g := range round.Games {
			j.met[[2]int{g.Black, g.White}], j.met[[2]int{g.White, g.Black}] = true, true
			j.balance[g.Black]++
			j.balance[g.White]--
			j.halfPoints[g.Black] += map[tournament.Outcome]int{tournament.BlackWon: 2, tournament.Drawn: 1}[g.Outcome]
			j.halfPoints[g.White] += map[tournament.Outcome]int{tournament.WhiteWon: 2, tournament.Drawn: 1}[g.Outcome]
		}
		for _, id := range round.Byes {
			j.met[[2]int{id, 0}] = true
			j.halfPoints[id] += 2
		}
	}
	return j
}

func (j judge) score(round tournament.Round) []int {
	score := make([]int, 3)
	add := func(a, b, colours int) {
		if j.met[[2]int{a, b}] {
			score[0]++
		}
		score[1] += max(j.halfPoints[a]-j.halfPoints[b], j.halfPoints[b]-j.halfPoints[a])
		score[2] += colours
	}
	for _, g := range round.Games {
		black, white := j.balance[g.Black]+1, j.balance[g.White]-1
		add(g.Black, g.White, black*black+white*white)
	}
	for _, id := range round.Byes {
		add(id, 0, j.balance[id]*j.balance[id])
	}
	return score
}

// best tries every way to finish a round with the players who are left.
func (j judge) best(round tournament.Round, left []int) []int {
	if len(left) == 0 {
		return j.score(round)
	}
	var scores [][]int
	if len(left)%2 == 1 {
		scores = append(scores, j.best(tournament.Round{Games: round.Games, Byes: left[:1]}, left[1:]))
	}
	for i := 1; i < len(left); i++ {
		for _, g := range []tournament.Game{{Black: left[0], White: left[i]}, {Black: left[i], White: left[0]}} {
			longer := tournament.Round{Games: append(slices.Clip(round.Games), g), Byes: round.Byes}
			scores = append(scores, j.best(longer, slices.Concat(left[1:i], left[i+1:])))
		}
	}
	return slices.MinFunc(scores, slices.Compare)
}

func numbers(count int) (ids []int) {
	for id := range count {
		ids = append(ids, id+1)
	}
	return ids
}

// play gives a round random results. The lower number tends to win, so that the field spreads out.
func play(random *rand.Rand, round tournament.Round) tournament.Round {
	for i := range round.Games {
		g := &round.Games[i]
		g.BlackDiscs = min(64, max(0, 32+random.IntN(41)-20+10*(g.White-g.Black)/max(g.White, g.Black)))
		g.WhiteDiscs, g.Outcome = 64-g.BlackDiscs, tournament.Drawn
		if g.BlackDiscs > 32 {
			g.Outcome = tournament.BlackWon
		} else if g.BlackDiscs < 32 {
			g.Outcome = tournament.WhiteWon
		}
	}
	return round
}

func TestSmallFieldsArePairedAsWellAsByAnExhaustiveSearch(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		event := tournament.Tournament{Players: players(numbers(1 + int(seed%8))...)}
		for range 10 { // more rounds than opponents, so that rematches are forced
			var field []int
			for i := range event.Players {
				if event.Players[i].Withdrawn = random.IntN(10) == 0; !event.Players[i].Withdrawn {
					field = append(field, event.Players[i].ID)
				}
			}
			round, j := event.Swiss(), judgeAfter(event.Rounds)
			require.ElementsMatch(t, field, round.Players(), "seed %d", seed)
			require.Equal(t, j.best(tournament.Round{}, field), j.score(round), "seed %d", seed)
			event.Rounds = append(event.Rounds, play(random, round))
		}
	}
}

func TestEachRealRoundPairedAgainIsNoWorseThanTheOnePlayed(t *testing.T) {
	for name, event := range realEvents(t) {
		for i, played := range event.Rounds {
			round, j := event.Before(i+1).Swiss(), judgeAfter(event.Rounds[:i])
			require.ElementsMatch(t, played.Players(), round.Players())
			assert.LessOrEqual(t, slices.Compare(j.score(round), j.score(played)), 0, "%s, round %d", name, i+1)
		}
	}
}

func TestThePairingDoesNotDependOnTheOrderOfTheList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	event := tournament.Tournament{Players: players(numbers(21)...)}
	for range 5 {
		round := event.Swiss()
		random.Shuffle(len(event.Players), func(a, b int) { event.Players[a], event.Players[b] = event.Players[b], event.Players[a] })
		require.Equal(t, round, event.Swiss())
		event.Rounds = append(event.Rounds, play(random, round))
	}
}

func TestInARoundRobinEveryoneMeetsEveryoneWithEvenColours(t *testing.T) {
	for count := 2; count <= 30; count++ {
		ids := numbers(count)
		single, double := tournament.RoundRobin(ids, false), tournament.RoundRobin(ids, true)
		require.Len(t, single, count-1+count%2)
		require.Equal(t, single, double[:len(double)/2])
		withBlack := map[[2]int]int{}
		for _, round := range double {
			require.ElementsMatch(t, ids, round.Players())
			for _, g := range round.Games {
				withBlack[[2]int{g.Black, g.White}]++
			}
		}
		assert.Len(t, withBlack, count*(count-1), "each has Black once against each other")
		j := judgeAfter(single)
		assert.Len(t, j.met, count*(count-1)+count*(count%2))
		for _, id := range ids {
			assert.InDelta(t, 0, j.balance[id], 1, "player %d of %d", id, count)
		}
	}
}

// BenchmarkSwiss pairs a whole event of the largest size, and reports its slowest round.
func BenchmarkSwiss(b *testing.B) {
	slowest := 0.0
	for b.Loop() {
		random := rand.New(rand.NewPCG(1, 0))
		event := tournament.Tournament{Players: players(numbers(512)...)}
		for range 30 {
			start := b.Elapsed()
			round := event.Swiss()
			slowest = max(slowest, (b.Elapsed() - start).Seconds())
			event.Rounds = append(event.Rounds, play(random, round))
		}
	}
	b.ReportMetric(1000*slowest, "ms/slowest-round")
}
