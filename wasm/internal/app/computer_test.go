package app_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/relay/protocol"
	"reversi/wasm/internal/app"
	"reversi/wasm/internal/job"
)

func versus(t *testing.T, settings ...string) *player {
	t.Helper()
	p := open(t, app.Started{})
	p.press("computer")
	p.press(settings...)
	p.press("start-computer")
	return p
}

// playOut plays both sides of a transcript, standing in for the worker.
func (p *player) playOut(transcript string) {
	p.t.Helper()
	for at := 0; at < len(transcript); at += 2 {
		if !p.ComputersTurn() {
			p.play(transcript[at : at+2])
			continue
		}
		move, err := p.Position().Size().ParseSquare(transcript[at : at+2])
		require.NoError(p.t, err)
		require.Len(p.t, p.asked(), 1)
		p.feel(app.Answered{Reply: job.Reply{Ticket: p.asked()[0].Ticket, Move: move}})
		p.wait(protocol.Second)
	}
	require.Equal(p.t, transcript, p.moves())
}

func TestTheDialogOffersTheEnginesLevels(t *testing.T) {
	p := open(t, app.Started{})
	assert.EqualValues(t, ai.DefaultLevel, p.Computer.Settings.Level)
	p.press("computer", "level=99")
	assert.EqualValues(t, ai.MaxLevel, p.Computer.Next.Level)
}

func TestTheComputerPausesBeforeItsMoveAndTheBoardWaits(t *testing.T) {
	p := versus(t, "computer-size=6")
	p.play("c2")
	p.work()
	p.play("b2")
	assert.Equal(t, "c2", p.moves())
	assert.True(t, p.has("board", "aria-busy"))
	p.wait(protocol.Second)
	assert.Contains(t, p.status(), "The computer played")
	assert.False(t, p.has("board", "aria-busy"))
}

func TestAReplyIsDroppedAfterUndoANewGameOrAChangeOfMode(t *testing.T) {
	for _, actions := range [][]string{{"undo"}, {"new-game", "start"}, {"two-players"}, {"lesson"}, {"undo", "cell=d3"}} {
		p := versus(t)
		p.play("d3")
		late := p.answer(p.asked()[0])
		p.press(actions...)
		require.Len(t, p.asked(), 1, "the search is cancelled or replaced")
		before := p.Computer.Game
		p.feel(late)
		p.wait(protocol.Second)
		assert.Equal(t, before, p.Computer.Game, actions)
	}
}

func TestUndoDuringThePauseDropsTheChosenMove(t *testing.T) {
	p := versus(t)
	p.play("d3")
	p.work()
	p.press("undo", "cell=f5")
	p.wait(protocol.Second)
	assert.Equal(t, "f5", p.moves())
}

func TestTheComputerIsNotAskedWhenItMustPass(t *testing.T) {
	p := versus(t, "side=second")
	p.playOut(passGame)
	assert.Empty(t, p.asked())
	assert.Contains(t, p.status(), "The computer cannot move and passes.")
}

func TestUndoGoesBackOverEveryReplyAndPass(t *testing.T) {
	p := versus(t)
	p.playOut(passGame + "e3")
	p.press("undo")
	assert.Equal(t, "d3c3b3b2f5a3", p.moves())

	p = versus(t, "side=second")
	p.playOut("e6")
	assert.True(t, p.has("undo", "disabled"), "the player has made no move")
	p = versus(t, "side=second")
	p.playOut(shortGame)
	p.press("undo")
	assert.Equal(t, "e6f4e3f6g5d6e7", p.moves())
	assert.Empty(t, p.asked(), "the computer waits")
}

func TestARematchKeepsSideSizeAndLevel(t *testing.T) {
	for side, colours := range map[string][]engine.Player{"first": {0, 0, 0}, "second": {1, 1, 1}, "alternate": {0, 1, 0}} {
		p := versus(t, "side="+side, "level=7", "computer-size=6")
		for _, colour := range colours {
			assert.Equal(t, colour, p.Computer.Colour, side)
			assert.Equal(t, engine.Size6, p.Position().Size())
			assert.Equal(t, 7, p.Computer.Settings.Level)
			p.press("computer", "level=1", "dismiss", "new-game", "start")
		}
	}
}

func TestAFailedWorkerKeepsTheGameAndCanBeRetried(t *testing.T) {
	p := versus(t)
	p.play("d3")
	p.feel(app.WorkerFailed{})
	assert.False(t, p.has("worker-failed", "hidden"))
	assert.False(t, p.has("board", "aria-busy"))
	assert.Empty(t, p.asked())
	p.press("retry-worker")
	p.work()
	p.wait(protocol.Second)
	assert.Equal(t, 2, p.Game().Len())
}

func TestAHintPointsAtALegalMoveUntilOneIsPlayed(t *testing.T) {
	p := versus(t)
	p.press("hint")
	p.work()
	hinted := p.Computer.Hint.Move
	assert.Contains(t, p.Position().LegalMoves(engine.Black), hinted)
	assert.Equal(t, map[string]string{engine.Size8.Square(hinted): "hint"}, p.cellsWith("data-pointer"))
	p.play("d3")
	assert.Empty(t, p.cellsWith("data-pointer"))
}

func TestNoEngineHelpIsOfferedDuringALiveRoomGame(t *testing.T) {
	p := host(t)
	p.feel(snapshot("rev=4 moves=d3c3"))
	for _, event := range []app.Event{
		app.Pressed{Action: "hint"}, app.Pressed{Action: "review"}, app.Pressed{Action: "import"}, app.Pressed{Action: "computer"},
		app.Navigated{Fragment: "#game=d3c3"}, app.FileChosen{Size: 4, Content: "d3c3"},
	} {
		p.feel(event)
		assert.Empty(t, p.asked(), event)
		assert.Empty(t, p.Dialog, event)
	}
}
