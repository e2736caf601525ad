package simulation

import (
	"math/rand/v2"
	"slices"
	"strings"

	"reversi/wasm/internal/ui"
)

const stepsPerRun = 30

const commands = "move move ask ask answer resign leave new-link"

// sequels are the actions that are most telling after another: in the same tab, in another
// tab of its device, and on another device. Left to chance alone, commands would seldom cross.
var sequels = map[string][3]string{
	"meet":      {"play-on play-on play-on network", "resume", "move"},
	"play-on":   {"network network ask ask", "resume", "network ask open-link"},
	"network":   {commands, "", commands},
	"move":      {"move network close reload set-aside freeze", "resume look", commands},
	"ask":       {"network set-aside close", "resume", "answer answer answer network move"},
	"answer":    {"network move", "", "resume network ask move"},
	"resign":    {"ask close", "look", "ask look network"},
	"leave":     {"close reload", "look", "move look"},
	"new-link":  {"close reload", "resume", "open-link move"},
	"open-link": {"network " + commands, "", commands},
	"play":      {"carry-to save freeze", "play finish undo new-game remove", ""},
	"finish":    {"undo carry-to save remove", "finish undo remove", "finish"},
	"undo":      {"finish play", "play finish", ""},
	"carry-to":  {"finish play", "", "finish play"},
	"homework":  {"carry-to", "homework", "homework"},
	"freeze":    {"", "erase erase remove play finish forget-seat", ""},
	"erase":     {"remember close reload", "remember look", ""},
	"storage":   {"play finish move remove freeze", "play finish move remove", ""},
	"remove":    {"reload load", "play finish look", ""},
}

// generator makes the steps of one seed.
type generator struct {
	*rand.Rand
	// pool has each action of the run's topics as often as its weight.
	pool []*action
	tabs []string
	// duel is set for a run that stays with one game between the phone and the friend.
	duel bool
}

func pick[T any](g *generator, among []T) T { return among[g.IntN(len(among))] }

func generate(seed uint64) (steps []string) {
	g := newGenerator(seed)
	who, last := g.tabs[0], "remember"
	if g.IntN(3) > 0 {
		steps = append(steps, who+" "+last)
	}
	if g.duel {
		steps, last = append(steps, who+" meet "+pick(g, actionNamed("meet").variants), who+" play-on 3"), "play-on"
	}
	for len(steps) < stepsPerRun {
		var a *action
		who, a = g.next(who, last)
		variant := ""
		if last = a.name; a.variants != nil {
			variant = pick(g, a.variants)
		}
		steps = append(steps, ui.Join(" ", who, a.name, variant))
	}
	return steps
}

func newGenerator(seed uint64) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), tabs: []string{"phone/1", "phone/1", "phone/2"}}
	var chosen [topics]bool
	for i := range chosen {
		chosen[i] = g.IntN(2) == 0
	}
	chosen[always], chosen[pick(g, []topic{games, games, rooms, learning})], chosen[crowds] = true, true, g.IntN(50) == 0
	if g.duel = g.IntN(4) == 0; g.duel {
		chosen = [topics]bool{always: true, rooms: true, networks: true, storages: chosen[storages], removing: g.IntN(4) == 0}
		g.tabs = append(g.tabs, "friend/1", "friend/1")
	}
	for i := range actions {
		if a := &actions[i]; chosen[a.topic] && !(g.duel && slices.Contains([]string{"create", "join", "meet"}, a.name)) {
			g.pool = append(g.pool, slices.Repeat([]*action{a}, a.weight)...)
		}
	}
	for _, more := range []string{"phone/3", "laptop/1", "laptop/2", "friend/1"} {
		if g.IntN(either(g.duel, 12, 4)) == 0 || more == "laptop/1" && chosen[files] || more == "friend/1" && chosen[rooms] {
			g.tabs = append(g.tabs, more)
		}
	}
	return g
}

// next returns the tab and the action that follow those of the last step.
func (g *generator) next(who, last string) (string, *action) {
	where := pick(g, []int{0, 0, 1, 2, 2})
	device, _, _ := strings.Cut(who, "/")
	tabs := slices.DeleteFunc(slices.Clone(g.tabs), func(tab string) bool {
		return where != either(tab == who, 0, either(strings.HasPrefix(tab, device), 1, 2))
	})
	names := strings.Fields(sequels[last][where])
	if len(tabs) == 0 || len(names) == 0 || g.IntN(5) == 0 {
		return either(g.IntN(2) == 0, who, pick(g, g.tabs)), pick(g, g.pool)
	}
	a := actionNamed(pick(g, names))
	return pick(g, tabs), either(slices.Contains(g.pool, a), a, pick(g, g.pool))
}
