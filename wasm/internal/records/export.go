package records

import (
	"encoding/base64"
	"strings"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

const transcriptFormat = "transcript"

// Export writes a game out. It keeps its own copy, since the game can go on
// behind its dialog.
type Export struct {
	mode.Passive
	page   *mode.Page
	dialog *mode.Dialog
	screen *mode.Screen
	whole  tree.Tree
	// link opens whole. If there is none, noLink is the key of the sentence that says why.
	link, noLink string
	// embedded is the fragment that an embed would show, where there is a link.
	embedded string
	// lines holds the played game, then the variation on the board if there is one.
	lines []engine.Game
	line  int
	// text is the record in the format, once written, and image the address of a picture.
	format, text, image string
}

// NewExport returns the part with its dialog closed.
func NewExport(page *mode.Page) *Export {
	e := &Export{page: page}
	e.dialog = &mode.Dialog{Title: "export.title", Body: e.body}
	return e
}

func (e *Export) Frame(f *mode.Frame) {
	screen, live := f.Screen, f.LiveScreen != nil
	if live {
		screen = f.LiveScreen
	}
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "export.open", Icon: "export", Action: func() { e.open(screen, live) }, DuringGame: true})
	if e.page.IsOpen(e.dialog) && e.text == "" {
		f.Want(e.request(), "export.failed", func(reply *job.Reply) {
			if e.text = reply.Text; e.isPicture() {
				e.image = "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(e.text))
			}
		})
	}
}

func (e *Export) isPicture() bool { return e.format == job.Diagram || e.format == job.Grid }

// carriesTree reports whether the format holds every line, and there are some to hold.
func (e *Export) carriesTree() bool {
	return (e.format == "pgn" || e.format == "sgf") && e.whole.Annotated()
}

func (e *Export) request() job.Request {
	p, s, game := e.page, e.screen, e.lines[e.line]
	voice, caption := p.Voice(s.Players), ""
	if e.format == job.Diagram {
		game = s.Game
	}
	request := job.Request{Kind: job.Write, Record: job.RecordOf(game), Text: e.format, Official: s.Official}
	request.Record.About, request.Record.Tree = s.About, e.whole.String()
	for side := range engine.Player(2) {
		name := &request.Record.Names[side]
		if *name = ui.Either(*name != "", *name, s.Players.Names[side]); *name == "" && e.isPicture() {
			*name = p.Text("picture.side." + ui.Either(side == engine.Black, "black", "white"))
		}
	}
	if end := game.State(); e.whole.Outcome().Forfeit() && tree.PathOf(game) == e.whole.Played() {
		voice.Players = news.Players{Names: request.Record.Names}
		caption = voice.Forfeit(e.whole.Outcome())
	} else if !end.Over() {
		caption = p.Text("picture.turn." + ui.Either(end.Player() == engine.Black, "black", "white"))
	}
	request.Text += "\n" + caption
	return request
}

func (e *Export) open(screen *mode.Screen, live bool) {
	e.screen, e.whole, e.lines = screen, screen.Tree, []engine.Game{screen.Game}
	if e.whole.Root() == nil {
		played := screen.Game
		if screen.Played != nil {
			played = *screen.Played
		}
		e.whole, _ = tree.New(played).WithOutcome(screen.Outcome).WithImposed(screen.About.Imposed).Add(tree.PathOf(screen.Game))
	}
	if e.lines[0] = e.whole.Game(); !screen.Attempt && !news.Extends(e.lines[0], screen.Game) {
		e.lines = append(e.lines, screen.Game)
	}
	link, fits := e.whole.Link()
	details := mode.NewLinkDetails(screen.About, screen.Players.Names, screen.Official)
	e.noLink = ui.Either(live, "export.live", ui.Either(fits, "", "export.too-large"))
	link += details.String()
	fragment := ui.Either(e.whole.Played() == "" && e.whole.Len() > 0, "analysis=", "game=") + link
	e.link = ui.Either(e.noLink == "", e.page.Site.Link(fragment), "")
	switch name, _, _ := strings.Cut(screen.Link, "="); {
	case name == "puzzle" || name == "exercise": // to be solved, and not replayed
		e.embedded = screen.Link
	case e.whole.Len() > 0:
		e.embedded = fragment
	default: // a board to play on
		e.embedded = ui.Either(screen.Game.State() == mode.Start(engine.Size8).State(), "", "analysis="+link)
	}
	e.page.Open(e.dialog)
	e.choose(len(e.lines)-1, ui.Either(fits, transcriptFormat, "pgn"))
}

func (e *Export) choose(line int, format string) {
	e.line, e.format, e.text, e.image = line, format, "", ""
	// The commonest export needs no worker.
	if game := e.lines[line]; format == transcriptFormat && game.Len() > 0 && mode.StartsAsUsual(game) {
		e.text = game.Transcript() + "\n"
	} else {
		e.page.StartWorker()
	}
}

func (e *Export) download(key, extension string) *ui.Node {
	return e.page.Button(key, func() { e.page.Do(ui.Download{Name: "reversi." + extension, Text: e.text}) }).Idle(e.text == "")
}

// summary says which line the export gives.
func (e *Export) summary() string {
	p, moves := e.page, e.page.Count("moves", e.lines[e.line].Len())
	switch {
	case e.format == job.Diagram:
		return p.Text("export.of-position")
	case e.carriesTree():
		return p.Text("export.of-tree", p.Count("moves", e.whole.Len()))
	case e.line > 0:
		return p.Text("export.of-variation", moves)
	}
	return p.Text(ui.Either(e.whole.Played() == "", "export.of-main", "export.of-played"), moves)
}

func (e *Export) body() []*ui.Node {
	p, oneLine := e.page, e.format != job.Diagram && !e.carriesTree()
	lines := []string{p.Text(ui.Either(e.whole.Played() == "", "export.main", "export.played")), p.Text("export.variation")}
	formats := []string{transcriptFormat, "pgn", "ggf", "sgf", "obf", job.Diagram, job.Grid}
	body := []*ui.Node{
		ui.If(e.link == "", p.Paragraph("caution", e.noLink)),
		p.Choice("export.format", formats, e.format, func(format string) { e.choose(e.line, format) }),
		ui.If(oneLine && len(e.lines) > 1, p.Radios("export.line", "line", lines, e.line, func(line int) { e.choose(line, e.format) })),
		ui.Line("p", "", ui.Join(" ", e.summary(), ui.Either(oneLine && e.whole.Annotated(), p.Text("export.one-line"), ""))),
	}
	if e.isPicture() {
		body = append(body,
			ui.Box("div", "picture", ui.If(e.image != "", ui.Box("img", "").Set("src", e.image).Set("alt", p.Text("export.format."+e.format)))),
			ui.Buttons(e.download("export.download", "png").Lead(true), e.download("export.download-svg", "svg")))
	} else {
		body = append(body, p.Labelled("export.text", ui.TextArea(e.text, nil).Set("class", "code")), ui.Buttons(
			p.CopyButton("invitation.copy", "export.text").Lead(e.link != "").Idle(e.text == ""),
			e.download("export.download", ui.Either(e.format == transcriptFormat, "txt", e.format)).Lead(e.link == "")))
	}
	names := mode.NewLinkDetails(e.screen.About, e.screen.Players.Names, false).About.Names
	return append(body,
		ui.If(e.link != "", p.Labelled("export.link", ui.Input(e.link, nil), p.CopyButton("export.copy-link", "export.link"))),
		ui.Buttons(ui.If(e.link != "", p.EmbedButton(e.embedded, ui.Join(" – ", names[0], names[1]))), p.Button("close", p.Dismiss)))
}
