package mode

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// AnalysisWanted asks for the analysis board, at the end of a tree's main line. The
// zero Tree asks for that board as it was left.
type AnalysisWanted struct{ Tree tree.Tree }

// EditWanted asks for the editor, with a position to start from.
type EditWanted struct{ Position engine.State }

// PlayFromHere asks against whom to play on from a position.
func (p *Page) PlayFromHere(position engine.State) {
	against := func(key, icon string, rival news.Role) *ui.Node {
		return p.Button(key, func() {
			p.Dismiss()
			p.Send(PlayWanted{Start: position.Position().State(), Against: rival})
		}).Icon(icon)
	}
	p.Open(&Dialog{Title: "play-from.open", Body: func() []*ui.Node {
		return []*ui.Node{
			p.Paragraph("", "play-from.text", p.Voice(news.Players{}).Colour(position.Player())),
			ui.Box("div", "rivals",
				against("computer.open", "computer", news.Computer), against("play-from.two", "two", ""), against("online.open", "online", news.Opponent)),
			p.CloseButton("cancel"),
		}
	}})
}

// OneGame returns the first game that the worker has read, or else why there is none.
func (p *Page) OneGame(reply *job.Reply) (game engine.Game, problem string) {
	if len(reply.Refusals) > 0 {
		return game, p.Text(reply.Refusals[0].Key, reply.Refusals[0].Blanks...)
	}
	if len(reply.Records) > 0 {
		if game, err := reply.Records[0].Game(); err == nil {
			return game, ""
		}
	}
	return game, p.Text("import.empty")
}
