package remember

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// listStep is how many more games each press lists.
const listStep = 15

// myGames is the list of the player's games.
type myGames struct {
	page     *mode.Page
	gathered *mode.MyGames
	file     savedFile
	dialog   *mode.Dialog
	// playing and finished are the games on this device, as of a version of the store.
	playing, finished []keep.Listing
	version           int
	// limit is how many finished games are listed.
	limit int
	// removing is the key of the row that asks whether to remove it, and spared that of the last one to get no for an answer.
	removing, spared string
}

func (g *myGames) isOpen() bool { return g.page.IsOpen(g.dialog) }

func (g *myGames) open() {
	g.dialog = &mode.Dialog{Title: "games.title", Body: g.draw, Dismissed: func() { g.playing, g.finished = nil, nil }}
	g.limit, g.version, g.removing = listStep, -1, ""
	g.page.Open(g.dialog)
	g.page.Send(mode.MyGamesOpened{})
}

func (g *myGames) update(event ui.Event) {
	if g.file.update(event); g.isOpen() {
		g.page.Keep.Want(keep.Everything)
	}
}

func (g *myGames) refresh() {
	games := g.page.Keep.Games
	if g.version == games.Version() {
		return
	}
	g.playing, g.finished, g.version = nil, nil, games.Version()
	for _, game := range games.List() {
		if game.Finished {
			g.finished = append(g.finished, game)
		} else {
			g.playing = append(g.playing, game)
		}
	}
}

func (g *myGames) draw() []*ui.Node {
	p, store := g.page, g.page.Keep
	section := func(key string, rows []*ui.Node) *ui.Node {
		return ui.If(len(rows) > 0, ui.Box("div", "rows", ui.Line("h3", "", p.Text(key))).Add(rows...).Keyed(key))
	}
	g.refresh()
	rows := g.gathered.Rows
	for i := range g.playing {
		rows = append(rows, g.playingRow(&g.playing[i]))
	}
	var yours, others, rooms, finished []*ui.Node
	for i := range rows {
		switch row := &rows[i]; {
		case row.Over:
			rooms = append(rooms, g.drawRow(row, "", ""))
		case row.YourTurn:
			yours = append(yours, g.drawRow(row, "playing", ""))
		default:
			others = append(others, g.drawRow(row, "playing", ""))
		}
	}
	for i := range min(g.limit, len(g.finished)) {
		row, winner := g.finishedRow(&g.finished[i])
		finished = append(finished, g.drawRow(&row, "finished", winner))
	}
	if g.limit < len(g.finished) {
		finished = append(finished, p.Button("import.more", func() { g.limit += listStep }).Quiet())
	}
	unread, failed := !store.Has(keep.Everything), store.Trouble() == keep.Unreachable
	return []*ui.Node{
		ui.If(len(rows)+len(finished) == 0 && !unread, p.Paragraph("", "games.none")),
		ui.If(!store.On(), ui.Box("div", "caution", p.Paragraph("", ui.Either(keepsSeat(store), "games.seats-only", "games.this-visit")), p.RememberOffer())),
		section("games.in-progress", append(yours, others...)),
		section("games.rooms", rooms),
		section("games.mistakes", g.gathered.Practice),
		section("games.finished", finished),
		ui.If(unread && !failed, p.Paragraph("hint", "import.reading")),
		ui.If(unread && failed, p.Button("retry", store.Retry)),
		g.file.controls(),
		p.CloseButton("close"),
	}
}

