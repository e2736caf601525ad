package app_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/protocol"
	"reversi/wasm/internal/app"
)

const (
	code = "ABCDEFGH2345"
	key  = "00000000000000000000000000"
)

// snapshot is a room message for the host; later fields override earlier ones.
func snapshot(fields string) app.Received {
	return app.Received{Message: "room " + roomFields + fields}
}

func refusal(fields string) app.Received {
	return app.Received{Message: "refused " + roomFields + fields}
}

const roomFields = "code=" + code + " you=host claim=1 game=1 first=host size=8 opponent=present "

func sent(message string) app.Effect { return app.Send{Message: message} }

// host returns a player who has created a room that a guest has joined.
func host(t *testing.T) *player {
	t.Helper()
	p := open(t, app.Started{})
	p.press("cell=f5", "online", "create")
	p.feel(app.SecretMade{}, app.Connected{}, snapshot("rev=1 opponent=vacant hold=1800000"), snapshot("rev=2"))
	return p
}

func TestTheKeyIsStoredBeforeItIsSentAndServesEveryAttempt(t *testing.T) {
	p := open(t, app.Started{Fragment: "#room=abcd-efgh-2345"})
	p.feel(app.Connected{})
	assert.Equal(t, []app.Effect{app.HangUp{}}, p.effects, "only Join takes the seat")
	p.press("join")
	p.feel(app.SecretMade{})
	join := "join v=1 key=" + key + " code=" + code
	assert.Equal(t, []app.Effect{app.KeepSeat{Seat: join}, app.Dial{}}, p.effects)
	p.feel(app.Connected{}, app.Disconnected{Cause: app.Unreachable})
	assert.Contains(t, p.text("online-problem"), "cannot be reached")
	p.press("join")
	p.feel(app.Connected{})
	assert.Equal(t, []app.Effect{sent(join)}, p.effects)
}

func TestAQuickJoinUsesTheConnectionThatIsUnderWay(t *testing.T) {
	p := open(t, app.Started{Fragment: "#room=" + code})
	p.wait(7 * protocol.Second)
	p.press("join")
	assert.Equal(t, []app.Effect{app.MakeSecret{}}, p.effects)
	p.feel(app.SecretMade{})
	join := "join v=1 key=" + key + " code=" + code
	assert.Equal(t, []app.Effect{app.KeepSeat{Seat: join}}, p.effects)
	p.wait(7 * protocol.Second)
	assert.Empty(t, p.effects, "the wait counts from Join")
	p.feel(app.Connected{})
	assert.Equal(t, []app.Effect{sent(join)}, p.effects)
}

func TestNoSeatIsAskedForWithoutAKey(t *testing.T) {
	p := open(t, app.Started{Fragment: "#room=" + code})
	p.press("join")
	p.feel(app.Connected{})
	assert.Equal(t, []app.Effect{app.HangUp{}}, p.effects)
	p.feel(app.SecretMade{})
	assert.Contains(t, p.effects, app.Dial{})
}

func TestEachRefusalOfEntryHasASentence(t *testing.T) {
	for reason, want := range map[string]string{"room-full": "full", "no-room": "No room", "room-closed": "closed", "from-the-future": "refused"} {
		p := open(t, app.Started{Fragment: "#room=" + code})
		p.press("join")
		p.feel(app.SecretMade{}, app.Connected{}, app.Received{Message: "refused reason=" + reason})
		assert.Contains(t, p.text("online-problem"), want)
		assert.Contains(t, p.effects, app.KeepSeat{})
	}
}

func TestOnlyLoopbackHostsGetTheWarning(t *testing.T) {
	for name, want := range map[string]bool{"localhost": true, "127.0.0.9": true, "[::1]": true, "a.localhost": true, "127.example.org": false, "192.168.1.4": false} {
		assert.Equal(t, want, app.Site{Host: name}.Loopback(), name)
	}
}

func TestAMoveShowsAtOnceAndIsPutRightIfRefused(t *testing.T) {
	p := host(t)
	p.play("d3")
	assert.Equal(t, []app.Effect{sent("move id=1 rev=2 square=d3")}, p.effects)
	p.play("c3")
	assert.Equal(t, "d3", p.moves(), "it is the opponent's turn")
	p.feel(refusal("rev=2 reason=unavailable id=1"))
	assert.Empty(t, p.moves())
	assert.Contains(t, p.status(), "Your move d3 was not played. The game server could not save it.")
}

func TestTwoMovesAcrossAPassGoOutOneAtATime(t *testing.T) {
	p := host(t)
	p.feel(snapshot("rev=9 first=guest moves=d3c3b3b2f5a3a1"))
	p.play("c1e3")
	assert.Empty(t, p.effects)
	p.feel(snapshot("rev=10 ack=1 first=guest moves=" + passGame))
	assert.Equal(t, []app.Effect{sent("move id=2 rev=10 square=e3")}, p.effects)
	assert.Equal(t, passGame+"e3", p.moves())
}

