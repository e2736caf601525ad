package view

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/app"
	"reversi/wasm/internal/locale"
)

// page is one state on its way to the screen.
type page struct {
	*app.State
	locale.Catalog
	game     engine.Game
	position engine.State
	roots    []Node
}

// Render returns the roots of the page. It leaves out those inside a hidden
// panel or a closed dialog, so that a move costs only what shows.
func Render(state *app.State, texts locale.Catalog) []Node {
	p := page{State: state, Catalog: texts, game: state.Game(), roots: make([]Node, 0, 96)}
	p.position = p.game.State()
	p.frame()
	p.scores()
	p.board()
	p.status()
	p.controls()
	p.room()
	p.computer()
	p.review()
	p.records()
	p.lesson()
	p.dialogs()
	return p.roots
}

func (p *page) add(roots ...Node) { p.roots = append(p.roots, roots...) }

// panel shows or hides an element, and reports whether to fill it in.
func (p *page) panel(id string, visible bool) bool {
	p.add(root(id, shown(visible)))
	return visible
}

// frame is what surrounds the game.
func (p *page) frame() {
	title := "Reversi"
	if p.Hidden && p.Room.AwaitsPlayer() {
		title = p.Text(either(p.Room.RequestOpen(), "title.request", "title.turn"))
	}
	p.add(
		root("page", optional("data-theme", p.Theme), optional("data-scheme", p.Scheme)),
		root("controls", flag("inert", false)),
		root("options", flag("inert", false)),
		root("title").saying(title),
		root("language", attr("lang", string(p.Language.Other()))).saying(p.Text("other-language")),
		root("theme", attr("value", p.Theme)),
		root("scheme", attr("value", p.Scheme)),
		root("sound", checked(p.Sound)),
		root("upgrade", shown(p.Upgrade.Ready && p.BetweenGames())),
	)
}

var dialogs = [...]struct {
	id   app.Dialog
	fill func(*page)
}{
	{app.NewGameDialog, (*page).newGameDialog},
	{app.ComputerDialog, (*page).computerDialog},
	{app.OnlineDialog, (*page).lobbyDialog},
	{app.QRDialog, (*page).qrCode},
	{app.HandoverDialog, (*page).handoverDialog},
	{app.ImportDialog, (*page).importDialog},
	{app.ExportDialog, (*page).exportDialog},
	{app.LeaveDialog, nil},
	{app.HelpDialog, nil},
}

// dialogs fills one in before it opens, so that the browser finds where to put
// the focus.
func (p *page) dialogs() {
	for _, dialog := range dialogs {
		if p.Dialog == dialog.id && dialog.fill != nil {
			dialog.fill(p)
		}
		p.add(root(string(dialog.id), flag("open", p.Dialog == dialog.id)))
	}
}

// side returns "0" or "1", and "" for Nobody.
func side(player engine.Player) string {
	if player == engine.Nobody {
		return ""
	}
	return strconv.Itoa(int(player))
}

// themed returns a text that names a colour.
func (p *page) themed(key string, player engine.Player) string {
	return p.Text(key + "." + side(player) + either(p.Theme == "", "", "."+p.Theme))
}

func (p *page) name(player engine.Player) string { return p.themed("name", player) }

// role returns how sentences speak of a player: the last part of their key.
func (p *page) role(player engine.Player) string {
	switch own := p.ownColour(); {
	case own == engine.Nobody || p.Review.Open:
		return "player"
	case player == own:
		return "you"
	default:
		return either(p.AgainstComputer(), "computer", "opponent")
	}
}

// ownColour returns the side of the person at this device, or Nobody if two
// share it.
func (p *page) ownColour() engine.Player {
	switch {
	case p.Lesson.Open:
		return engine.Black
	case p.Room.Known():
		return p.Room.Colour()
	case p.Computer.Active:
		return p.Computer.Colour
	default:
		return engine.Nobody
	}
}

func (p *page) colour() string {
	if p.ownColour() == engine.Nobody {
		return ""
	}
	return p.themed("you-are", p.ownColour())
}

func (p *page) square(c engine.Cell) string { return p.position.Size().Square(c) }

func (p *page) squares(cells []engine.Cell, separator string) string {
	names := ""
	for i, c := range cells {
		names += either(i > 0, separator, "") + p.square(c)
	}
	return names
}

// about returns a sentence about a player, whose name is its {1}.
func (p *page) about(player engine.Player, key string, values ...string) string {
	return p.Text(key+"."+p.role(player), append([]string{p.name(player)}, values...)...)
}
