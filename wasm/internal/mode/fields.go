package mode

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// FieldsOf returns a game as it is remembered, with its players and outcome.
func FieldsOf(g *ReviewWanted) keep.Fields {
	fields := keep.Fields("").With(keep.MovesField, g.Game.Transcript()).WithNumber("imposed", g.About.Imposed)
	if g.Game.Len() == 0 || !StartsAsUsual(g.Game) { // else the first move tells it
		fields = fields.With("start", g.Game.Prefix(0).State().String())
	}
	if g.Outcome.Forfeit() {
		fields = fields.With("ending", string(g.Outcome.Ending)).WithNumber("winner", int(g.Outcome.Winner))
	}
	for player := range engine.Player(2) {
		fields = fields.With("role"+board.Side(player), string(g.Players.Roles[player])).With("name"+board.Side(player), g.Players.Names[player])
	}
	return fields
}

// longestName bounds what a saved file can put on the screen.
const longestName = 200

// GameOf is the inverse of [FieldsOf], and reports whether the fields hold a game.
func GameOf(fields keep.Fields) (g ReviewWanted, ok bool) {
	parsed, err := tree.Parse(ui.Join(" ", fields.Get("start"), fields.Get(keep.MovesField)))
	if err != nil {
		return g, false
	}
	g.Game = parsed.Game()
	g.About.Imposed = min(fields.Number("imposed"), g.Game.Len())
	if outcome := (engine.Outcome{Winner: engine.Player(fields.Number("winner")), Ending: engine.Ending(fields.Get("ending"))}); outcome.Forfeit() {
		g.Outcome = outcome
	}
	for player := range engine.Player(2) {
		switch role := news.Role(fields.Get("role" + board.Side(player))); role {
		case news.You, news.Opponent, news.Computer:
			g.Players.Roles[player] = role
		}
		g.Players.Names[player] = ui.Shorten(fields.Get("name"+board.Side(player)), longestName)
	}
	g.About.Names = g.Players.Names
	return g, true
}
