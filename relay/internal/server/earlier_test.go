package server_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// unknownToFirstPages matches the fields that the first pages skip, and the
// times, which vary.
var unknownToFirstPages = regexp.MustCompile(` (hostwins|guestwins|draws|handover|left)=\d+`)

// earlierPage is literal text, so that it cannot change with the codec. hears
// leaves out what the pattern matches.
func earlierPage(t *testing.T, r *relay, code *string, skipped *regexp.Regexp) (says, hears func(string)) {
	old, err := client.Dial(r.page, nil)
	require.NoError(t, err)
	t.Cleanup(old.Close)
	require.NoError(t, old.Socket.SetReadDeadline(time.Now().Add(relaytest.Patience)))
	says = func(message string) { require.NoError(t, old.SendText([]byte(message))) }
	return says, func(want string) {
		t.Helper()
		message := []byte("ping")
		for string(message) == "ping" {
			_, message, err = old.Socket.ReadMessage()
			require.NoError(t, err)
		}
		require.Equal(t, strings.Replace(want, "CODE", *code, 1), skipped.ReplaceAllString(string(message), ""))
	}
}

func TestAPageOfTheFirstReleasePlaysWithOneOfToday(t *testing.T) {
	t.Parallel()
	r := start(t)
	today := relaytest.Connect(t, r.page)
	today.Must(create)
	says, hears := earlierPage(t, r, &today.Room.Code, unknownToFirstPages)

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

// Only the times are left out: a room without choices has not one field more.
func TestAPageThatAnnouncesNothingHearsWhatItAlwaysDidAndPlaysThroughARequestForASeat(t *testing.T) {
	t.Parallel()
	const key = "0123456789ABCDEFGHJKMNPQRS"
	r, code := start(t), room.CodeFor(key)
	says, hears := earlierPage(t, r, &code, regexp.MustCompile(` (hold|seatleft)=\d+`))
	says("create v=1 key=" + key)
	hears("room rev=1 code=CODE you=host claim=1 game=1 first=host size=8 opponent=vacant")
	today := relaytest.Connect(t, r.page)
	today.Must(command{Verb: protocol.Join, Code: code, Can: relaytest.Everything})
	hears("room rev=2 code=CODE you=host claim=1 game=1 first=host size=8 opponent=present")
	third, hearsThird := earlierPage(t, r, &code, unknownToFirstPages)
	third("join v=1 key=" + client.NewKey() + " code=" + code)
	hearsThird("refused reason=room-full")
	today.Close()
	hears("room rev=3 code=CODE you=host claim=1 game=1 first=host size=8 opponent=absent")

	relaytest.Connect(t, r.page).Must(requestSeat(code))
	const skipped = " seatrequest=1 seatoutcome=open"
	hears("room rev=4 code=CODE you=host claim=1 game=1 first=host size=8 opponent=absent" + skipped)
	says("move id=1 rev=3 square=d3")
	hears("room rev=5 code=CODE you=host claim=1 ack=1 game=1 first=host size=8 locked=1 moves=d3 opponent=absent" + skipped)
}

func TestAPageThatAnnouncesNothingTakesNoSeatInATimedRoom(t *testing.T) {
	t.Parallel()
	r := start(t)
	host := relaytest.Connect(t, r.page)
	host.Must(createAt(t, "3+2"))
	says, hears := earlierPage(t, r, &host.Room.Code, unknownToFirstPages)
	says("join v=1 key=0123456789ABCDEFGHJKMNPQRS code=" + host.Room.Code)
	hears("refused reason=unsupported-room")
	relaytest.Connect(t, r.page).Must(command{Verb: protocol.Join, Code: host.Room.Code, Can: protocol.CanTimed})
}
