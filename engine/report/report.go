// Package report tells where a player loses discs over many games: by phase, opening,
// colour, kind of mistake and month.
//
// [Choose] picks a player's games, [Judge] reviews each, and [New] gives the figures. All
// of them are estimates. Each is set against what the opponents lost in the same games.
package report

import (
	"cmp"
	"maps"
	"slices"

	"reversi/engine"
	"reversi/engine/opening"
	"reversi/engine/review"
)

const (
	// FewestForFigure is how many games a figure needs to tell anything.
	FewestForFigure = 5
	// FewestForWeakness is how many games it takes to name a weakness.
	FewestForWeakness = 10

	// falseAlarms bounds the chance that a report names any weakness in a player who has none.
	falseAlarms = 0.05
	// leastExcess is how many discs a game a weakness must cost to be worth a player's time.
	leastExcess = 2

	// An opening is named after this many moves. Later names are too many for one player's games.
	openingMoves = 8
	mostOpenings = 8
)

// Report is where a player loses discs.
type Report struct {
	// Overall is about whole games. So are the figures by opening, colour and month.
	Overall Figure `json:"overall"`
	// TooFew is set if the games are too few to name a weakness.
	TooFew bool `json:"tooFew"`
	// Phases are in the order of play, and Kinds has the costliest first.
	Phases []Figure `json:"phases"`
	Kinds  []Figure `json:"kinds"`
	// Openings has the commonest first. The rare, nameless and imposed ones come last, under no name.
	Openings []Figure `json:"openings"`
	// Colours are named "black" and "white".
	Colours []Figure `json:"colours"`
	// Months are named "2024-03", or "2024" where only the year is known. They leave out undated games.
	Months []Figure `json:"months"`
}

// Figure is how many discs a game were lost to one thing.
type Figure struct {
	Name string `json:"name"`
	// Lost is the player's loss, and Usual that of the opponents in the same games.
	Lost  Estimate `json:"lost"`
	Usual Estimate `json:"usual"`
	// Games holds the [Game.Number] of each game behind the figure, the costliest first. A kind of mistake
	// is averaged over all games, and lists those in which the player made it.
	Games []int `json:"games"`
	// TooFew is set if those are too few to tell.
	TooFew bool `json:"tooFew"`
	// Weak is set for a phase or a kind of mistake that the evidence shows to be a weakness.
	Weak bool `json:"weak"`
	// Reason is the one that cost most, within a kind of mistake.
	Reason review.Kind `json:"reason,omitempty"`
}

// played is a judged game, seen from the player's side.
type played struct {
	number                 int
	colour, opening, month string
	own, other             tally
}

// New returns the report on games that [Choose] gave. It passes over any game whose
// Judgement is missing or is not of its length, so it can be given a review in progress.
func New(games []Game) Report {
	var all []played
	for _, g := range games {
		if len(g.Judgement) == 0 {
			continue
		}
		if game, err := g.Replay(); err == nil && game.Len() == len(g.Judgement) {
			sides := count(game, g.Imposed, g.Judgement)
			colour := [...]string{engine.Black: "black", engine.White: "white"}[g.Side]
			all = append(all, played{g.Number, colour, openingOf(game, g.Imposed), monthOf(g.Date), sides[g.Side], sides[g.Side.Opponent()]})
		}
	}
	return Report{
		Overall: newFigure("", all, wholeGame), TooFew: len(all) < FewestForWeakness,
		Phases: byPhases(all), Kinds: byKinds(all), Openings: byOpenings(all),
		Colours: byGroups(all, func(g *played) string { return g.colour }),
		Months:  byGroups(all, func(g *played) string { return g.month }),
	}
}

func openingOf(game engine.Game, imposed int) string {
	if imposed > 0 {
		return ""
	}
	return opening.Name(game.Prefix(min(game.Len(), openingMoves)))
}

// measure returns what a side lost to one thing, and to all things of that sort.
type measure func(*tally) (part, whole float64)

func wholeGame(t *tally) (part, whole float64) { return t.total, t.total }

func (m measure) samples(games []played) (own, usual sample) {
	add := func(s *sample, t *tally) {
		part, whole := m(t)
		s.part, s.whole = append(s.part, part), append(s.whole, whole)
	}
	for i := range games {
		add(&own, &games[i].own)
		add(&usual, &games[i].other)
	}
	return own, usual
}

