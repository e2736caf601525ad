package server_test

import (
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
)

// keyed makes a command the player's next, to be sent on another connection.
func keyed(p *relaytest.Player, cmd command) command {
	cmd.Version, cmd.Key, cmd.Code = protocol.Version, p.Key, p.Room.Code
	cmd.ID, cmd.Revision = p.Room.Ack+1, p.Room.Revision
	return cmd
}

func TestAKeyedCommandLandsOnceAndLeavesTheSeatWithItsPage(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		host, guest := first.pair(t)
		tab, cmd := relaytest.Connect(t, second.page), keyed(host, move("d3"))
		for range 2 {
			tab.Post(cmd)
			reply := tab.Next()
			assert.Equal(t, protocol.Preview, reply.Verb)
			assert.Equal(t, cmd.ID, reply.ID)
			assert.Equal(t, cmd.ID, reply.Snapshot.Ack)
			assert.Equal(t, "d3", reply.Snapshot.Moves)
		}
		host.CatchUp(tab)
		assert.Equal(t, int64(1), host.Room.Claim)
		assert.Equal(t, protocol.NotYourTurn, tab.Do(keyed(host, move("c3"))))
		assert.Equal(t, protocol.NotSeated, tab.Do(move("c3")))
		relaytest.Play(host, guest, "c3b3")
	})
}

func TestAKeyedCommandOnASeatedConnectionIsForTheRoomThatItNames(t *testing.T) {
	t.Parallel()
	r := start(t)
	here, _ := r.pair(t)
	there, _ := r.pair(t)
	here.Must(keyed(there, move("d3")))
	assert.Equal(t, there.Room.Code, here.Room.Code)
	assert.Equal(t, "d3", there.Next().Snapshot.Moves)
	here.Must(command{Verb: protocol.SetAid, Aid: true})
	assert.Empty(t, here.Room.Moves)
}

func TestANewKeySendsAwayTheOldOnesPage(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		host := relaytest.Connect(t, first.page)
		host.Must(createAt(t, "1d"))
		sentAway := func() {
			assert.Equal(t, protocol.Reply{Verb: protocol.Refused, Reason: protocol.Moved}, host.Next())
			assert.Equal(t, websocket.CloseNormalClosure, host.CloseCode())
		}
		rekey := host.Post(command{Verb: protocol.Rekey, Ticket: client.NewKey()})
		sentAway()
		tab := relaytest.Connect(t, second.page)
		assert.Equal(t, protocol.Moved, tab.Do(keyed(host, move("d3"))))
		host.Key = rekey.Ticket
		host = host.Reload(first.page)
		assert.Equal(t, rekey.ID, host.Room.Ack)

		rekey = keyed(host, command{Verb: protocol.Rekey, Ticket: client.NewKey()})
		for range 2 {
			tab.Must(rekey)
			assert.Equal(t, rekey.ID, tab.Room.Ack)
		}
		sentAway()
		host.Key = rekey.Ticket
		host.Reload(first.page).Must(move("d3"))
	})
}

func TestOnlyASeatsPreviewHasTheToken(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, tab := relaytest.Connect(t, r.page), relaytest.Connect(t, r.page)
	host.Must(command{Verb: protocol.Create, Can: protocol.CanWatch})
	for key, token := range map[string]string{host.Key: host.Room.Token, "": ""} {
		tab.Must(command{Verb: protocol.Peek, Code: host.Room.Code, Key: key, Can: protocol.CanWatch})
		assert.Equal(t, token, tab.Room.Token)
	}
}
