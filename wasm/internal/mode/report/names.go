package report

import (
	"slices"
	"strconv"
	"strings"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// mostOffered is how many names are offered besides those that are ticked.
const mostOffered = 6

// names lets the player tick the spellings that are theirs.
type names struct {
	ticked []string
	// sought is what the offered names must hold.
	sought string
	view   mode.LibraryView
}

// follow starts afresh for a filter's player, unless the ticks have made it.
func (n *names) follow(player string) {
	if player != strings.Join(n.ticked, "\n") {
		n.ticked = nil
		n.sought, _, _ = strings.Cut(player, "\n")
	}
}

func (n *names) add(ticked []string) {
	for _, name := range ticked {
		if !slices.Contains(n.ticked, name) {
			n.ticked = append(n.ticked, name)
		}
	}
}

func (n *names) browse(p *mode.Page, f *mode.Frame, filter mode.Filter) {
	filter.Player = n.sought
	p.Browse(f, &n.view, job.Query{Filter: filter, Players: mostOffered})
}

func (n *names) noneFits() bool { return len(n.view.Players) == 0 && n.view.Answered.Kind != "" }

// draw keeps the offered names in their order, so that a tick moves nothing.
func (n *names) draw(p *mode.Page, choose func(ticked []string)) *ui.Node {
	list := ui.Box("div", "own-names")
	others := slices.Clone(n.ticked)
	add := func(name, games string) {
		without := func(names []string) []string {
			return slices.DeleteFunc(names, func(other string) bool { return other == name })
		}
		others = without(others)
		input := ui.Box("input", "").Set("type", "checkbox").Set("autocomplete", "off").Flag("checked", slices.Contains(n.ticked, name))
		input.Change = func(on string) {
			if n.ticked = without(n.ticked); on != "" {
				n.ticked = append(n.ticked, name)
			}
			choose(n.ticked)
		}
		list.Add(ui.Box("label", "", input, ui.Line("span", "", name+" "), ui.Line("small", "", games)).Keyed(name))
	}
	for _, player := range n.view.Players {
		add(player.Name, strconv.Itoa(player.Games))
	}
	for len(others) > 0 {
		add(others[0], "")
	}
	return ui.Box("fieldset", "choice whose", ui.Line("legend", "", p.Text("report.names")), list,
		ui.If(n.noneFits() && n.sought != "", p.Paragraph("hint", "report.no-name")),
		p.Labelled("report.find", ui.Input(n.sought, func(typed string) { n.sought = typed }).Set("maxlength", "200")))
}
