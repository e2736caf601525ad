package ui

import "strconv"

// Table has a heading for each column, and one at the start of each row. Its other cells are figures.
func Table(caption string, columns []string, rows ...[]string) *Node {
	head, body := Box("tr", ""), Box("tbody", "")
	for _, column := range columns {
		head.Add(Line("th", "", column).Set("scope", "col"))
	}
	for _, cells := range rows {
		row := Box("tr", "", Line("th", "", cells[0]).Set("scope", "row"))
		for _, cell := range cells[1:] {
			row.Add(&Node{Tag: "td", Text: cell})
		}
		body.Add(row)
	}
	return Box("table", "figures", Line("caption", "", caption), Box("thead", "", head), body)
}

// Bar is a row of a chart. Figure says in words what Value out of Whole draws.
type Bar struct {
	Label, Figure string
	Value, Whole  int
}

// Chart is a table with a bar in each row, so it reads the same by ear.
func Chart(caption string, bars ...Bar) *Node {
	body := Box("tbody", "")
	for _, bar := range bars {
		body.Add(Box("tr", "", Line("th", "", bar.Label).Set("scope", "row"), Box("td", "", Meter(bar.Value, bar.Whole), Line("span", "", bar.Figure))))
	}
	return Box("table", "figures chart", Line("caption", "", caption), body)
}

// Meter draws a share of a whole. It is only a picture: its figures must stand beside it.
func Meter(value, whole int) *Node {
	percent := min(max(100*value/max(whole, 1), 0), 100)
	return Box("svg", "meter", Box("path", "").Set("d", "M0 0h"+strconv.Itoa(percent)+"v1H0z")).
		Set("viewBox", "0 0 100 1").Set("preserveAspectRatio", "none").Set("aria-hidden", "true")
}
