package remember

import (
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// gamesLink opens the list.
const gamesLink = "games"

// myGames is the place that lists the player's games.
type myGames struct {
	page     *mode.Page
	gathered *mode.MyGames
	file     savedFile
	place    mode.Place
	// playing and finished are the games on this device, as of a version of the store. replayed
	// holds the moves of those that have been shown.
	playing, finished []keep.Listing
	replayed          map[*keep.Listing]engine.Game
	version           int
	// Each section has its list.
	playingList, eventList, roomList, finishedList ui.BoardList
	// removing is the key of the row that asks whether to remove it, and spared that of the last one to get no for an answer.
	removing, spared string
}

func newMyGames(page *mode.Page, gathered *mode.MyGames) *myGames {
	g := &myGames{page: page, gathered: gathered, file: savedFile{page: page}, version: -1}
	g.place = mode.Place{Title: "games.title", Link: gamesLink, Body: g.draw, DuringGame: true}
	return g
}

func (g *myGames) isOpen() bool { return g.page.Visiting(&g.place) }

func (g *myGames) open() {
	g.removing = ""
	g.playingList.Rewind()
	g.finishedList.Rewind()
	g.page.Visit(&g.place)
	g.page.Send(mode.MyGamesOpened{})
}

func (g *myGames) update(event ui.Event) {
	if _, wanted := event.(mode.MyGamesWanted); wanted {
		g.open()
	}
	if g.file.update(event); g.isOpen() {
		g.page.Keep.WantGames()
	}
}

func (g *myGames) refresh() {
	games := g.page.Keep.Games
	if g.version == games.Version() {
		return
	}
	g.playing, g.finished, g.replayed, g.version = nil, nil, map[*keep.Listing]engine.Game{}, games.Version()
	for _, game := range games.List() {
		if game.Finished {
			g.finished = append(g.finished, game)
		} else {
			g.playing = append(g.playing, game)
		}
	}
}

// replay plays a game's moves once, however often the list is drawn.
func (g *myGames) replay(game *keep.Listing) (moves engine.Game, ok bool) {
	if moves, ok = g.replayed[game]; !ok {
		if moves, ok = game.Replay(); ok {
			g.replayed[game] = moves
		}
	}
	return moves, ok
}

// rows returns the games in progress, those that wait for the player first, and the rooms whose game is over.
func (g *myGames) rows() (inProgress, rooms []mode.GameRow) {
	g.refresh()
	all := slices.Clone(g.gathered.Rows)
	for i := range g.playing {
		all = append(all, g.playingRow(&g.playing[i]))
	}
	var others []mode.GameRow
	for _, row := range all {
		switch {
		case row.Over:
			rooms = append(rooms, row)
		case row.YourTurn:
			inProgress = append(inProgress, row)
		default:
			others = append(others, row)
		}
	}
	return append(inProgress, others...), rooms
}

// greet tells of the games where it is the player's turn, but for the one on the board.
func (g *myGames) greet(f *mode.Frame) {
	p := g.page
	rows, _ := g.rows()
	rows = slices.DeleteFunc(rows, func(row mode.GameRow) bool {
		onBoard := row.Position == f.Screen.Game.State()
		if row.Online {
			onBoard = row.Key == string(p.Keep.Tab.Seat)
		}
		return !row.YourTurn || onBoard
	})
	if len(rows) == 0 {
		return
	}
	tile := ui.Tile{Icon: "play", Title: p.Count("waiting.games", len(rows)), Text: p.Text("games.turn.you"), Open: g.open}
	if len(rows) == 1 && rows[0].Open != nil {
		tile.Text, tile.Open = tile.Text+" · "+rows[0].Title, rows[0].Open
	}
	f.Waiting = append([]ui.Tile{tile}, f.Waiting...)
}

func (g *myGames) draw() []*ui.Node {
	p, store := g.page, g.page.Keep
	section := func(key string, list *ui.BoardList, rows []mode.GameRow, state string) *ui.Node {
		return p.Section(key, list.Draw(p.Context, key, len(rows), func(i int) *ui.Node { return g.drawRow(list, &rows[i], state, "") }))
	}
	inProgress, rooms := g.rows()
	finished := g.finishedList.Draw(p.Context, "games.finished", len(g.finished), func(i int) *ui.Node {
		row, winner := g.finishedRow(&g.finished[i])
		return g.drawRow(&g.finishedList, &row, "finished", winner)
	})
	unread, failed := !store.WantGames(), store.Trouble() == keep.Unreachable
	report := ui.Tile{Icon: "chart", Title: p.Text("report.title"), Text: p.Text("report.offer"), Open: ui.When(p.Allows(mode.Study), func() { p.Send(mode.OwnReportWanted{}) })}
	return []*ui.Node{
		ui.If(len(inProgress)+len(g.gathered.Events)+len(rooms)+len(g.finished) == 0 && !unread, p.Empty("two", "games.none", p.Button("games.play", p.Leave).Lead(true))),
		ui.If(!store.On(), ui.Box("div", "caution offer", p.Paragraph("", ui.Either(keepsSeat(store), "games.seats-only", "games.this-visit")), p.RememberOffer())),
		section("games.in-progress", &g.playingList, inProgress, "playing"),
		section("games.events", &g.eventList, g.gathered.Events, ""),
		section("games.rooms", &g.roomList, rooms, ""),
		p.Section("games.mistakes", g.gathered.Practice...),
		p.Section("games.finished", ui.If(len(g.finished) > 0, ui.Tiles(report)), finished),
		ui.If(unread && !failed, p.Paragraph("hint", "import.reading")),
		ui.If(unread && failed, p.Button("retry", store.Retry)),
		g.file.controls(),
	}
}

// drawRow asks in the row's own place before it removes, so that the list holds still.
func (g *myGames) drawRow(list *ui.BoardList, row *mode.GameRow, state, winner string) *ui.Node {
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
		return ui.Box("li", "caution removal",
			ui.Box("p", "", ui.Line("strong", "", row.Title+" "), ui.Line("span", "", row.RemoveWarning)).Focusable("removal"),
			ui.Buttons(p.Button("cancel", cancel), p.Button(row.RemoveLabel, confirm).Lead(true))).Keyed("removal")
	}
	remove := &ui.Node{Tag: "button", Key: "remove", Text: p.Text("games.row-action", p.Text(row.RemoveLabel), row.Title+" "+row.Standing), Press: func() {
		g.removing = row.Key
		p.Do(ui.Focus{ID: "removal"})
	}}
	remove.SetIf("id", ui.Either(g.spared == row.Key, "spared", ""))
	return list.Card(ui.BoardCard{
		Key: row.Key, Title: row.Title, Text: row.Standing, Position: row.Position, Open: row.Open, Aside: remove.Set("type", "button").IconOnly("delete"),
		Marks: []ui.Attr{{Name: "data-game", Value: state}, {Name: "data-player", Value: winner}, {Name: "data-icon", Value: row.Icon}, {Name: "data-your-turn", Value: mode.Flag(row.YourTurn)}},
	})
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
	if moves, ok := g.replay(game); ok {
		position := moves.State()
		scores := position.Scores()
		row.Standing = strconv.Itoa(scores[0]) + "–" + strconv.Itoa(scores[1]) + " · " + p.Voice(game.Players).About(position.Player(), "games.turn")
		row.Position, row.YourTurn = position, game.Players.Own() == position.Player()
		row.Open = ui.When(p.Allows(mode.Device), func() { p.Send(mode.ResumeWanted{Game: *game}) })
	}
	return row
}

func (g *myGames) finishedRow(game *keep.Listing) (row mode.GameRow, winner string) {
	p, voice := g.page, g.page.Voice(game.Players)
	row = g.newRow(game)
	row.Title = voice.Name(engine.Black) + " – " + voice.Name(engine.White)
	moves, ok := g.replay(game)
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
	row.Position, row.Title, row.Standing = moves.State(), result, ui.Join(" · ", row.Title, level, g.ago(game.At))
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
