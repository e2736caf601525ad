package server_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
)

// unknownToFirstPages matches the fields that the first pages skip, and the
// times, which vary.
var unknownToFirstPages = regexp.MustCompile(` (hostwins|guestwins|draws|handover|left)=\d+`)

// The page here is literal text, so that it cannot change with the codec.
func TestAPageOfTheFirstReleasePlaysWithOneOfToday(t *testing.T) {
	t.Parallel()
	r := start(t)
	today := relaytest.Connect(t, r.page)
	today.Must(create)
	old, err := client.Dial(r.page, nil)
	require.NoError(t, err)
	defer old.Close()
	require.NoError(t, old.Socket.SetReadDeadline(time.Now().Add(relaytest.Patience)))
	says := func(message string) { require.NoError(t, old.SendText([]byte(message))) }
	hears := func(want string) {
		t.Helper()
		message := []byte("ping")
		for string(message) == "ping" {
			_, message, err = old.Socket.ReadMessage()
			require.NoError(t, err)
		}
		require.Equal(t, strings.Replace(want, "CODE", today.Room.Code, 1), unknownToFirstPages.ReplaceAllString(string(message), ""))
	}

	says("join v=1 key=0123456789ABCDEFGHJKMNPQRS code=" + today.Room.Code)
	hears("room rev=2 code=CODE you=guest claim=1 game=1 first=host size=8 opponent=present")
	today.AwaitOpponent(protocol.Present)
	today.Must(move("d3"))
	hears("room rev=3 code=CODE you=guest claim=1 game=1 first=host size=8 locked=1 moves=d3 opponent=present")
	says("move id=1 rev=3 square=c3")
	const seat = " code=CODE you=guest claim=1 ack=1 game=1 first=host size=8 locked=1 moves=d3c3 opponent=present"
	hears("room rev=4" + seat)
	today.Next()
	today.Must(command{Verb: protocol.Handover, Ticket: client.NewKey()})
	hears("room rev=5" + seat)
	today.Must(command{Verb: protocol.Ask, Kind: protocol.Undo, Mine: true})
	hears("room rev=6" + seat + " request=1 kind=undo by=host outcome=open discs=2")
	says("accept id=2 rev=6 request=1")
	hears("room rev=7 code=CODE you=guest claim=1 ack=2 game=1 first=host size=8 locked=1 opponent=present" +
		" request=1 kind=undo by=host outcome=accepted discs=2")
}
