package report

import (
	"strconv"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

const kindChart = "report.by-kind"

func (r *Part) drawCharts() []*ui.Node {
	p, figures := r.page, r.judging.figures
	charts := ui.Box("div", "report-charts")
	var rows *ui.Node
	for i := 1; i < len(figures); i++ {
		f := &figures[i]
		if f.Chart != figures[i-1].Chart {
			rows = ui.Box("ul", "")
			charts.Add(ui.Box("section", "card", ui.Line("h4", "", p.Text(f.Chart)), rows).Keyed(f.Chart))
		}
		button := ui.Box("button", "", ui.Line("span", "", r.label(f)+" "), ui.Line("strong", "", p.Text("report.about", r.discs(f.Lost))+" "),
			drawBar(f), ui.Line("span", "hint", r.details(f)))
		button.Press = func() { r.listGames(f.ID) }
		rows.Add(ui.Box("li", "", button.Set("type", "button").Flag("data-weak", f.Weak).Flag("data-few", f.TooFew)).Keyed(f.ID))
	}
	legend := ui.Box("p", "hint report-legend", ui.Line("span", "lost", p.Text("report.key.lost")+" "),
		ui.Line("span", "range", p.Text("report.key.range")+" "), ui.Line("span", "usual", p.Text("report.key.usual")))
	return []*ui.Node{p.Section("report.charts", legend, charts, p.Paragraph("hint", "report.estimates"))}
}

// drawBar is only a picture: the row says the same in words.
func drawBar(f *job.Figure) *ui.Node {
	lost, low, high := strconv.Itoa(f.Lost), strconv.Itoa(f.Low), strconv.Itoa(f.High)
	return ui.Box("svg", "report-bar",
		ui.Box("path", "track").Set("d", "M0 3H"+strconv.Itoa(f.Scale)+"v10H0z"),
		ui.Box("path", "lost").Set("d", "M0 3H"+lost+"v10H0z"),
		ui.If(!f.TooFew, ui.Box("path", "range").Set("d", "M"+low+" 5v6m0-3H"+high+"m0-3v6")),
		ui.Box("path", "usual").Set("d", "M"+strconv.Itoa(f.Usual)+" 0v16"),
	).Set("viewBox", "0 0 "+strconv.Itoa(f.Scale)+" 16").Set("preserveAspectRatio", "none").Set("aria-hidden", "true")
}

func (r *Part) label(f *job.Figure) string { return r.page.Text(f.Label, f.Blank) }

// details tells how sure a figure is.
func (r *Part) details(f *job.Figure) string {
	p := r.page
	spread := ui.Either(f.TooFew, p.Text("report.few"), p.Text("report.range", r.discs(f.Low), r.discs(f.High)))
	return ui.Join(" · ", p.Count("report.count", len(f.Games)), spread, p.Text("report.usual", r.discs(f.Usual)))
}

func (r *Part) discs(tenths int) string {
	return r.page.Text("report.decimal", strconv.Itoa(tenths/10), strconv.Itoa(tenths%10))
}
