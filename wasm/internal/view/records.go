package view

import (
	"strconv"

	"reversi/wasm/internal/job"
)

func (p *page) records() {
	p.add(
		root("record-buttons", shown(!p.Lesson.Open)),
		root("review-game", shown(!p.Review.Open), enabled(p.CanReview()), flag("data-urged", p.CanReview() && p.position.Over() && !p.Room.Entered)),
		root("import-game", shown(!p.Room.Entered)),
	)
}

func (p *page) sentence(s *job.Sentence) string { return p.Text(s.Key, s.Blanks...) }

func paragraphs(sentences []string) []Node {
	nodes := make([]Node, len(sentences))
	for i, sentence := range sentences {
		nodes[i] = tag("p").saying(sentence)
	}
	return nodes
}

func (p *page) importDialog() {
	dialog := &p.Import
	var problems []string
	for i := range dialog.Problems {
		problems = append(problems, p.sentence(&dialog.Problems[i]))
	}
	if untold := dialog.Refused - len(problems); untold > 0 {
		problems = append(problems, p.Count("import.more-refused", untold))
	}
	if dialog.Reading() && p.Worker.Failed {
		problems = append(problems, p.Text("import.failed"))
	}
	games := make([]Node, len(dialog.Listed))
	for i, index := range dialog.Listed {
		games[i] = tag("li").holding(
			tag("button", attr("type", "button"), attr("data-action", "pick"), attr("value", strconv.Itoa(index))).
				saying(p.listing(&dialog.Records[index])))
	}
	p.add(
		root("record", attr("value", dialog.Text)),
		root("import-reading", shown(dialog.Reading() && !p.Worker.Failed)),
		root("import-problems", shown(len(problems) > 0)).holding(paragraphs(problems)...),
		root("import-choice", shown(len(dialog.Records) > 0)),
		root("import-count").saying(p.Count("import.count", len(dialog.Records))),
		root("filter", attr("value", dialog.Filter)),
		root("import-games").holding(games...),
		root("more-records", shown(dialog.More)),
	)
}

func (p *page) listing(record *job.Record) string {
	text := strconv.Itoa(record.Number) + ". "
	if record.Names != [2]string{} {
		text += record.Names[0] + " – " + record.Names[1] + " · "
	}
	return text + strconv.Itoa(record.Scores[0]) + "–" + strconv.Itoa(record.Scores[1]) + " · " +
		either(record.Date != "", record.Date, p.Count("moves", len(record.Moves)/2))
}

func (p *page) exportDialog() {
	dialog := &p.Export
	which := p.Text(either(dialog.OfPlayed, "export.of-played", "export.of-variation"), p.Count("moves", dialog.Game().Len()))
	unready := unavailable(dialog.Text == "")
	p.add(
		root("export-which").saying(which),
		root("export-lines", shown(dialog.HasVariation)),
		root("export-played", checked(dialog.OfPlayed)),
		root("export-variation", checked(!dialog.OfPlayed)),
		root("export-format", attr("value", dialog.Format)),
		root("export-text", attr("value", dialog.Text)),
		root("export-failed", shown(dialog.Text == "" && p.Worker.Failed)),
		root("copy-record", unready),
		root("download", unready),
		root("game-link", attr("value", p.Site.GameLink(dialog.Game()))),
	)
	p.copied()
}
