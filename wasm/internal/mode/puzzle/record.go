package puzzle

import (
	"slices"

	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// tally counts first tries.
type tally struct{ solved, tried int }

func (t *tally) add(solved bool) {
	if t.tried++; solved {
		t.solved++
	}
}

// record is how the player's first tries have gone.
type record struct {
	all     tally
	byBand  [bands]tally
	byTheme []tally // in the order of themes
}

func (m *Mode) readRecord() record {
	r, kept := record{byTheme: make([]tally, len(themes))}, m.page.Keep.Puzzles
	for _, id := range kept.IDs() {
		past, _ := kept.Get(id)
		r.all.add(past.Solved)
		// A saved file may come from a page with more puzzles.
		if number := ui.Number(id); m.exists(number) {
			r.byBand[m.bandOf(number)-1].add(past.Solved)
			r.byTheme[max(slices.Index(themes, m.themeOf(number)), 0)].add(past.Solved)
		}
	}
	return r
}

func (r *record) draw(p *mode.Page) *ui.Node {
	if r.all.tried == 0 {
		return p.Empty("review", "puzzle.no-record")
	}
	var bars []ui.Bar
	for i, t := range r.byTheme {
		if t.tried > 0 {
			bars = append(bars, ui.Bar{Label: p.Text("puzzle.theme." + themes[i]), Value: t.solved, Whole: t.tried, Figure: p.Text("puzzle.share", itoa(t.solved), itoa(t.tried))})
		}
	}
	var rows [][]string
	for i, t := range r.byBand {
		rows = append(rows, []string{p.Text("puzzle.band." + itoa(i+1)), itoa(t.tried), itoa(t.solved)})
	}
	return ui.Box("div", "pair",
		p.Paragraph("hint", "puzzle.record", itoa(r.all.solved), itoa(r.all.tried)),
		ui.Box("div", "card", ui.Chart(p.Text("puzzle.by-theme"), bars...)),
		ui.Box("div", "card", ui.Table(p.Text("puzzle.by-band"), []string{p.Text("puzzle.band"), p.Text("puzzle.column.tried"), p.Text("puzzle.column.solved")}, rows...)))
}
