package keep

import (
	"slices"
	"strings"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// Game is one game, however many tabs and devices have a copy. It has a line for each
// different way that those copies went.
type Game struct{ Lines []Line }

// Line is a game as far as one copy of it went.
type Line struct {
	// Start is the first position, unless the first move tells it.
	Start, Moves string
	Imposed      int
	Finished     bool
	// Forfeit is set if the game ended on time or by resignation. A line that is Finished
	// with neither this nor a final position is one whose room closed unseen.
	Forfeit engine.Outcome
	// Attempt rises when the player goes back from where a line must stay, such as its
	// end. A line is not taken for the beginning of one from an earlier attempt.
	Attempt int
	Players news.Players

	// Mode is the one that can play on: "local" or "computer". The rest is what it needs to.
	Mode           string
	Level, Seed    int
	Opening, Clock string
	Left           [2]ui.Duration

	// At is the time of day of the last move, and Order its [Store.NextOrder].
	At    ui.Duration
	Order int
	// Imported lines came from a file. One that was played here knows better who "You" is.
	Imported bool
}

// LineOf returns a game's moves and outcome as a line.
func LineOf(game engine.Game, outcome engine.Outcome) Line {
	l := Line{Moves: game.Transcript(), Finished: outcome.Forfeit() || game.State().Over()}
	if outcome.Forfeit() {
		l.Forfeit = outcome
	}
	start := game.Prefix(0).State()
	if usual, _ := engine.Initial(start.Size()); game.Len() == 0 || start.Position() != usual.Position() {
		l.Start = start.String()
	}
	return l
}

// Replay returns the game, and whether its moves can be played.
func (l *Line) Replay() (game engine.Game, ok bool) {
	parsed, err := tree.Parse(ui.Join(" ", l.Start, l.Moves))
	if err != nil {
		return game, false
	}
	return parsed.Game(), true
}

// Path is the moves, then any forfeit. Two lines with one path are the same game.
func (l *Line) Path() string {
	if !l.Forfeit.Forfeit() {
		return l.Moves
	}
	return l.Moves + " " + string(l.Forfeit.Ending) + ui.Either(l.Forfeit.Winner == engine.Black, "0", "1")
}

// Begins reports whether a line is another one, or its beginning.
func (l *Line) Begins(other *Line) bool { return strings.HasPrefix(other.Path(), l.Path()) }

// Same reports whether two lines are copies of the same attempt at the same point.
func (l *Line) Same(other *Line) bool { return l.Attempt == other.Attempt && l.Path() == other.Path() }

// within reports whether another line makes this one redundant. It is a partial order,
// and Merge keeps its greatest lines, which is why the order of merging cannot matter.
func (l *Line) within(other *Line) bool {
	if l.Same(other) {
		return l.rank() <= other.rank()
	}
	return l.Attempt <= other.Attempt && l.Begins(other)
}

func (l *Line) rank() string {
	return ui.Either(l.Finished, "1", "0") + ui.Either(l.Imported, "0", "1") + sortable(l.Order) + string(l.fields())
}

// Merge keeps every line that is not the beginning of another.
func (g Game) Merge(other Game) (merged Game) {
	all := append(slices.Clone(g.Lines), other.Lines...)
	for i := range all {
		redundant := false
		for j := range all {
			// Of two lines that are equal, the first stays.
			redundant = redundant || all[i].within(&all[j]) && (j < i || !all[j].within(&all[i]))
		}
		if !redundant {
			merged.Lines = append(merged.Lines, all[i])
		}
	}
	return merged
}

// Listed returns the lines to show. One that was taken back is left out for as long as
// it is only the beginning of another.
func (g Game) Listed() (lines []Line) {
	for i, l := range g.Lines {
		hidden := false
		for j := range g.Lines {
			hidden = hidden || i != j && l.Begins(&g.Lines[j])
		}
		if !hidden {
			lines = append(lines, l)
		}
	}
	return lines
}

// Successor returns what has become of a line that a board shows, and false if it was removed.
func (g Game) Successor(shown *Line) (next Line, found bool) {
	best := 0
	for _, l := range g.Lines {
		closeness := 0
		switch {
		case shown.Finished && l.Attempt > shown.Attempt && l.Order > shown.Order && !l.Imported:
			closeness = 3 // taken back in another tab
		case l.Attempt >= shown.Attempt && shown.Begins(&l):
			closeness = 2
		case l.Order > shown.Order && !l.Imported:
			closeness = 1 // undone in another tab, and perhaps played on
		}
		if closeness > best || closeness == best && closeness > 0 && l.Order > next.Order {
			next, best = l, closeness
		}
	}
	return next, best > 0
}

func (g Game) archived() bool {
	return !slices.ContainsFunc(g.Lines, func(l Line) bool { return !l.Finished })
}

func (g Game) imported() Game {
	for i := range g.Lines {
		g.Lines[i].Imported = true
	}
	return g
}

const (
	// lineSeparator cannot occur within a line, whose fields are never empty.
	lineSeparator = "&&"
	orderField    = "order"
	// longestName bounds what a saved file can put on the screen.
	longestName = 200
)

func (g Game) fields() fields {
	texts := make([]string, len(g.Lines))
	for i := range g.Lines {
		texts[i] = string(g.Lines[i].fields())
	}
	slices.Sort(texts)
	return fields(strings.Join(texts, lineSeparator))
}

func decodeGame(f fields) (g Game) {
	for text := range strings.SplitSeq(string(f), lineSeparator) {
		g.Lines = append(g.Lines, decodeLine(fields(text)))
	}
	return g
}

var sides = [...]string{"0", "1"}

func (l *Line) fields() fields {
	f := fields("").with("start", l.Start).with("moves", l.Moves).withNumber("imposed", l.Imposed).withFlag("finished", l.Finished).
		with("ending", string(l.Forfeit.Ending)).withNumber("winner", int(l.Forfeit.Winner)).withNumber("attempt", l.Attempt).
		with("kind", l.Mode).withNumber("level", l.Level).withNumber("seed", l.Seed).with("opening", l.Opening).with("clock", l.Clock)
	for player, side := range sides {
		f = f.with("role"+side, string(l.Players.Roles[player])).with("name"+side, l.Players.Names[player]).
			withNumber("left"+side, int(l.Left[player]/ui.Millisecond))
	}
	return f.withNumber("at", int(l.At/ui.Millisecond)).withNumber(orderField, l.Order).withFlag("imported", l.Imported)
}

func decodeLine(f fields) Line {
	l := Line{
		Start: f.text("start"), Moves: f.text("moves"), Imposed: f.number("imposed"), Finished: f.flag("finished"), Attempt: f.number("attempt"),
		Mode: f.text("kind"), Level: f.number("level"), Seed: f.number("seed") % (1 << 31), Opening: f.text("opening"), Clock: f.text("clock"),
		At: timeIn(f), Order: f.number(orderField), Imported: f.flag("imported"),
	}
	if forfeit := (engine.Outcome{Winner: engine.Player(min(f.number("winner"), 1)), Ending: engine.Ending(f.text("ending"))}); forfeit.Forfeit() {
		l.Forfeit = forfeit
	}
	for player, side := range sides {
		switch role := news.Role(f.text("role" + side)); role {
		case news.You, news.Opponent, news.Computer:
			l.Players.Roles[player] = role
		}
		l.Players.Names[player] = ui.Shorten(f.text("name"+side), longestName)
		l.Left[player] = ui.Duration(f.number("left"+side)) * ui.Millisecond
	}
	return l
}

func timeIn(f fields) ui.Duration { return ui.Duration(f.number("at")) * ui.Millisecond }