func (m measure) costliestFirst(games []played) []int {
	numbers := []int{}
	for _, g := range slices.SortedStableFunc(slices.Values(games), func(a, b played) int {
		lostA, _ := m(&a.own)
		lostB, _ := m(&b.own)
		return cmp.Compare(lostB, lostA)
	}) {
		numbers = append(numbers, g.number)
	}
	return numbers
}

func newFigure(name string, games []played, m measure) Figure {
	own, usual := m.samples(games)
	return Figure{Name: name, Lost: estimate(own.part), Usual: estimate(usual.part), Games: m.costliestFirst(games), TooFew: len(games) < FewestForFigure}
}

// isWeakness asks two things. The player must lose more there than the opponents do. It
// must also be a larger share of the player's losses than of theirs, or whoever meets
// stronger players would be weak at everything.
func (m measure) isWeakness(games []played) bool {
	own, usual := m.samples(games)
	if len(games) < FewestForWeakness || mean(own.part)-mean(usual.part) < leastExcess {
		return false
	}
	// Each thing that is looked at is one more chance of a false alarm.
	chance := falseAlarms / float64(len(phases)+len(kinds))
	return exceeds(own.part, usual.part, chance) && exceeds(own.shares(), usual.shares(), chance)
}

func those(games []played, wanted func(*played) bool) []played {
	return slices.DeleteFunc(slices.Clone(games), func(g played) bool { return !wanted(&g) })
}

func byPhases(all []played) []Figure {
	figures := []Figure{}
	for _, phase := range phases {
		var m measure = func(t *tally) (part, whole float64) { return t.byPhase[phase], t.total }
		games := those(all, func(g *played) bool {
			_, reached := g.own.byPhase[phase]
			return reached
		})
		if len(games) > 0 {
			figure := newFigure(phase, games, m)
			figure.Weak = m.isWeakness(games)
			figures = append(figures, figure)
		}
	}
	return figures
}

func byKinds(all []played) []Figure {
	figures := []Figure{}
	for _, kind := range Kinds() {
		var m measure = func(t *tally) (part, whole float64) { return t.byKind[kind], t.inMistakes }
		if games := those(all, func(g *played) bool { return g.own.byKind[kind] > 0 }); len(games) > 0 {
			figure := newFigure(kind, all, m)
			figure.Games, figure.TooFew = m.costliestFirst(games), len(games) < FewestForFigure
			if kind != Unexplained {
				figure.Weak, figure.Reason = !figure.TooFew && m.isWeakness(all), costliestReason(games, kind)
			}
			figures = append(figures, figure)
		}
	}
	slices.SortStableFunc(figures, func(a, b Figure) int { return cmp.Compare(b.Lost.Mean, a.Lost.Mean) })
	return figures
}

func costliestReason(games []played, kind string) review.Kind {
	costs := map[review.Kind]int{}
	for _, g := range games {
		for reason, discs := range g.own.byReason {
			if kindOf(reason) == kind {
				costs[reason] += discs
			}
		}
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(costs)), func(a, b review.Kind) int { return cmp.Compare(costs[a], costs[b]) })
}

// byGroups returns a figure for each name but the empty one, in the order of the names.
func byGroups(all []played, nameOf func(*played) string) []Figure {
	groups := map[string][]played{}
	for i := range all {
		if name := nameOf(&all[i]); name != "" {
			groups[name] = append(groups[name], all[i])
		}
	}
	figures := []Figure{}
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		figures = append(figures, newFigure(name, groups[name], wholeGame))
	}
	return figures
}

func byOpenings(all []played) []Figure {
	figures := byGroups(all, func(g *played) string { return g.opening })
	slices.SortStableFunc(figures, func(a, b Figure) int { return cmp.Compare(len(b.Games), len(a.Games)) })
	figures = figures[:min(len(figures), mostOpenings)]
	others := those(all, func(g *played) bool {
		return !slices.ContainsFunc(figures, func(f Figure) bool { return f.Name == g.opening })
	})
	if len(figures) > 0 && len(others) > 0 {
		figures = append(figures, newFigure("", others, wholeGame))
	}
	return figures
}