// drawRow asks in the row's own place before it removes, so that the list holds still.
func (g *myGames) drawRow(row *mode.GameRow, state, winner string) *ui.Node {
	p := g.page
	if g.removing == row.Key {
		cancel := func() {
			g.removing, g.spared = "", row.Key
			p.Do(ui.Focus{ID: "spared"})
		}
		confirm := func() {
			g.removing = ""
			row.Remove()
		}
		return ui.Box("div", "caution removal",
			ui.Box("p", "", ui.Line("strong", "", row.Title+" "), ui.Line("span", "", row.RemoveWarning)).Focusable("removal"),
			ui.Buttons(p.Button("cancel", cancel), p.Button(row.RemoveLabel, confirm).Lead(true))).Keyed("removal")
	}
	open := &ui.Node{Tag: "button", Key: "open", Press: row.Open}
	open.Set("type", "button").Flag("disabled", row.Open == nil).SetIf("data-game", state).SetIf("data-player", winner).Flag("data-your-turn", row.YourTurn).
		Add(ui.Line("span", "", row.Title+" "), ui.Line("span", "hint", row.Standing))
	remove := &ui.Node{Tag: "button", Key: "remove", Text: p.Text("games.row-action", p.Text(row.RemoveLabel), row.Title+" "+row.Standing), Press: func() {
		g.removing = row.Key
		p.Do(ui.Focus{ID: "removal"})
	}}
	remove.SetIf("id", ui.Either(g.spared == row.Key, "spared", ""))
	return ui.Box("div", "row", open, remove.Set("type", "button").IconOnly("delete")).Keyed(row.Key)
}

// newRow returns the row of a game on this device, without its words.
func (g *myGames) newRow(game *keep.Listing) mode.GameRow {
	p := g.page
	return mode.GameRow{
		Key: game.ID + " " + game.Path(), Standing: p.Text("games.damaged"), RemoveLabel: "games.remove", RemoveWarning: p.Text("games.remove-text"),
		Remove: func() {
			p.Keep.Games.RemoveLine(game.ID, game.Line)
			p.SayOnceStored("games.removed")
		},
	}
}

func (g *myGames) playingRow(game *keep.Listing) mode.GameRow {
	p, row := g.page, g.newRow(game)
	row.Title = p.Reason("games.kind", game.Mode, strconv.Itoa(game.Level))
	if moves, ok := game.Replay(); ok {
		position := moves.State()
		scores := position.Scores()
		row.Standing = strconv.Itoa(scores[0]) + "–" + strconv.Itoa(scores[1]) + " · " + p.Voice(game.Players).About(position.Player(), "games.turn")
		row.YourTurn = game.Players.Own() == position.Player()
		row.Open = ui.When(p.Allows(mode.Device), func() { p.Send(mode.ResumeWanted{Game: *game}) })
	}
	return row
}

func (g *myGames) finishedRow(game *keep.Listing) (row mode.GameRow, winner string) {
	p, voice := g.page, g.page.Voice(game.Players)
	row = g.newRow(game)
	row.Title = voice.Name(engine.Black) + " – " + voice.Name(engine.White)
	moves, ok := game.Replay()
	if !ok {
		return row, ""
	}
	outcome, result := moves.State().Outcome(), voice.Outlook(moves.State())
	if game.Forfeit.Forfeit() {
		outcome, result = game.Forfeit, voice.Forfeit(game.Forfeit)
	} else if !outcome.Over() {
		result = p.Text("games.result-unknown")
	}
	level := ui.Either(game.Level > 0, p.Text("level.name", strconv.Itoa(game.Level)), "")
	row.Title, row.Standing = result, ui.Join(" · ", row.Title, level, g.ago(game.At))
	review := mode.ReviewWanted{Game: moves, Players: game.Players, Outcome: game.Forfeit}
	review.About.Names, review.About.Imposed = game.Players.Names, min(game.Imposed, moves.Len())
	row.Open = ui.When(p.Allows(mode.Study), func() { p.Send(review) })
	return row, ui.Either(outcome.Over(), board.Side(outcome.Winner), "")
}

// ago counts whole days, which needs neither a calendar nor a time zone.
func (g *myGames) ago(then ui.Duration) string {
	if days := int((g.page.Now - then) / ui.Day); days > 0 {
		return g.page.Count("games.days-ago", days)
	}
	return g.page.Text("games.recently")
}
