package mode

import (
	"slices"

	"reversi/engine"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

// CountingWanted asks for the counting drill.
type CountingWanted struct{}

// Opens implements [Opening].
func (CountingWanted) Opens() Layer { return Study }

// OfferPractice adds to My games what is due of one kind of exercise, or else when the next
// comes back. Its texts are family.due, family.start and family.next-in, which the values fill.
func (p *Page) OfferPractice(games *MyGames, family, icon string, agenda keep.Agenda, begin ui.Action, values ...string) {
	key, allowed := ui.Join(" ", family, ui.Join(" ", values...)), p.Allows(Study)
	if agenda.Due > 0 {
		start := p.Button(family+".start", ui.When(allowed, begin), values...).Icon(icon).Lead(allowed && !games.practiceLeads)
		games.practiceLeads = true
		games.Practice = append(games.Practice, ui.Box("div", "card progress", ui.Line("p", "", p.Count(family+".due", agenda.Due, values...)), start).Keyed(key))
	} else if agenda.NextIn > 0 {
		games.Practice = append(games.Practice, ui.Line("p", "hint", p.Count(family+".next-in", agenda.NextIn, values...)).Keyed(key))
	}
}

// Motive is why a next step is suggested after a game.
type Motive int

// The motives, from the weakest.
const (
	GoingOn Motive = iota + 1
	LostAtTheEnd
	Habit
	LeftRepertoire
)

// TakesNextStep reports whether a screen has the result card of this player's game, unless that
// card leads to the next level.
func (s *Screen) TakesNextStep() bool {
	return len(s.Result) > 0 && !s.Words.Quiet && s.Players.Own() != engine.Nobody && !ui.Has(s.Result, "next-level")
}

// Suggest puts a next step below that card. There is only ever one, which has the strongest motive.
func (s *Screen) Suggest(motive Motive, step *ui.Node, why string) {
	if motive > s.motive {
		s.Panel = slices.DeleteFunc(s.Panel, func(n *ui.Node) bool { return n != nil && n.Key == "next-step" })
		s.motive, s.Panel = motive, append(s.Panel, ui.Box("div", "next-step", step, ui.Line("p", "hint", why)))
	}
}
