package app_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/app"
)

func (p *player) typeKeys(keys ...string) string {
	p.t.Helper()
	for _, key := range keys {
		p.feel(app.Typed{Key: key})
	}
	parts := p.node("status").Children
	return strings.TrimSpace(textOf(parts[len(parts)-1]))
}

func TestAGameIsPlayedAndHeardByKeysAlone(t *testing.T) {
	p := open(t, app.Started{Query: map[string]string{"theme": "classic"}})
	assert.Equal(t, "a1 flips nothing.", p.typeKeys("a", "1"))
	assert.Equal(t, "d4 is taken.", p.typeKeys("d", "4"))
	assert.Equal(t, "h9 is not on the board.", p.typeKeys("h", "9"))
	p.typeKeys("D", "Shift", "3", "Enter")
	assert.Equal(t, "Black played d3. White to move.", p.status())
	assert.Equal(t, "Black: 4. White: 1. White to move.", p.typeKeys("s"))
	assert.Equal(t, "Black played d3. It flipped d4.", p.typeKeys("l"))
	assert.Contains(t, p.typeKeys("m"), "hidden")
	p.press("aid=on")
	assert.Equal(t, "White can play c3, e3, c5.", p.typeKeys("M"))
	assert.Contains(t, p.typeKeys("r"), "Row 3: a3 empty, b3 empty, c3 empty, d3 Black,")
	assert.Contains(t, p.typeKeys("v"), "d5 Black, d6 empty")
	p.feel(app.Typed{Key: "c", Elsewhere: true}, app.Typed{Key: "3", Elsewhere: true})
	assert.Equal(t, "d3", p.moves())
}

func TestEachStepOfTheLessonShowsWhatItSays(t *testing.T) {
	shows := map[string]func(after engine.State) bool{
		"capture": func(after engine.State) bool { return len(after.Flipped()) == 1 },
		"corner":  func(after engine.State) bool { return after.Last() == 0 },
		"pass":    func(after engine.State) bool { return after.Passed() == engine.White },
		"lines": func(after engine.State) bool {
			const f4, e5, f5 = 29, 36, 37 // seen from g5: a diagonal, and the row
			return slices.Equal([]engine.Cell{f4, e5, f5}, after.Flipped())
		},
	}
	p := open(t, app.Started{})
	p.press("cell=c4", "lesson")
	for _, step := range app.LessonSteps {
		require.Equal(t, step.Opening, p.moves())
		require.Equal(t, engine.Black, p.Position().Player())
		for answer := range strings.FieldsSeq(step.Answers) {
			assert.Contains(t, p.text("lesson-text"), answer)
			game, err := p.Game().PlayTranscript(answer)
			require.NoError(t, err)
			assert.True(t, shows[step.Name](game.State()), "%s %v", step.Name, game.State().Flipped())
		}
		p.play("b8")
		assert.Contains(t, p.status(), "b8 traps no disc")
		p.play(step.Answers[:2])
		p.press("lesson-next")
	}
	assert.Equal(t, "c4", p.moves())
}

func TestUnknownChoicesGiveTheDefaultsAndSoundWaitsToBeAskedFor(t *testing.T) {
	p := open(t, app.Started{Query: map[string]string{"theme": "neon", "scheme": `"><b>`, "sound": "loud"}})
	assert.Equal(t, open(t, app.Started{}).Preferences, p.Preferences)
	p.press("sound=on", "cell=d3")
	assert.Equal(t, []app.Effect{app.Ring{Sound: app.DiscSound}}, p.effects)
	p.press("sound")
	assert.Equal(t, []app.Effect{app.SetParameter{Name: "sound"}}, p.effects)
}

func TestOnlyABackgroundTabCallsInItsTitle(t *testing.T) {
	p := host(t)
	assert.Equal(t, "Reversi", p.text("title"))
	p.feel(app.Shown{})
	assert.Contains(t, p.text("title"), "Your turn")
	p.feel(snapshot("rev=3 moves=d3"))
	assert.Equal(t, "Reversi", p.text("title"))
}

func TestASeatLinkShowsOnceAcceptedAndUntilItLapses(t *testing.T) {
	p := host(t)
	p.press("handover")
	p.feel(app.SecretMade{Random: [protocol.KeyLength]byte{1}})
	ticket := "1" + key[1:]
	assert.Equal(t, []app.Effect{sent("handover id=1 rev=2 ticket=" + ticket)}, p.effects)
	assert.Empty(t, p.SeatLink())
	p.feel(snapshot("rev=3 ack=1 handover=5000"))
	p.work()
	assert.NotEmpty(t, p.attr("handover-dialog-path", "d"))

	other := open(t, app.Started{Fragment: unescaped(t, p.SeatLink())})
	other.press("take-over")
	other.feel(app.SecretMade{}, app.Connected{})
	assert.Equal(t, []app.Effect{sent("takeover v=1 key=" + key + " code=" + code + " ticket=" + ticket)}, other.effects)

	p.wait(5 * protocol.Second)
	assert.Empty(t, p.SeatLink())
}

func TestADamagedSeatLinkOffersNoSeat(t *testing.T) {
	for _, text := range []string{"", code, code + "1" + key[2:] + "!", code + "1 id=1 v=" + key[9:]} {
		p := open(t, app.Started{Fragment: "#seat=" + text})
		assert.Contains(t, p.text("online-problem"), "damaged", text)
		assert.True(t, p.has("online-moving", "hidden"), text)
	}
}

func TestAnUpdateWaitsUntilNoGameIsUnderWay(t *testing.T) {
	p := open(t, app.Started{})
	p.play(shortGame[:4])
	p.feel(app.UpgradeReady{})
	assert.Empty(t, p.effects)
	assert.True(t, p.has("upgrade", "hidden"))
	p.play(shortGame[4:])
	assert.False(t, p.has("upgrade", "hidden"))
	p.press("new-game", "start")
	assert.Equal(t, []app.Effect{app.SwitchVersion{}}, p.effects)
	p.play("d3")
	p.feel(app.Upgraded{})
	assert.Empty(t, p.effects, "a move came between the switch and its end")
	p.press("undo")
	p.feel(app.Upgraded{})
	assert.Equal(t, []app.Effect{app.Reload{}}, p.effects)
	p.feel(app.Ticked{})
	assert.Empty(t, p.effects, "asking again would cancel the reload")
}
