package app_test

import (
	"net/url"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/wasm/internal/app"
	"reversi/wasm/internal/job"
)

// lopsidedGame is on 6 × 6, and ends 29–3.
const lopsidedGame = "d5e5c2b4a5c5e4b2c6d6d2f4f5f6a1b6e6a4a6c1b5a3b3d1a2b1e1e3"

func judged(t *testing.T) *player {
	t.Helper()
	p := open(t, app.Started{Fragment: "#game=" + lopsidedGame})
	p.work()
	require.True(t, p.Review.CanDrill())
	return p
}

func TestAReviewShowsEachMovesValueAndKeepsThePlayedGame(t *testing.T) {
	p := judged(t)
	assert.Equal(t, lopsidedGame, p.moves())
	assert.Contains(t, p.text("graph-text"), "Player 1 was ahead from move")
	for range p.Review.Verdicts {
		p.feel(app.Typed{Key: "ArrowLeft", Elsewhere: true})
		assert.Len(t, p.cellsWith("data-value"), len(p.Position().LegalMoves(p.Position().Player())))
		if p.Position().Empties() <= 20 {
			assert.Len(t, p.cellsWith("data-exact"), len(p.cellsWith("data-value")))
		}
	}
	assert.Empty(t, p.cellsWith("data-exact"), "the opening is an estimate")

	p.play("d5c5")
	p.work()
	assert.Contains(t, p.status(), "Variation, move 2.")
	assert.NotEmpty(t, p.cellsWith("data-value"))
	p.press("export")
	assert.Equal(t, "d5c5\n", p.attr("export-text", "value"))
	assert.Contains(t, p.text("export-which"), "variation")
	p.press("export-line=played")
	assert.Equal(t, "https://example.org/play/#game="+lopsidedGame, p.attr("game-link", "value"))
	p.press("dismiss", "return", "next")
	assert.Equal(t, "d5e5", p.moves())
}

func TestEachMistakeIsPlayedAgain(t *testing.T) {
	p := judged(t)
	p.press("drill=1")
	mistakes := p.Review.Tallies()[engine.White].Mistakes
	require.Positive(t, mistakes)
	for n := range mistakes {
		assert.Equal(t, "Mistake "+strconv.Itoa(n+1)+" of "+strconv.Itoa(mistakes), p.text("drill-title"))
		assert.Equal(t, engine.White, p.Position().Player())
		assert.Empty(t, p.cellsWith("data-value"), "the answer is not on the board")
		best := engine.Size6.Square(p.Review.Verdicts[p.Review.Ply].Values[0].Move)
		p.play(engine.Size6.Square(p.Review.NextPlayed()))
		p.work()
		assert.Contains(t, p.text("drill-text"), "Not this one")
		if p.Position().Passed() == engine.Nobody && !p.Position().Over() {
			assert.Contains(t, p.text("drill-text"), "The opponent answers")
		}
		p.press("drill-hint")
		assert.Equal(t, "row", p.cellsWith("data-pointer")[best])
		p.play(best)
		assert.Contains(t, p.text("drill-text"), "Yes!")
		p.press("drill-answer", "drill-next")
	}
	assert.Contains(t, p.status(), "That was the last mistake.")
}

func TestAFinishedRoomGameIsReviewedUntilPlayGoesOn(t *testing.T) {
	p := host(t)
	p.feel(snapshot("rev=12 moves=" + shortGame))
	p.press("review", "go=3")
	p.feel(snapshot("rev=13 moves=" + shortGame + " request=1 kind=new by=guest outcome=open newsize=8 left=60000"))
	assert.Equal(t, "e6f4e3", p.moves())
	assert.False(t, p.has("request", "hidden"))
	p.feel(snapshot("rev=14 game=2 first=guest request=1 kind=new by=guest outcome=accepted"))
	assert.False(t, p.Review.Open)
	assert.Equal(t, []job.Request{{Kind: job.Cancel}}, p.asked())
}

func (p *player) paste(text string) {
	p.t.Helper()
	p.press("import")
	p.feel(app.Pressed{Action: "record", Value: text}, app.Pressed{Action: "open-record"})
	if requests := p.asked(); len(requests) > 0 {
		p.feel(p.answer(requests[0]))
	}
}

func TestARefusalNamesTheMoveAndLeavesTheGameAlone(t *testing.T) {
	p := open(t, app.Started{})
	p.play("c4")
	p.paste("1. F5 d6\r\n2. a1")
	assert.Regexp(t, `\b3\b.*a1`, p.text("import-problems"))
	assert.Equal(t, "1. F5 d6\r\n2. a1", p.attr("record", "value"))
	p.feel(app.FileChosen{Size: job.MaxFileSize + 1})
	assert.Contains(t, p.text("import-problems"), "over 8 MB")
	assert.Equal(t, "c4", p.moves())
}

func TestAFileOfManyGamesGivesAListThatCanBeNarrowed(t *testing.T) {
	file := ""
	for n := range 40 {
		file += `[Black "Ann ` + strconv.Itoa(n%2) + `"]` + "\n" + `[White "Bo"]` + "\n1. f5 d6\n\n"
	}
	p := open(t, app.Started{})
	p.paste(file)
	assert.Len(t, p.node("import-games").Children, 30)
	p.press("more-records")
	assert.Len(t, p.node("import-games").Children, 40)
	p.press("filter=ANN 1")
	assert.Len(t, p.node("import-games").Children, 20)
	p.press("filter=38")
	assert.Equal(t, "38. Ann 1 – Bo · 3–3 · 2 moves", p.text("import-games"))
	p.press("pick=37")
	assert.Equal(t, "Ann 1", p.text("name-0"))
}

func TestEveryExportAndLinkOpensAsTheSameGame(t *testing.T) {
	for _, text := range []string{lopsidedGame, passGame, "--------------OX----XO-------------- O b4"} {
		for _, format := range []string{"transcript", "pgn", "ggf", "sgf", "link"} {
			p, other := open(t, app.Started{}), open(t, app.Started{})
			p.paste(text)
			require.True(t, p.Review.Open, text)
			if p.press("export"); format == "link" {
				other.feel(app.Navigated{Fragment: unescaped(t, p.attr("game-link", "value"))})
				if other.Import.Reading() {
					other.feel(other.answer(other.asked()[0]))
				}
			} else {
				p.press("dismiss", "export", "export-format=obf", "export-format="+format)
				p.work()
				other.paste(p.attr("export-text", "value"))
			}
			assert.Equal(t, job.RecordOf(p.Game()), job.RecordOf(other.Game()), "%s as %s", text, format)
		}
	}
}

func unescaped(t *testing.T, link string) string {
	t.Helper()
	address, err := url.Parse(link)
	require.NoError(t, err)
	return "#" + address.Fragment
}
