package mode

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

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

// ReviewButton opens the review of the game on a screen.
func (p *Page) ReviewButton(s *Screen) *ui.Node {
	return p.Button("review.open", func() { p.Review(s) })
}

// Review opens the review of the game on a screen.
func (p *Page) Review(s *Screen) {
	p.Send(ReviewWanted{Game: s.Game, Players: s.Players, About: s.About, Outcome: s.Outcome})
}
