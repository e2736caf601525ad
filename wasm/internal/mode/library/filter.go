package library

import (
	"strconv"
	"strings"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// filter is the form that narrows the list and the explorer alike. It holds what was typed.
type filter struct {
	page *mode.Page
	// player has a bar between the spellings of one name.
	player, colour, from, to, opening, words, file, games string
	// here keeps the games that went through the position on the board.
	here bool
	// unfolded shows all the fields on a phone, where they would otherwise hide the list.
	unfolded bool
}

func (f *filter) set(to mode.Filter) {
	year := func(year int) string { return ui.Either(year == 0, "", strconv.Itoa(year)) }
	*f = filter{f.page, strings.Join(strings.Split(to.Player, "\n"), "|"), to.Colour, year(to.FromYear), year(to.ToYear), to.Opening, to.Words, to.File, to.Games, false, f.unfolded}
}

// value passes over a year that is still being typed, and a player who has no name yet.
func (f *filter) value() mode.Filter {
	year := func(text string) int { return ui.Number(ui.Either(len(text) == 4, text, "")) }
	player := ui.Either(strings.Trim(f.player, " -|") == "", "", f.player)
	return mode.Filter{
		Player: strings.Join(strings.Split(player, "|"), "\n"), Colour: ui.Either(player == "", "", f.colour), FromYear: year(f.from), ToYear: year(f.to),
		Opening: f.opening, Words: f.words, File: f.file, Games: f.games,
	}
}

func (f *filter) narrows() bool { return f.value() != mode.Filter{} }

func (f *filter) clear() { f.set(mode.Filter{}) }

func (f *filter) bookmark() mode.Bookmark {
	return mode.NewBookmark(f.player, f.colour, f.from, f.to, f.opening, f.words, f.file, f.games)
}

func (f *filter) resume(at mode.Bookmark) (rest mode.Bookmark) {
	return at.Read(&f.player, &f.colour, &f.from, &f.to, &f.opening, &f.words, &f.file, &f.games)
}

// summary words the filter in a line.
func (f *filter) summary() string {
	return ui.Join(" · ", ui.Join(" ", f.player, f.colourWords()), f.otherWords(), f.unseen())
}

// folded words the fields that a phone may hide.
func (f *filter) folded() string {
	return ui.Join(" · ", f.colourWords(), f.otherWords(), ui.Either(f.here, f.page.Text("import.here"), ""))
}

func (f *filter) colourWords() string {
	if colour := f.value().Colour; colour == "black" || colour == "white" {
		return f.page.Text("filter.as." + colour)
	}
	return ""
}

func (f *filter) otherWords() string {
	value := f.value()
	return ui.Join(" · ", ui.Either(value.FromYear+value.ToYear == 0, "", f.from+"–"+f.to), f.opening, f.words)
}

// unseen words the parts of the filter that have no field.
func (f *filter) unseen() string {
	return ui.Join(" · ", fileName(f.page, f.file), ui.Either(f.games == "", "", f.page.Text("filter.chosen")))
}

// textField is a line of text under its label.
func textField(p *mode.Page, key string, text *string) *ui.Node {
	return p.Labelled(key, ui.Input(*text, func(typed string) { *text = typed }).Set("maxlength", "200").Set("autocapitalize", "off"))
}

func (f *filter) yearField(key string, text *string) *ui.Node {
	return f.page.Labelled(key, ui.Input(*text, func(typed string) { *text = typed }).Set("maxlength", "4").Set("inputmode", "numeric"))
}

// draw offers the commonest of the names that fit what is typed.
func (f *filter) draw(players []job.Named) *ui.Node {
	p := f.page
	names := ui.Box("div", "player-names").Set("role", "group").Set("aria-label", p.Text("filter.names"))
	for _, player := range players {
		button := ui.Box("button", "", ui.Line("span", "", player.Name+" "), ui.Line("small", "", strconv.Itoa(player.Games)))
		button.Press = func() { f.player = ui.Either(f.player == player.Name, "", player.Name) }
		names.Add(button.Set("type", "button").Set("aria-pressed", ui.Either(f.player == player.Name, "true", "false")).Keyed(player.Name))
	}
	colour := p.Choice("filter.colour", []string{"either", "black", "white"}, ui.Either(f.colour == "", "either", f.colour), func(colour string) {
		f.colour = ui.Either(colour == "either", "", colour)
	})
	unfold := p.Button("filter.more", func() { f.unfolded = !f.unfolded }).Set("aria-expanded", ui.Either(f.unfolded, "true", "false"))
	return ui.Box("div", "card filter",
		textField(p, "filter.player", &f.player), unfold, names, colour,
		f.yearField("filter.from", &f.from), f.yearField("filter.to", &f.to), textField(p, "filter.opening", &f.opening), textField(p, "import.filter", &f.words),
		p.Checkbox("import.here", f.here, func(on bool) { f.here = on }))
}
