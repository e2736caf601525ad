package engine_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

// twin is the rules written the slow and obvious way. It shares no code with
// the engine, only the names of its types.
type twin struct {
	size           int
	board          []engine.Player
	player, passed engine.Player
	moves          int
	last           engine.Cell
	flipped        []engine.Cell
	over           bool
}

func newTwin(size int, board []engine.Player, player engine.Player) *twin {
	w := &twin{size: size, board: board, last: engine.NoCell}
	w.giveTurn(player)
	return w
}

func startingTwin(size int) *twin {
	board := slices.Repeat([]engine.Player{engine.Nobody}, size*size)
	low, high := size/2-1, size/2
	board[low*size+low], board[low*size+high] = engine.White, engine.Black
	board[high*size+low], board[high*size+high] = engine.Black, engine.White
	return newTwin(size, board, engine.Black)
}

var directions = [][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}

func (w *twin) at(row, column int) engine.Player {
	if row < 0 || row >= w.size || column < 0 || column >= w.size {
		return engine.Nobody
	}
	return w.board[row*w.size+column]
}

func (w *twin) captures(p engine.Player, c engine.Cell) []engine.Cell {
	if w.board[c] != engine.Nobody {
		return nil
	}
	var captured []engine.Cell
	row, column := int(c)/w.size, int(c)%w.size
	for _, d := range directions {
		end := 1
		for w.at(row+end*d[0], column+end*d[1]) == 1-p {
			end++
		}
		if w.at(row+end*d[0], column+end*d[1]) != p {
			continue
		}
		for i := 1; i < end; i++ {
			captured = append(captured, engine.Cell((row+i*d[0])*w.size+column+i*d[1]))
		}
	}
	slices.Sort(captured)
	return captured
}

func (w *twin) legalMoves(p engine.Player) []engine.Cell {
	var legal []engine.Cell
	for c := range engine.Cell(len(w.board)) {
		if len(w.captures(p, c)) > 0 {
			legal = append(legal, c)
		}
	}
	return legal
}

func (w *twin) play(c engine.Cell) {
	w.flipped = w.captures(w.player, c)
	for _, f := range w.flipped {
		w.board[f] = w.player
	}
	w.board[c], w.last = w.player, c
	w.moves++
	w.giveTurn(1 - w.player)
}

func (w *twin) giveTurn(p engine.Player) {
	w.player, w.passed = p, engine.Nobody
	if len(w.legalMoves(p)) > 0 {
		return
	}
	if len(w.legalMoves(1-p)) > 0 {
		w.player, w.passed = 1-p, p
		return
	}
	w.over = true
}

func (w *twin) count(p engine.Player) (n int) {
	for _, owner := range w.board {
		if owner == p {
			n++
		}
	}
	return n
}

func (w *twin) winner() engine.Player {
	for _, p := range sides {
		if w.over && w.count(p) > w.count(1-p) {
			return p
		}
	}
	return engine.Nobody
}

// refusal returns why the side to move cannot play c, or nil.
func (w *twin) refusal(c engine.Cell, legal []engine.Cell) error {
	switch {
	case w.over:
		return engine.ErrGameOver
	case w.board[c] != engine.Nobody:
		return engine.ErrOccupied
	case !slices.Contains(legal, c):
		return engine.ErrNoFlip
	}
	return nil
}

// summary is the fields of a state that == can compare.
type summary struct {
	size, moves, empties   int
	player, passed, winner engine.Player
	scores                 [2]int
	last                   engine.Cell
	over                   bool
}

// agree compares all that s tells with the twin, and returns the legal moves.
// It calls testify only on a difference, since it makes 100 million checks.
func (w *twin) agree(t *testing.T, s engine.State) []engine.Cell {
	want := summary{
		w.size, w.moves, w.count(engine.Nobody), w.player, w.passed, w.winner(),
		[2]int{w.count(engine.Black), w.count(engine.White)}, w.last, w.over,
	}
	got := summary{
		int(s.Size()), s.Moves(), s.Empties(), s.Player(), s.Passed(), s.Winner(),
		s.Scores(), s.Last(), s.Over(),
	}
	if want != got {
		require.Equal(t, want, got, "twin: %+v", *w)
	}
	if !slices.Equal(w.board, s.Board()) {
		require.Equal(t, w.board, s.Board())
	}
	same := func(what string, want, got []engine.Cell) {
		if !slices.Equal(want, got) {
			require.Equal(t, want, got, "%s, twin: %+v", what, *w)
		}
	}
	same("flipped", w.flipped, s.Flipped())

	var legal [2][]engine.Cell
	for _, p := range sides {
		for c := range engine.Cell(len(w.board)) {
			captures := w.captures(p, c)
			same("captures", captures, s.Captures(p, c))
			if len(captures) > 0 {
				legal[p] = append(legal[p], c)
			}
		}
		same("legal moves", legal[p], s.LegalMoves(p))
	}
	for c := range engine.Cell(len(w.board)) {
		want := w.refusal(c, legal[w.player])
		if _, err := s.Play(c); err != want { //nolint:errorlint // Play returns the sentinels themselves
			require.Equal(t, want, err, "playing %d, twin: %+v", c, *w)
		}
	}
	return legal[w.player]
}

// playOut plays random moves on both to the end, and counts the passes.
func (w *twin) playOut(t *testing.T, s engine.State, random *rand.Rand) (passes int) {
	for legal := w.agree(t, s); !w.over; legal = w.agree(t, s) {
		c := legal[random.IntN(len(legal))]
		w.play(c)
		s, _ = s.Play(c) // agree has checked the error
		if w.passed != engine.Nobody {
			passes++
		}
	}
	return passes
}

func TestEngineAgreesWithItsTwinOnEveryStateOfRandomGames(t *testing.T) {
	for _, size := range sizes {
		t.Run(strconv.Itoa(int(size)), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, uint64(size)))
			start := replay(t, size, "").State()
			var passes, draws, earlyEnds int
			for range 10_000 {
				w := startingTwin(int(size))
				passes += w.playOut(t, start, random)
				if w.winner() == engine.Nobody {
					draws++
				}
				if w.count(engine.Nobody) > 0 {
					earlyEnds++
				}
			}
			assert.Positive(t, passes, "the games must hold passes")
			assert.Positive(t, draws, "the games must hold draws")
			assert.Positive(t, earlyEnds, "the games must hold early ends")
		})
	}
}

func TestEngineAgreesWithItsTwinFromArbitraryPositions(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 2000 {
		size, player := sizes[random.IntN(2)], sides[random.IntN(2)]
		filled, white := random.Float64(), random.Float64()
		board := make([]engine.Player, size.Cells())
		for c := range board {
			if random.Float64() > filled {
				board[c] = engine.Nobody
			} else if random.Float64() < white {
				board[c] = engine.White
			}
		}
		state, err := engine.Setup(size, board, player)
		require.NoError(t, err)
		newTwin(int(size), board, player).playOut(t, state, random)
	}
}
