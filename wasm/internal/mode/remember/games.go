package remember

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// listStep is how many more finished games each press lists.
const listStep = 15

// myGames is the state of the dialog.
type myGames struct {
	dialog *mode.Dialog
	// asked is what the modes have said of their games in progress.
	asked *mode.MyGames
	// finished holds the keys of the past games, of which limit are listed.
	finished []string
	limit    int
}

func (r *Part) openGames() {
	r.games = myGames{dialog: &mode.Dialog{Title: "games.title", Body: r.gamesDialog}, limit: listStep}
	r.page.Open(r.games.dialog)
	r.listFinished()
}

func (r *Part) listFinished() {
	memory := r.page.Memory
	if r.games.finished = memory.Keys(ui.PastPrefix); !memory.PastKnown && r.waitUntil == 0 {
		r.waitUntil = r.page.Now + waitLimit
		memory.ReadPast()
	}
}

func (r *Part) updateGames(event ui.Event) {
	p := r.page
	if e, ok := event.(mode.GameFinished); ok {
		p.Memory.Put(ui.PastPrefix+e.ID, mode.FieldsOf(&e.Game).WithNumber("level", e.Level))
	}
	if !p.IsOpen(r.games.dialog) {
		return
	}
	switch e := event.(type) {
	case *mode.MyGames:
		return
	case mode.Remembered, mode.GameFinished:
		r.listFinished()
	case ui.SavedFileChosen:
		r.load(e)
	}
	r.games.asked = &mode.MyGames{}
	p.Send(r.games.asked)
}

func (r *Part) gamesDialog() []*ui.Node {
	p, g := r.page, &r.games
	section := func(key string, rows []*ui.Node) *ui.Node {
		return ui.If(len(rows) > 0, ui.Box("div", "rows", ui.Line("h3", "", p.Text(key))).Add(rows...).Keyed(key))
	}
	var yours, others, finished []*ui.Node
	for _, row := range g.asked.Rows {
		button := drawRow(row.Key, row.Title, row.Standing, ui.When(p.Allows(mode.Device) || strings.HasPrefix(row.Key, mode.SeatPrefix), func() {
			p.Dismiss()
			p.Send(mode.ResumeWanted{Key: row.Key})
		}))
		if row.YourTurn {
			yours = append(yours, button.Flag("data-your-turn", true))
		} else {
			others = append(others, button)
		}
	}
	for _, key := range g.finished[:min(g.limit, len(g.finished))] {
		finished = append(finished, r.finishedRow(key))
	}
	if g.limit < len(g.finished) {
		finished = append(finished, p.Button("import.more", func() { g.limit += listStep }).Quiet())
	}
	reading := !p.Memory.PastKnown && r.waitUntil != 0
	return []*ui.Node{
		ui.If(len(g.asked.Rows)+len(finished) == 0 && !reading, p.Paragraph("", "games.none")),
		ui.If(!p.Memory.On, ui.Box("div", "caution", p.Paragraph("", "games.this-visit"), p.RememberOffer())),
		section("games.in-progress", append(yours, others...)),
		section("games.mistakes", g.asked.Practice),
		section("games.finished", finished),
		ui.If(reading, p.Paragraph("hint", "import.reading")),
		ui.If(!p.Memory.PastKnown && !reading, p.Button("retry", r.listFinished)),
		ui.If(p.Memory.PastKnown, r.fileControls()),
		p.CloseButton("close"),
	}
}

func drawRow(key, title, detail string, open ui.Action) *ui.Node {
	row := &ui.Node{Tag: "button", Key: key, Press: open}
	return row.Set("type", "button").Flag("disabled", open == nil).Add(ui.Line("span", "", title+" "), ui.Line("span", "hint", detail))
}

func (r *Part) finishedRow(key string) *ui.Node {
	p, fields := r.page, r.page.Memory.Get(key)
	game, ok := mode.GameOf(fields)
	if !ok {
		return p.Paragraph("hint", "games.damaged").Keyed(key)
	}
	voice, position := p.Voice(game.Players), game.Game.State()
	result, winner, level := voice.Outlook(position), position.Winner(), ""
	if game.Outcome.Forfeit() {
		result, winner = voice.Forfeit(game.Outcome), game.Outcome.Winner
	}
	if n := fields.Number("level"); n > 0 {
		level = p.Text("level.name", strconv.Itoa(n))
	}
	detail := ui.Join(" · ", voice.Name(engine.Black)+" – "+voice.Name(engine.White), level, r.ago(fields.Changed()))
	return drawRow(key, result, detail, ui.When(p.Allows(mode.Study), func() { p.Send(game) })).SetIf("data-player", board.Side(winner))
}

// ago counts whole days, which needs neither a calendar nor a time zone.
func (r *Part) ago(then ui.Duration) string {
	if days := int((r.page.Now - then) / ui.Day); days > 0 {
		return r.page.Count("games.days-ago", days)
	}
	return r.page.Text("games.recently")
}
