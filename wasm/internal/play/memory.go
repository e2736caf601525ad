package play

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

func (g *Game) key() string { return keep.GamePrefix + g.id }

func (g *Game) record() mode.ReviewWanted {
	record := mode.ReviewWanted{Game: g.Moves, Players: g.Players, Outcome: g.forfeit}
	record.About.Imposed = g.Imposed
	return record
}

// Remember follows every event, and puts the game in the memory if it has changed.
func (g *Game) Remember() {
	memory := g.page.Memory
	if g.Drawing || g.Level == 0 && g.Progress() != mode.UnderWay && g.Turn() != engine.Nobody {
		g.forgetEntry() // a board that nobody has played on is no game yet
		return
	}
	record := g.record()
	fields := mode.FieldsOf(&record).With("kind", g.kind).WithNumber("level", g.Level).WithNumber("seed", g.Seed).With("opening", string(g.Start))
	if !g.Control.Casual() {
		fields = fields.With("clock", g.Control.String())
	}
	// Erasing took the entry of a game that may still be on the board when remembering comes back.
	erased := memory.On && !g.wasKept && g.Turn() != engine.Nobody && memory.Get(g.key()) == ""
	if g.wasKept = memory.On; fields == g.stored && !erased {
		return
	}
	if g.id == "" || g.takenElsewhere() {
		g.id = strconv.Itoa(g.page.RandomInt()) + "-" + strconv.Itoa(g.page.RandomInt())
	}
	if g.stored = fields; g.Turn() == engine.Nobody {
		memory.Put(g.key(), "")
		g.page.Send(mode.GameFinished{ID: g.id, Game: record, Level: g.Level})
		return
	}
	for player := range engine.Player(2) {
		fields = fields.WithNumber("left"+board.Side(player), int(g.clock.Bank[player]/clock.Millisecond))
	}
	memory.Put(g.key(), fields)
}

// takenElsewhere reports whether another tab has played on in this game. Each then
// keeps its own, so that neither writes over the other's moves.
func (g *Game) takenElsewhere() bool {
	entry := g.page.Memory.Get(g.key())
	if entry == "" {
		entry = g.page.Memory.Get(ui.PastPrefix + g.id)
	}
	return entry != "" && entry.Get(keep.MovesField) != g.stored.Get(keep.MovesField)
}

func (g *Game) forgetEntry() {
	if g.id != "" && !g.takenElsewhere() {
		g.page.Memory.Put(g.key(), "")
	}
	g.id, g.stored = "", ""
}

// Entries returns the keys of the remembered games of this kind, the latest first.
func (g *Game) Entries() (keys []string) {
	for _, key := range g.page.Memory.Keys(keep.GamePrefix) {
		if g.page.Memory.Get(key).Get("kind") == g.kind {
			keys = append(keys, key)
		}
	}
	return keys
}

// Restore reports whether an entry is a game of this kind, and if so takes it up.
// The game that it replaces stays remembered.
func (g *Game) Restore(key string) bool {
	fields := g.page.Memory.Get(key)
	if fields.Get("kind") != g.kind {
		return false
	}
	if key == g.key() && !g.takenElsewhere() {
		return true
	}
	record, ok := mode.GameOf(fields)
	if !ok {
		g.page.Say(g.page.Text("games.damaged"))
		return false
	}
	start := record.Game.Prefix(0).State()
	setup := Setup{Size: start.Size(), Start: Usual}
	if opening := Start(fields.Get("opening")); opening == Given {
		setup = setup.From(start)
	} else if opening == Balanced {
		setup.Start = Balanced
	}
	if control, _ := clock.ParseControl(fields.Get("clock")); control.Timed() {
		setup.Control = control
	}
	*g = Game{
		page: g.page, kind: g.kind, Setup: setup, Players: record.Players, Level: fields.Number("level"), Seed: fields.Number("seed") % (1 << 31),
		Moves: record.Game, Imposed: record.About.Imposed, clock: clock.New(setup.Control), held: true,
		id: key[len(keep.GamePrefix):], stored: fields.Without("left0", "left1"),
	}
	for player := range engine.Player(2) {
		g.clock.Bank[player] = clock.Duration(fields.Number("left"+board.Side(player))) * clock.Millisecond
		before, moved := mode.BeforeLastMoveOf(player, g.Moves)
		g.clock.Moved[player] = setup.Control.Timed() && moved && before.Len() >= g.Imposed
	}
	g.page.Restart()
	return true
}

// List adds the remembered games of this kind to "My games".
func (g *Game) List(games *mode.MyGames) {
	p := g.page
	for _, key := range g.Entries() {
		fields := p.Memory.Get(key)
		row := mode.GameRow{Key: key, Title: p.Text("games.kind."+g.kind, strconv.Itoa(fields.Number("level"))), Standing: p.Text("games.damaged")}
		if record, ok := mode.GameOf(fields); ok {
			position := record.Game.State()
			scores := position.Scores()
			row.Standing = strconv.Itoa(scores[0]) + "–" + strconv.Itoa(scores[1]) + " · " + p.Voice(record.Players).About(position.Player(), "games.turn")
			row.YourTurn = record.Players.Own() == position.Player()
		}
		games.Rows = append(games.Rows, row)
	}
}
