package records

import (
	"reversi/engine"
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
	// lines holds the played game, then the variation on the board if there is one.
	lines []engine.Game
	line  int
	about job.About
	// text is the record in the format, once written.
	format, text string
}

// NewExport returns the part with its dialog closed.
func NewExport(page *mode.Page) *Export {
	e := &Export{page: page}
	e.dialog = &mode.Dialog{Title: "export.title", Body: e.body}
	return e
}

func (e *Export) Frame(f *mode.Frame) {
	screen := f.Screen
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "export.open", Icon: "export", Action: func() { e.open(screen) }})
	if e.page.IsOpen(e.dialog) && e.text == "" {
		record := job.RecordOf(e.lines[e.line])
		record.About = e.about
		f.Want(job.Request{Kind: job.Write, Record: record, Text: e.format}, "export.failed", func(reply *job.Reply) { e.text = reply.Text })
	}
}

func (e *Export) open(screen *mode.Screen) {
	e.lines, e.about = []engine.Game{screen.Game}, screen.About
	if played := screen.Played; played != nil {
		if e.lines[0] = *played; !news.Extends(*played, screen.Game) {
			e.lines = append(e.lines, screen.Game)
		}
	}
	e.page.Open(e.dialog)
	e.choose(len(e.lines)-1, transcriptFormat)
}

func (e *Export) choose(line int, format string) {
	e.line, e.format, e.text = line, format, ""
	// The commonest export needs no worker.
	if game := e.lines[line]; format == transcriptFormat && game.Len() > 0 && mode.StartsAsUsual(game) {
		e.text = game.Transcript() + "\n"
	} else {
		e.page.StartWorker()
	}
}

func (e *Export) download() {
	e.page.Do(ui.Download{Name: "reversi." + ui.Either(e.format == transcriptFormat, "txt", e.format), Text: e.text})
}

func (e *Export) body() []*ui.Node {
	p, game, unready := e.page, e.lines[e.line], e.text == ""
	lines := []string{p.Text("export.played"), p.Text("export.variation")}
	return []*ui.Node{
		p.Paragraph("", ui.Either(e.line == 0, "export.of-played", "export.of-variation"), p.Count("moves", game.Len())),
		ui.If(len(e.lines) > 1, p.Radios("export.line", "line", lines, e.line, func(line int) { e.choose(line, e.format) })),
		p.Select("export.format", []string{transcriptFormat, "pgn", "ggf", "sgf", "obf"}, e.format, func(format string) { e.choose(e.line, format) }),
		p.Labelled("export.text", ui.TextArea(e.text, nil).Set("class", "code")),
		ui.Buttons(p.CopyButton("invitation.copy", "export.text").Lead(true).Idle(unready), p.Button("export.download", e.download).Idle(unready)),
		p.Labelled("export.link", ui.Input(p.Site.Link(mode.GameLink(game)), nil), p.CopyButton("export.copy-link", "export.link")),
		p.CloseButton("close"),
	}
}
