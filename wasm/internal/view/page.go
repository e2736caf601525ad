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

// Render returns the roots of the page: the same ones, in the same order, for
// every state.
func Render(state *app.State, texts locale.Catalog) []Node {
	p := page{State: state, Catalog: texts, game: state.Game(), roots: make([]Node, 0, 128)}
	p.position = p.game.State()
	p.header()
	p.scores()
	p.board()
	p.status()
	p.controls()
	p.room()
	p.lobby()
	p.dialogs()
	return p.roots
}

func (p *page) add(roots ...Node) { p.roots = append(p.roots, roots...) }

func (p *page) header() {
	p.add(root("language", attr("lang", string(p.Language.Other()))).saying(p.Text("other-language")))
}

// dialogs come last, so that each is filled in before it opens.
func (p *page) dialogs() {
	for _, dialog := range [...]app.Dialog{app.NewGameDialog, app.OnlineDialog, app.LeaveDialog} {
		p.add(root(string(dialog), flag("open", p.Dialog == dialog)))
	}
}

// side returns "0" or "1", and "" for Nobody.
func side(player engine.Player) string {
	if player == engine.Nobody {
		return ""
	}
	return strconv.Itoa(int(player))
}

func (p *page) name(player engine.Player) string { return p.Text("name." + side(player)) }

// role returns how sentences speak of a player: the last part of their key.
func (p *page) role(player engine.Player) string {
	if p.Room.Known() {
		return either(player == p.Room.Colour(), "you", "opponent")
	}
	return "player"
}

// about returns a sentence about a player, whose name is its {1}.
func (p *page) about(player engine.Player, key string, values ...string) string {
	return p.Text(key+"."+p.role(player), append([]string{p.name(player)}, values...)...)
}
