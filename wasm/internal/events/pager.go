package events

import (
	"slices"
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// pageStep is how many rows a long list shows at first.
const pageStep = 64

// Pager keeps a list of hundreds short until the reader asks for all of it. The zero value is ready.
type Pager struct{ All bool }

// Shown returns how many of so many rows to draw.
func (g *Pager) Shown(rows int) int {
	if g.All {
		return rows
	}
	return min(rows, pageStep)
}

// More offers the rest, and is nil if there is none.
func (g *Pager) More(p *mode.Page, rows int) *ui.Node {
	return ui.If(g.Shown(rows) < rows, p.Button("event.show-all", func() { g.All = true }, strconv.Itoa(rows)).Set("class", "show-all"))
}

// Matches reports whether a name holds what was typed in a search.
func Matches(name, search string) bool {
	return strings.Contains(ui.Lowercase(name), ui.Lowercase(strings.Trim(search, " ")))
}

// Matching returns the entrants whom a search finds, or all of them unless it applies.
func Matching(entrants []protocol.Entrant, search string, applies bool) []protocol.Entrant {
	return slices.DeleteFunc(slices.Clone(entrants), func(entrant protocol.Entrant) bool { return applies && !Matches(entrant.Label(), search) })
}

// IDKey is the key of an entrant's node.
func IDKey(id int) string { return "entrant-" + strconv.Itoa(id) }
