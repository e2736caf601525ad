package app

import (
	"slices"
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
	// leftAt is how many moves the game had when the player last picked one.
	leftAt int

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
	s.Board = board.Model{Position: l.earlier.State(), Earlier: true, Own: s.Board.Own, Locked: a.page.Text("locked.earlier")}
	s.Bar = a.page.StepButtons(list.Step, list.Current == 0, false)
	s.Bar[len(s.Bar)-1] = a.page.Button("back-to-game", func() { list.Step(mode.ToTheEnd) }).Icon("last").Lead(len(s.Result) == 0)
}

func (a *App) lookAt(game engine.Game, moves int) {
	l := &a.moves
	l.earlier, l.lookingBack, l.leftAt = game.Prefix(moves), moves < game.Len(), game.Len()
	a.page.Do(ui.ShowBoard{InPlace: true})
}

// wordEarlier makes the status speak of the old position on the board. It tells how the game
// itself stands only to a player with a side, whose clock may be running, or once it has gone on.
func (l *moveList) wordEarlier(words *news.Words, s *mode.Screen, voice *news.Voice) {
	meanwhile := ""
	switch {
	case s.Game.Len() > l.leftAt:
		meanwhile = ui.Join(" ", words.History, words.Outlook)
	case voice.Own() != engine.Nobody:
		meanwhile = words.Outlook
	}
	if !s.Ended().Over() {
		words.Outlook = ui.Either(meanwhile == "", "", voice.Text("earlier.meanwhile", meanwhile))
	}
	words.Earlier, words.Pass, words.History = voice.Text("earlier.start"), "", ""
	if l.earlier.Len() > 0 {
		words.Earlier = voice.Text("earlier.move", strconv.Itoa(l.earlier.Len()), strconv.Itoa(s.Game.Len()))
		words.History = voice.Played(l.earlier.State())
	}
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
	nodes, names := make([]*ui.Node, 0, length+4), [2]string{voice.Name(engine.Black), voice.Name(engine.White)}
	for i := length - 1; i >= 0; i-- {
		after := game.State()
		look := moveLook{after: after, name: names[board.Mover(after)], current: i+1 == list.Current, tabStop: i+1 == max(list.Current, 1)}
		if list.Comment != nil {
			look.MoveComment = list.Comment(i, after)
		}
		if l.entries[i].moveLook != look {
			l.entries[i] = moveEntry{look, a.drawMove(i+1, &look)}
		}
		if pass := drawPass(after, voice); pass != nil {
			nodes = append(nodes, pass)
		}
		nodes = append(nodes, l.entries[i].node)
		game, _ = game.Undo()
	}
	group := ui.Box("div", "list").Set("role", "group").Set("aria-label", a.page.Text("review.moves"))
	slices.Reverse(nodes)
	group.Children = nodes
	return ui.If(length > 0, group)
}

// drawPass returns the entry of a pass that follows a move, or nil.
func drawPass(after engine.State, voice *news.Voice) *ui.Node {
	player := after.Passed()
	if player == engine.Nobody {
		return nil
	}
	return ui.Box("span", "passed", ui.Line("span", "unseen", voice.Name(player)+", "), ui.Line("span", "", voice.Text("pass"))).
		Set("data-mover", board.Side(player)).Keyed("pass" + strconv.Itoa(after.Moves()))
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
