package event

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// export is a file that the worker is asked to write. It has no name while there is none.
type export struct {
	name    string
	request job.Request
}

func (x *export) frame(p *mode.Page, f *mode.Frame) {
	if x.name != "" {
		f.Want(x.request, "files.failed", func(reply *job.Reply) {
			save(p, x.name, reply.Text)
			*x = export{}
		})
	}
}

func save(p *mode.Page, name, text string) {
	p.Do(ui.Download{Name: name, Text: text})
	p.Tell("event", p.Text("files.saved", name))
}

// filesCard takes the event off the screen: to a projector, to paper, and to files.
func (t *tournament) filesCard() *ui.Node {
	p := t.page
	printAll := func() {
		t.rows.All, t.boards.All, t.search = true, true, ""
		p.Do(ui.Print{})
	}
	saveElo := func() {
		t.fetch(protocol.FetchElo, 0, 0, func(reply *protocol.EventReply) { save(p, t.Settings.Name+".elo", reply.Text) })
	}
	tiles := []ui.Tile{{Icon: "screen", Title: p.Text("files.projector"), Open: func() { t.desk.Show(t.Code, projectorScreen) }}}
	if t.Round > 0 {
		tiles = append(tiles,
			ui.Tile{Icon: "print", Title: p.Text("files.print"), Open: printAll},
			ui.Tile{Icon: "list", Title: p.Text("files.csv"), Open: func() { t.write(job.WriteStandings, ".csv", "") }},
			ui.Tile{Icon: "import", Title: p.Text("files.elo"), Open: saveElo})
	}
	if slices.ContainsFunc(t.Rounds, hasRecordings) {
		tiles = append(tiles, ui.Tile{Icon: "review", Title: p.Text("files.pgn"), Open: func() { t.saveGames(t.Rounds, "") }})
	}
	tiles = append(tiles, ui.Tile{Icon: "embed", Title: p.Text("embed.open"), Open: func() { p.OpenEmbed("event="+t.Code, t.Settings.Name) }})
	return ui.Box("section", "card files", ui.Line("h3", "", p.Text("files.title")), ui.Tiles(tiles...))
}

func hasRecordings(round protocol.Round) bool {
	return slices.ContainsFunc(round.Boards, func(b protocol.Board) bool { return b.Recorded })
}

func message(verb protocol.Verb, content *protocol.EventReply) string {
	return string(protocol.Reply{Verb: verb, Event: content}.Append(nil))
}

// saveGames fetches the games of these rounds in turn, and then has them written with those fetched before.
func (t *tournament) saveGames(rounds []protocol.Round, fetched string) {
	at := slices.IndexFunc(rounds, hasRecordings)
	if at < 0 {
		t.write(job.WriteGames, ".pgn", fetched)
		return
	}
	t.fetch(protocol.FetchGames, rounds[at].Number, 0, func(reply *protocol.EventReply) {
		reply.Rounds = rounds[at : at+1]
		t.saveGames(rounds[at+1:], ui.Join("\n", fetched, message(protocol.EventGames, reply)))
	})
}

func (t *tournament) write(kind job.Kind, extension, games string) {
	text := ui.Join("\n",
		message(protocol.EventRoster, &protocol.EventReply{Event: protocol.Event{Roster: t.Roster}}),
		message(protocol.EventStandings, &protocol.EventReply{Event: protocol.Event{Standings: t.Standings}}),
		message(protocol.EventSummary, &protocol.EventReply{Event: protocol.Event{Summary: t.Summary}}), games)
	t.export = export{t.Settings.Name + extension, job.Request{Kind: kind, Text: text}}
	t.page.StartWorker()
}
