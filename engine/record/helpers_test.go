package record_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/record"
	"reversi/engine/record/internal/draft"
)

const (
	wipeout    = "e6f4e3f6g5d6e7f5c5" // 13-0
	withPass   = "d3c3b3b2f5a3a1c1e3" // Black passes before the last move
	drawn      = "d3c3c4e3f2c6d6c7d2b4f3e1a4c5d7e8f4e2b6g2b3b5b7e6f1a8c8a6a7a2c2g3f5b2g1h1a3g6g4e7f8d8a1h5c1a5h4h2h7g8h8b8g5b1f7h6d1f6g7h3"
	smallBoard = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1"
	usualStart = "---------------------------OX------XO--------------------------- X"
	afterF5    = "---------------------------OX------XXX-------------------------- O"
)

// outcome is a game or its refusal.
type outcome struct {
	record.Record
	refusal *record.Refusal
}

// encode gives the error's words in place of a text that cannot be written, which no test expects.
func encode(game record.Record, format record.Format) string {
	text, err := game.Encode(format, record.Options{})
	if err != nil {
		return err.Error()
	}
	return text
}

func kinds() (all []record.Kind) {
	for _, cause := range draft.AllCauses() {
		all = append(all, record.Kind(cause))
	}
	return all
}

func read(tb testing.TB, text string) []outcome {
	tb.Helper()
	var outcomes []outcome
	for game, err := range record.Read(strings.NewReader(text)) {
		o := outcome{Record: game}
		if err != nil {
			require.ErrorAs(tb, err, &o.refusal)
		}
		outcomes = append(outcomes, o)
	}
	return outcomes
}

// brief gives each game as its transcript, and each refusal as its kind and blanks.
func brief(tb testing.TB, text string) []string {
	tb.Helper()
	var lines []string
	for _, o := range read(tb, text) {
		if o.refusal != nil {
			lines = append(lines, strings.Join(append([]string{string(o.refusal.Kind)}, o.refusal.Blanks()...), " "))
		} else {
			lines = append(lines, strings.TrimSpace(encode(o.Record, record.Transcript)))
		}
	}
	return lines
}

func readOne(tb testing.TB, text string) record.Record {
	tb.Helper()
	outcomes := read(tb, text)
	require.Len(tb, outcomes, 1, text)
	require.Nil(tb, outcomes[0].refusal, text)
	return outcomes[0].Record
}

func playRandomly(random *rand.Rand, game engine.Game, moves int) engine.Game {
	for ; moves > 0 && !game.State().Over(); moves-- {
		legal := game.State().LegalMoves(game.State().Player())
		game, _ = game.Play(legal[random.IntN(len(legal))])
	}
	return game
}

// randomGame is on either board, often unfinished, and often from its own start.
func randomGame(random *rand.Rand) engine.Game {
	game, _ := engine.NewGame([]engine.Size{engine.Size6, engine.Size8}[random.IntN(2)])
	if random.IntN(3) == 0 {
		s := playRandomly(random, game, random.IntN(64)).State()
		start, _ := engine.Setup(s.Size(), s.Board(), engine.Player(random.IntN(2)))
		game = engine.GameFrom(start)
	}
	return playRandomly(random, game, random.IntN(120))
}

func requireSameGame(tb testing.TB, want, got engine.Game, text string) {
	tb.Helper()
	require.Equal(tb, want.Prefix(0).State().Board(), got.Prefix(0).State().Board(), text)
	require.Equal(tb, want.Transcript(), got.Transcript(), text)
	requireSamePosition(tb, want.State(), got.State(), text)
}

func requireSamePosition(tb testing.TB, want, got engine.State, text string) {
	tb.Helper()
	require.Equal(tb, want.Board(), got.Board(), text)
	require.Equal(tb, want.Player(), got.Player(), text)
}
