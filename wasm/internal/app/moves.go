package app

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// moveList is the list of moves, through which a player can look back at a game
// that goes on.
type moveList struct {
	lookingBack bool
	// earlier is the game up to the move that is looked at.
	earlier engine.Game

	// entries keeps the nodes, since a move changes two of them.
	entries []moveEntry
	// current and length are those of the list as last drawn.
	current, length int
	variations      variationList
}

type moveEntry struct {
	moveLook
	node *ui.Node
}

// moveLook is all that an entry's node depends on.
type moveLook struct {
	mode.MoveComment
	after engine.State
	name  string
	// mark is the signs after the square, such as "??".
	mark             string
	current, tabStop bool
}

// addMoveList gives a screen the plain list, unless it has its own.
func (a *App) addMoveList(s *mode.Screen) {
	l, game := &a.moves, s.Game
	l.lookingBack = l.lookingBack && s.Moves == nil && a.restarts == a.drawnRestarts && game.Len() > l.earlier.Len() && news.Extends(game, l.earlier)
	if s.Moves != nil {
		return
	}
	list := &mode.MoveList{Game: game, Current: game.Len(), GoTo: func(moves int) { a.lookAt(game, moves) }}
	list.Step = func(by int) { a.lookAt(game, list.Current+by) }
	if s.Moves = list; !l.lookingBack {
		return
	}
	list.Current = l.earlier.Len()
	s.Board = board.Model{Position: l.earlier.State(), Locked: a.page.Text("locked.earlier")}
	s.Bar = a.page.StepButtons(list.Step, list.Current == 0, false)
	s.Bar[len(s.Bar)-1] = a.page.Button("back-to-game", func() { list.Step(mode.ToTheEnd) }).Icon("last").Lead(true)
}

func (a *App) lookAt(game engine.Game, moves int) {
	p, l := a.page, &a.moves
	l.earlier, l.lookingBack = game.Prefix(moves), moves < game.Len()
	if l.earlier.Len() == 0 {
		p.Say(p.Text("review.start"))
	} else {
		p.Say(p.Text("review.move", strconv.Itoa(l.earlier.Len())) + " " + p.Voice(a.screen.Players).Played(l.earlier.State()))
	}
	p.Do(ui.ShowBoard{InPlace: true})
}

// drawMovesPlace holds the list or, before the first move, what a newcomer needs.
func (a *App) drawMovesPlace(f *mode.Frame, voice *news.Voice) *ui.Node {
	s, place := f.Screen, ui.Root("moves")
	if list := a.drawMoves(s.Moves, voice); list != nil {
		return place.Add(list).Set("data-list", ui.Either(s.Moves.Lines != nil, "tree", "game"))
	}
	return place.Add(a.drawShortcuts(f), ui.If(s.Game.Len() == 0 && s.Board.Play != nil && !s.Words.Quiet, a.page.Paragraph("opening", "first-move")))
}

func (a *App) drawMoves(list *mode.MoveList, voice *news.Voice) *ui.Node {
	if list.Lines != nil {
		return a.drawVariations(list.Lines, voice)
	}
	l, game, length := &a.moves, list.Game, list.Game.Len()
	// The list keeps its end in view by itself.
	if list.Current != l.current && (list.Current != length || l.current != l.length) {
		a.page.Do(ui.ShowCurrentMove{})
	}
	l.current, l.length = list.Current, length
	for len(l.entries) < length {
		l.entries = append(l.entries, moveEntry{})
	}
	nodes, names := make([]*ui.Node, length), [2]string{voice.Name(engine.Black), voice.Name(engine.White)}
	for i := length - 1; i >= 0; i-- {
		after := game.State()
		look := moveLook{after: after, name: names[board.Mover(after)], current: i+1 == list.Current, tabStop: i+1 == max(list.Current, 1)}
		if list.Comment != nil {
			look.MoveComment = list.Comment(i, after)
		}
		if l.entries[i].moveLook != look {
			l.entries[i] = moveEntry{look, a.drawMove(i+1, &look)}
		}
		nodes[i] = l.entries[i].node
		game, _ = game.Undo()
	}
	group := ui.Box("div", "list").Set("role", "group").Set("aria-label", a.page.Text("review.moves"))
	group.Children = nodes
	return ui.If(length > 0, group)
}

func (a *App) drawMove(number int, look *moveLook) *ui.Node {
	square, ordinal := look.after.Size().Square(look.after.Last()), strconv.Itoa(number)
	entry := &ui.Node{Tag: "button", Key: ordinal, Text: square + look.mark, Press: func() { a.screen.Moves.GoTo(number) }}
	return entry.Set("type", "button").
		Set("data-move", square).Set("data-number", ordinal).Set("data-mover", board.Side(board.Mover(look.after))).
		Set("aria-label", ordinal+". "+square+", "+ui.Join(". ", look.name, look.Detail)).
		Set("tabindex", ui.Either(look.tabStop, "0", "-1")).
		SetIf("aria-current", ui.Either(look.current, "step", "")).
		SetIf("title", look.Detail).SetIf("data-badge", look.Badge).Flag("data-mistake", look.Mistake)
}
