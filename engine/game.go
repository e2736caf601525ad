package engine

// Game is a position with the moves that led to it. Like [State] it is an
// immutable value: games that branch from one another share their past.
type Game struct {
	state State
	past  *Game
}

// NewGame returns a game at the standard start, or [ErrSize].
func NewGame(size Size) (Game, error) {
	start, err := Initial(size)
	return GameFrom(start), err
}

// GameFrom returns a game that starts at the given position.
func GameFrom(start State) Game { return Game{state: start} }

// Replay plays a transcript such as "f5d6c3" from the standard start. See
// [Game.PlayTranscript].
func Replay(size Size, transcript string) (Game, error) {
	game, err := NewGame(size)
	if err != nil {
		return game, err
	}
	return game.PlayTranscript(transcript)
}

// State returns the current position.
func (g Game) State() State { return g.state }

// Play returns the game after one more move. A refused move returns g itself
// and the error of [State.Play].
func (g Game) Play(c Cell) (Game, error) {
	next, err := g.state.Play(c)
	if err != nil {
		return g, err
	}
	return Game{state: next, past: &g}, nil
}

// PlayTranscript plays squares that are run together, without passes. If one
// is refused it returns g itself and an error that names the move, and wraps the reason.
func (g Game) PlayTranscript(transcript string) (Game, error) {
	next := g
	for at := 0; at < len(transcript); at += 2 {
		square := transcript[at:min(at+2, len(transcript))]
		c, err := g.state.Size().ParseSquare(square)
		if err == nil {
			next, err = next.Play(c)
		}
		if err != nil {
			return g, &moveError{Number: next.Len() + 1, Square: square, Err: err}
		}
	}
	return next, nil
}

// Undo returns the game before its last disc was placed. At the start it
// returns g itself and an error.
func (g Game) Undo() (Game, error) {
	if g.past == nil {
		return g, errNoUndo
	}
	return *g.past, nil
}

// Len returns the number of moves played, passes not counted.
func (g Game) Len() int {
	return g.state.Moves() - g.Prefix(0).state.Moves()
}

// Prefix returns the game as it stood after its first n moves. Prefix(0) is
// the start; past the last move it is g.
func (g Game) Prefix(n int) Game {
	start := &g
	for start.past != nil {
		start = start.past
	}
	for g.past != nil && g.state.Moves()-start.state.Moves() > n {
		g = *g.past
	}
	return g
}

// Moves returns the cells played, in order.
func (g Game) Moves() []Cell {
	moves := make([]Cell, g.Len())
	for i := len(moves) - 1; i >= 0; i-- {
		moves[i] = g.state.Last()
		g = *g.past
	}
	return moves
}

// Transcript returns the moves as lowercase squares run together, without
// passes.
func (g Game) Transcript() string {
	text := make([]byte, 0, 2*g.state.Moves())
	for _, c := range g.Moves() {
		text = append(text, g.state.Size().Square(c)...)
	}
	return string(text)
}

// String returns the game's [Game.Transcript].
func (g Game) String() string { return g.Transcript() }
