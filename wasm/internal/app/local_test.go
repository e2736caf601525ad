package app_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/engine"
	"reversi/wasm/internal/app"
)

func TestSameDevicePlayAsksNothingOfTheBrowser(t *testing.T) {
	p := open(t, app.Started{})
	assert.Empty(t, p.effects)
	for _, action := range []string{"cell=d3", "aid=on", "undo", "new-game", "start"} {
		p.press(action)
		assert.Empty(t, p.effects, action)
	}
	assert.Zero(t, p.Deadline())
}

func TestAnIllegalCellTakesTheCursorButDoesNotPlay(t *testing.T) {
	p := open(t, app.Started{})
	p.play("h8")
	assert.Empty(t, p.moves())
	assert.Equal(t, "0", p.cellsWith("tabindex")["h8"])
}

func TestDiscsFlipOutwardButNotOnUndo(t *testing.T) {
	p := open(t, app.Started{})
	p.play("d3c3b3b2f5a3")
	assert.Equal(t, map[string]string{"b3": "1"}, p.cellsWith("data-flip"))
	p.play("a1")
	assert.Equal(t, map[string]string{"b2": "1", "c3": "2", "d4": "3"}, p.cellsWith("data-flip"))
	p.press("undo")
	assert.Empty(t, p.cellsWith("data-flip"))
}

func TestUndoRestoresThePassNoticeAndTakesTheMoversColour(t *testing.T) {
	p := open(t, app.Started{})
	assert.True(t, p.has("undo", "disabled"))
	p.play(passGame)
	assert.Equal(t, "Player 2 played c1. Player 1 cannot move and passes. Player 2 plays again.", p.status())
	assert.Equal(t, "1", p.attr("undo", "data-player"))
	p.play("e3")
	assert.NotContains(t, p.status(), "cannot move")
	p.press("undo")
	assert.Equal(t, "Move undone. Player 1 cannot move and passes. Player 2 plays again.", p.status())
	assert.Equal(t, "1", p.attr("board", "data-turn"))
}

func TestTheEndNamesTheWinnerAndCanBeUndone(t *testing.T) {
	p := open(t, app.Started{})
	p.play(shortGame)
	assert.Contains(t, p.status(), "Player 1 wins, 13–0.")
	assert.False(t, p.has("board", "data-turn"))
	p.press("undo")
	assert.Equal(t, "0", p.attr("board", "data-turn"))
}

func TestAfterTheFirstDiscTheSizeChangesOnlyWithANewGame(t *testing.T) {
	p := open(t, app.Started{})
	p.press("cell=h8", "size=6")
	assert.Equal(t, "0", p.cellsWith("tabindex")["a1"], "the cursor comes back on the board")
	p.press("aid=on", "cell=c2", "size=8", "new-game", "next-size=8", "dismiss")
	assert.Equal(t, "c2", p.moves())
	assert.Equal(t, engine.Size6, p.Position().Size())
	p.press("new-game")
	assert.True(t, p.has("next-size-6", "checked"))
	p.press("next-size=8", "start")
	assert.Equal(t, "Player 1 to move.", p.status())
	assert.Equal(t, map[string]string{"d3": "", "c4": "", "f5": "", "e6": ""}, p.cellsWith("data-legal"))
}

func TestArrowsStopAtTheEdgesAndNeverScroll(t *testing.T) {
	p := open(t, app.Started{})
	for _, key := range []string{"ArrowUp", "ArrowLeft", "End", "ArrowRight", "Home", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", " "} {
		p.feel(app.Typed{Key: key})
		assert.Contains(t, p.effects, app.Consume{}, key)
	}
	assert.Equal(t, "d3", p.moves())
	p.feel(app.Typed{Key: "Tab"})
	assert.Empty(t, p.effects)
}

func TestSwitchingLanguageKeepsTheGameAndRewritesTheAddress(t *testing.T) {
	p := open(t, app.Started{Query: map[string]string{"lang": "xx"}, Languages: []string{"de", "fr-BE"}})
	p.play("d3")
	assert.Equal(t, "Joueur 1 a joué d3. À Joueur 2 de jouer.", p.status())
	p.press("language")
	assert.Equal(t, "Player 1 played d3. Player 2 to move.", p.status())
	assert.Equal(t, []app.Effect{app.SetParameter{Name: "lang", Value: "en"}}, p.effects)
}
