package records

import (
	"strconv"
	"strings"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// listStep is how many more games each press lists.
const listStep = 30

// gameList is the games of a file, to pick from.
type gameList struct {
	records []job.Record
	filter  string
	// limit is how many of those that match are listed.
	limit int
}

func (l *gameList) draw(p *mode.Page, pick func(*job.Record)) *ui.Node {
	if len(l.records) == 0 {
		return nil
	}
	list, filter, more := ui.Box("ul", "games"), ui.Lowercase(l.filter), false
	for index := 0; index < len(l.records) && !more; index++ {
		record := &l.records[index]
		if !matches(&record.About, filter) {
			continue
		}
		if more = len(list.Children) == l.limit; !more {
			button := &ui.Node{Tag: "button", Text: describe(p, record), Press: func() { pick(record) }}
			list.Add(ui.Box("li", "", button.Set("type", "button")).Keyed(strconv.Itoa(index)))
		}
	}
	field := ui.Input(l.filter, func(text string) { l.filter, l.limit = text, listStep }).Set("maxlength", "200")
	return ui.Box("div", "entry",
		ui.Line("p", "", p.Count("import.count", len(l.records))),
		p.Labelled("import.filter", field),
		list,
		ui.If(more, p.Button("import.more", func() { l.limit += listStep }).Quiet()))
}

func matches(about *job.About, filter string) bool {
	if number := ui.Number(filter); number > 0 {
		return about.Number == number
	}
	return strings.Contains(ui.Lowercase(about.Names[0]+" "+about.Names[1]), filter)
}

func describe(p *mode.Page, record *job.Record) string {
	return strconv.Itoa(record.Number) + ". " + ui.Join(" · ",
		ui.Join(" – ", record.Names[:]...),
		strconv.Itoa(record.Scores[0])+"–"+strconv.Itoa(record.Scores[1]),
		ui.Either(record.Date != "", record.Date, p.Count("moves", len(record.Moves)/2)))
}