func TestAMoveMadeDuringAGapIsSentAgainAndItsFateIsTold(t *testing.T) {
	p := host(t)
	p.feel(app.Disconnected{Cause: app.Unreachable})
	p.play("d3")
	assert.Contains(t, p.text("warning-detail"), "d3 is not confirmed")
	p.wait(protocol.Second)
	require.Contains(t, p.effects, app.Dial{})
	p.feel(app.Connected{})
	assert.Equal(t, []app.Effect{sent("resume v=1 key=" + key + " code=" + code + " claim=1")}, p.effects)
	assert.False(t, p.has("warning", "hidden"), "the warning stays until the fresh state")
	p.feel(snapshot("rev=4"))
	assert.Equal(t, []app.Effect{sent("move id=1 rev=2 square=d3")}, p.effects)
	p.feel(snapshot("rev=5 ack=1 moves=d3"))
	assert.True(t, p.has("warning", "hidden"))
	assert.Contains(t, p.status(), "Your move d3 went through.")
}

func TestSilenceIsNoticedAndAWakingPageChecksAtOnce(t *testing.T) {
	p := host(t)
	p.wait(11 * protocol.Second)
	p.feel(app.Received{Message: "ping"})
	assert.Equal(t, []app.Effect{sent("pong")}, p.effects)
	p.wait(11 * protocol.Second)
	assert.False(t, p.Link.Lost)
	p.wait(protocol.Second)
	assert.True(t, p.Link.Lost)

	p = host(t)
	p.feel(app.Woke{})
	assert.Equal(t, []app.Effect{sent("ping")}, p.effects)
	p.wait(2500 * protocol.Millisecond)
	assert.True(t, p.Link.Lost)
	p.feel(app.Woke{})
	assert.Equal(t, []app.Effect{app.Dial{}}, p.effects)
}

func TestRestsGrowAndVary(t *testing.T) {
	p, rests := host(t), map[protocol.Duration]bool{}
	for failure := range 12 {
		p.feel(app.Disconnected{Cause: app.Unreachable})
		rest := p.Deadline() - p.Now
		assert.LessOrEqual(t, rest, 5*protocol.Second)
		assert.Equal(t, failure > 2, rest > 1600*protocol.Millisecond, failure)
		rests[rest] = true
		p.wait(rest)
	}
	assert.Len(t, rests, 12)
}

func TestEachSideOfARequestHasItsOwnWordsAndNobodyMoves(t *testing.T) {
	p := host(t)
	p.feel(snapshot("rev=5 moves=d3c3 request=1 kind=undo by=guest outcome=open discs=1 left=60000"))
	assert.Contains(t, p.status(), "Your opponent asks to undo c3.")
	assert.Equal(t, map[string]string{"c3": ""}, p.cellsWith("data-leaving"))
	p.press("cell=c4", "withdraw")
	assert.Equal(t, "d3c3", p.moves())
	assert.Empty(t, p.effects)
	p.wait(2 * protocol.Second)
	assert.Contains(t, p.text("request-left"), "0:58")
	p.press("decline")
	assert.Equal(t, []app.Effect{sent("decline id=1 rev=5 request=1")}, p.effects)
}

func TestTheButtonsShowTheWaitAfterADeclinedRequest(t *testing.T) {
	p := host(t)
	p.feel(snapshot("rev=5 moves=d3 request=1 kind=undo by=host outcome=declined cooldown=10000"))
	assert.Contains(t, p.status(), "Your opponent declined.")
	assert.Equal(t, "10 s", p.text("undo-wait"))
	assert.True(t, p.has("undo", "disabled"))
	p.wait(10 * protocol.Second)
	assert.False(t, p.has("undo", "disabled"))
}

func TestAGuestCannotChangeTheHostsSettings(t *testing.T) {
	p := host(t)
	p.feel(snapshot("rev=3 you=guest aid=1"))
	for _, action := range []string{"aid", "size=6"} {
		p.press(action)
		assert.Empty(t, p.effects, action)
	}
	p.press("new-game", "next-size=6", "start")
	assert.Equal(t, []app.Effect{sent("ask id=1 rev=3 kind=new")}, p.effects)
}

func TestTheLastPositionStaysUntilDismissedThenTheLocalGameIsBack(t *testing.T) {
	p := host(t)
	p.feel(snapshot("rev=5 moves=d3c3 closed=guest-left"))
	assert.Contains(t, p.effects, app.KeepSeat{})
	assert.Contains(t, p.text("room-end-text"), "has left")
	assert.Equal(t, "d3c3", p.moves())
	p.press("exit-room")
	assert.Equal(t, "f5", p.moves())
}

func TestAReplacedTabDoesNotFightForTheSeat(t *testing.T) {
	p := host(t)
	p.feel(app.Received{Message: "refused reason=replaced"}, app.Woke{})
	assert.Empty(t, p.effects)
	assert.Zero(t, p.Deadline())
	p.press("reclaim")
	p.feel(app.Connected{})
	assert.Equal(t, []app.Effect{sent("resume v=1 key=" + key + " code=" + code)}, p.effects)
}

func TestAReloadIntoAVanishedRoomOpensTheWaitingInvitation(t *testing.T) {
	p := open(t, app.Started{Seat: "resume v=1 key=" + key + " code=" + code, Fragment: "#room=222222222222"})
	assert.True(t, p.has("board", "aria-busy"))
	p.feel(app.Connected{}, app.Received{Message: "refused reason=no-room"})
	assert.Equal(t, app.OnlineDialog, p.Dialog)
	assert.Equal(t, "222222222222", p.attr("code", "value"))
}
