package app

import (
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// typeKey reports whether a key means something to the page. Letters do so on the
// board only, where they cannot clash with a screen reader's own keys.
func (a *App) typeKey(e ui.Typed) bool {
	switch {
	case e.Key == "Escape" && a.dialog != nil:
		a.Dismiss()
	case e.Key == "Escape" && a.menuOpen:
		a.setMenu(false)
		a.page.Do(ui.Focus{ID: "menu-button"})
	case e.Key == "Escape" && a.place != nil && !e.InField && !a.embed.on:
		a.Leave()
	case e.InField || a.dialog != nil || a.menuOpen || a.screen.Place != nil:
		return false
	case !e.OnBoard:
		return a.typeToStep(e)
	case e.Key == "?":
		a.openHelp()
	default:
		a.board.Focus(e.Square)
		return a.board.Type(e) || a.typeToStep(e) || a.answer(e.Key)
	}
	return true
}

func (a *App) answer(key string) bool {
	answer := a.page.Voice(a.screen.Players).Answer(ui.Lowercase(key), &a.screen.Board, a.board.Cursor)
	if answer != "" {
		a.page.Say(answer)
	}
	return answer != ""
}

// typeToStep reports whether a key steps through the moves.
func (a *App) typeToStep(e ui.Typed) bool {
	list := a.screen.Moves
	// Home and End scroll the page as usual, until the player is stepping.
	stepping := a.moves.lookingBack || a.screen.Link != ""
	switch {
	case list.Step == nil:
		return false
	case e.Key == "," || e.Key == "ArrowLeft":
		list.Step(-1)
	case e.Key == "." || e.Key == "ArrowRight":
		list.Step(1)
	case e.Key == "ArrowUp" && list.Lines != nil:
		return list.Lines.Switch(-1)
	case e.Key == "ArrowDown" && list.Lines != nil:
		return list.Lines.Switch(1)
	case e.Key == "Home" && stepping:
		list.Step(-mode.ToTheEnd)
	case e.Key == "End" && stepping:
		list.Step(mode.ToTheEnd)
	default:
		return false
	}
	return true
}

func (a *App) openHelp() {
	p := a.page
	p.Open(&mode.Dialog{Title: "help.title", Body: func() []*ui.Node {
		list := ui.Box("dl", "keys")
		for _, name := range [...]string{"square", "arrows", "play", "score", "last", "legal", "row", "column", "step", "variation", "help"} {
			list.Add(ui.Box("dt", "", ui.Line("kbd", "", p.Text("keys."+name))), ui.Line("dd", "", p.Text("keys."+name+".text")))
		}
		return []*ui.Node{p.Paragraph("", "keys.text"), list, p.CloseButton("close")}
	}})
}
