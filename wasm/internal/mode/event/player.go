package event

import (
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// playerTitle is the id of the heading that tells a player what comes next.
const playerTitle = "player-title"

// game is a board as one of its players sees it.
type game struct {
	protocol.Board
	round, number int
	colour        engine.Player
	opponent      int
	own, other    int // discs
}

// gameOf returns a player's side of a board.
func gameOf(round *protocol.Round, index int, colour engine.Player) game {
	b := round.Boards[index]
	if colour == engine.Black {
		return game{b, round.Number, index + 1, colour, b.White, b.Result.Black, b.Result.White}
	}
	return game{b, round.Number, index + 1, colour, b.Black, b.Result.White, b.Result.Black}
}

// ownGame returns the player's game in the latest round. Its number is zero if there is none.
func (t *tournament) ownGame() game {
	round := t.latest()
	for i, b := range round.Boards {
		if b.Black == t.You.Player {
			return gameOf(&round, i, engine.Black)
		} else if b.White == t.You.Player {
			return gameOf(&round, i, engine.White)
		}
	}
	return game{}
}

// verdict is "won", "drawn" or "lost".
func (g *game) verdict() string {
	return ui.Either(g.own > g.other, "won", ui.Either(g.own < g.other || g.Result.Conclusion == protocol.NeitherCame, "lost", "drawn"))
}

func scoreText(first, second int) string { return strconv.Itoa(first) + "–" + strconv.Itoa(second) }

// next is what a player has before them.
type next struct {
	title, detail string
	// waits is set if they have nothing to do until another round.
	waits bool
}

func (t *tournament) next() next {
	p, own, g := t.page, t.Entrant(t.You.Player), t.ownGame()
	opponent := t.NameOf(g.opponent)
	switch at := slices.IndexFunc(t.Standings, func(row protocol.Standing) bool { return row.Player == own.ID }); {
	case t.Over && at >= 0:
		row := t.Standings[at]
		return next{
			title:  p.Text(ui.Either(row.Place == 1, "player.first", "player.final"), strconv.Itoa(row.Place), strconv.Itoa(len(t.Standings))),
			detail: p.Text("player.points", pointsText(row.Halves), strconv.Itoa(t.Round)),
		}
	case t.Over:
		return next{title: p.Text("tournament.over")}
	case g.number > 0 && !g.Finished():
		return next{title: p.Text("player.plays", opponent), detail: ui.Join(" ", p.Text("player.board", strconv.Itoa(g.number), t.colourName(g.colour)), t.proposalText(&g))}
	case own.Status != protocol.Playing:
		return next{title: p.Reason("player.status", string(own.Status)), detail: p.Reason("player.status-text", string(own.Status))}
	case g.number > 0:
		return next{p.Text("player."+g.verdict(), opponent, scoreText(g.own, g.other)), t.endingText(&g.Board), true}
	case slices.Contains(t.latest().Byes, own.ID):
		return next{p.Text("player.bye"), p.Text("player.bye-text"), true}
	}
	return next{p.Text(ui.Either(t.Round == 0, "player.entered", "player.next-round")), "", true}
}

// colourName is that of the page's theme, or over the board that of real discs.
func (t *tournament) colourName(colour engine.Player) string {
	return t.page.Text(ui.Join(".", "colour", board.Side(colour), ui.Either(t.Settings.OverTheBoard, "classic", t.page.Theme)))
}

func (t *tournament) proposalText(g *game) string {
	if g.ProposedBy == 0 {
		return ""
	}
	key := ui.Either(g.ProposedBy == g.opponent, "player.to-confirm", "player.proposed")
	return t.page.Text(key, t.NameOf(g.opponent), strconv.Itoa(g.own), strconv.Itoa(g.other))
}

// waitText says what the next round waits for.
func (t *tournament) waitText() string {
	p, round := t.page, strconv.Itoa(t.Round+1)
	switch {
	case t.Unfinished > 0:
		return p.Count(ui.Either(t.Round == t.Settings.Rounds, "player.wait-last", "player.wait-games"), t.Unfinished)
	case t.NextRound > 0:
		_, countdown := t.progress()
		return countdown
	}
	return p.Text("player.wait-organiser", round)
}

func (t *tournament) playerCard() *ui.Node {
	if t.You.Player == 0 {
		return nil
	}
	p, next, g := t.page, t.next(), t.ownGame()
	playing := g.number > 0 && !g.Finished()
	title := ui.Line("h3", ui.Either(playing, "colour", ""), next.title).Focusable(playerTitle).Keyed("title")
	if playing {
		title.Set("data-player", board.Side(g.colour))
	}
	advice := ""
	if next.waits && t.Round != max(t.Settings.Rounds, 1) && !t.Settings.OverTheBoard {
		advice = p.Text(ui.Either(t.Settings.Pace.Timed(), "player.stay", "player.come-back"))
	}
	return ui.Box("section", "card next",
		ui.Box("div", "card-head", ui.Box("strong", "hint", t.name(t.You.Player)), p.Button("player.options", t.openOptions).Quiet()),
		title, ui.Line("p", "", next.detail),
		ui.If(next.waits, ui.Line("p", "wait", t.waitText())), ui.Line("p", "hint", advice),
		ui.Buttons(t.playerActions(&g)...), p.NotifyControl(t.Place())).Flag("data-real-discs", t.Settings.OverTheBoard)
}

func (t *tournament) playerActions(g *game) []*ui.Node {
	p := t.page
	typeScore := func() { t.openScore(g.round, g.number, false) }
	switch playing := g.number > 0 && !g.Finished(); {
	case t.HasGame():
		return []*ui.Node{p.Button("tournament.go", func() { t.OpenGame(true) }).Lead(true)}
	case playing && g.ProposedBy == g.opponent:
		confirm := func() {
			t.Act(protocol.Score, protocol.EventCommand{Round: g.round, Board: g.number, Black: g.Black, White: g.White, Result: g.Result}, nil)
		}
		return []*ui.Node{p.Button("player.other-score", typeScore), p.Button("player.confirm", confirm).Lead(true).Idle(t.Sending(protocol.Score))}
	case playing && t.Settings.OverTheBoard:
		return []*ui.Node{p.Button(ui.Either(g.ProposedBy == 0, "player.score", "player.other-score"), typeScore).Lead(g.ProposedBy == 0)}
	case t.Entrant(t.You.Player).Status == protocol.SittingOut && !t.Over:
		return []*ui.Node{p.Button("player.return", func() { t.setOwnStatus(protocol.Playing) }).Lead(true)}
	}
	return []*ui.Node{ui.If(g.Recorded, p.Button("player.review", t.review(g.round, g.number)).Icon("review"))}
}

func (t *tournament) setOwnStatus(status protocol.Status) {
	t.Act(protocol.SetStatus, protocol.EventCommand{Player: t.You.Player, Status: status}, nil)
}

// openOptions holds what a player needs seldom.
func (t *tournament) openOptions() {
	p := t.page
	closing := func(act ui.Action) ui.Action {
		return func() {
			p.Dismiss()
			act()
		}
	}
	p.Open(&mode.Dialog{Title: "player.options", Body: func() []*ui.Node {
		status := t.Entrant(t.You.Player).Status
		withdraw := func() { t.Confirm("player.withdraw", t.Settings.Name, func() { t.setOwnStatus(protocol.Retired) }) }
		return append(t.OwnLink(),
			ui.Buttons(
				ui.If(status == protocol.Playing && !t.Over, p.Button("player.sit-out", closing(func() { t.setOwnStatus(protocol.SittingOut) }))),
				ui.If(status != protocol.Retired && !t.Over, p.Button("player.withdraw", withdraw))),
			p.Button("player.not-you", closing(func() { t.Become("") }), t.NameOf(t.You.Player)).Quiet(),
			p.CloseButton("close"))
	}})
}

// players names the two sides of a board, and tells which is the reader's.
func (t *tournament) players(b *protocol.Board) (players news.Players) {
	if b.Black == t.You.Player {
		players = news.Against(news.Opponent, engine.Black)
	} else if b.White == t.You.Player {
		players = news.Against(news.Opponent, engine.White)
	}
	players.Names = [2]string{t.NameOf(b.Black), t.NameOf(b.White)}
	return players
}
