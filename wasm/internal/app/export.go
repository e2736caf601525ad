package app

import (
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/job"
)

// Export is the dialog that writes a game out. It keeps its own copy, since the
// game can go on behind it.
type Export struct {
	Played engine.Game
	// Variation is the line on the board, if that has left the played game.
	Variation              engine.Game
	HasVariation, OfPlayed bool
	Format                 string
	// Text is the record, once written.
	Text string

	about job.About
}

const transcriptFormat = "transcript"

// Game returns the line that is exported.
func (e *Export) Game() engine.Game {
	if e.OfPlayed {
		return e.Played
	}
	return e.Variation
}

// GameLink returns the link that opens a game for review.
func (s Site) GameLink(game engine.Game) string {
	start, position := game.Prefix(0).State(), ""
	if standard := newGame(start.Size()); job.RecordOf(standard).Start != job.RecordOf(game).Start || game.Len() == 0 {
		const symbols = "-XO"
		for _, owner := range start.Board() {
			position += symbols[owner+1:][:1]
		}
		position += "%20" + symbols[start.Player()+1:][:1] + "%20"
	}
	return strings.TrimSuffix(s.Base+"#game="+position+game.Transcript(), "%20")
}

func (s *step) pressExportControl(e Pressed) bool {
	export := &s.Export
	switch e.Action {
	case "export":
		*export = Export{Played: s.Game(), OfPlayed: true, Format: transcriptFormat}
		if r := &s.Review; r.Open {
			export.Played, export.Variation, export.about = r.Played, r.Shown, r.About
			export.HasVariation, export.OfPlayed = r.Varying(), !r.Varying()
		}
		s.Dialog = ExportDialog
	case "export-line":
		export.OfPlayed = e.Value == "played" || !export.HasVariation
	case "export-format":
		export.Format = e.Value
	case "download":
		if export.Text != "" {
			s.do(Download{"reversi." + strings.Replace(export.Format, transcriptFormat, "txt", 1), export.Text})
		}
		return true
	default:
		return false
	}
	export.Text, s.Copied = "", ""
	// The commonest export needs no worker.
	if game := export.Game(); export.Format == transcriptFormat && strings.HasSuffix(s.Site.GameLink(game), "="+game.Transcript()) {
		export.Text = game.Transcript() + "\n"
	} else {
		s.retryWorker()
	}
	return true
}

func (e *Export) request() job.Request {
	record := job.RecordOf(e.Game())
	record.About = e.about
	return job.Request{Kind: job.Write, Record: record, Text: e.Format}
}
