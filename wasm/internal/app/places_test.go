package app_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/engine"
	"reversi/wasm/internal/app"
)

func TestPlacesForetellsEveryPressInEveryMode(t *testing.T) {
	after := func(p *player, actions ...string) *player {
		p.press(actions...)
		return p
	}
	local := func(transcript string) *player {
		p := open(t, app.Started{})
		p.play(transcript)
		return p
	}
	for name, test := range map[string]struct {
		p     *player
		moves int
	}{
		"the start":           {local(""), 4},
		"6 × 6":               {after(local(""), "size=6"), 4},
		"after a pass":        {local(passGame), 2},
		"the end":             {local(shortGame), 0},
		"against a computer":  {versus(t), 4},
		"the computer's turn": {after(versus(t), "cell=d3"), 0},
		"a room":              {host(t), 4},
		"the opponent's turn": {after(host(t), "cell=d3"), 0},
		"a review":            {after(local(shortGame), "review", "go=0"), 4},
		"a lesson":            {after(local(""), "lesson", "cell=d3", "lesson-next"), 1},
		"a lesson's end":      {after(local(""), "lesson", "cell=d3"), 0},
	} {
		before, moves := test.p.State, 0
		size := before.Position().Size()
		for c := range engine.Cell(size.Cells()) {
			pressed, _ := app.Update(before, app.Pressed{Action: "cell", Value: size.Square(c)}, before.Now)
			row, column, places := before.Places(size.Square(c))
			assert.Equal(t, pressed.Game().Len() > before.Game().Len(), places, "%s: %s", name, size.Square(c))
			if places {
				moves++
				assert.Equal(t, pressed.Position().Last(), size.Cell(row, column), name)
			}
		}
		assert.Equal(t, test.moves, moves, name)
	}
}
