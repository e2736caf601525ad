// Package relaytest holds what the relay's tests share: players that fail the
// test when the relay misbehaves, and a PostgreSQL server.
package relaytest

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/protocol"
)

// Patience bounds every wait. It is long because only a failing test uses it up.
const Patience = 30 * time.Second

// ShortGame is over after nine moves, won by the first player.
const ShortGame = "e6f4e3f6g5d6e7f5c5"

// Everything is what a page of today announces.
const Everything = protocol.CanTimed | protocol.CanSlow | protocol.CanStart | protocol.CanWatch | protocol.CanEvent

// Player is one connection, which answers pings in the background as a page does.
type Player struct {
	*client.Conn
	Key string
	// Room is the latest snapshot that the test has read.
	Room protocol.Snapshot

	t       testing.TB
	sent    int64
	can     protocol.Features // as last announced
	replies chan protocol.Reply
	ended   error // set before replies is closed
}

// Connect returns a player with a fresh key and no seat.
func Connect(t testing.TB, page string) *Player { return ConnectWith(t, page, nil) }

// ConnectWith is [Connect] with headers.
func ConnectWith(t testing.TB, page string, header http.Header) *Player {
	t.Helper()
	conn, err := client.Dial(page, header)
	require.NoError(t, err)
	return NewPlayer(t, conn)
}

// NewPlayer takes over a connection.
func NewPlayer(t testing.TB, conn *client.Conn) *Player {
	t.Cleanup(conn.Close)
	p := &Player{Conn: conn, Key: client.NewKey(), t: t, replies: make(chan protocol.Reply, 512)}
	go func() {
		defer close(p.replies)
		for {
			var reply protocol.Reply
			if reply, p.ended = conn.Receive(); p.ended != nil {
				return
			}
			p.replies <- reply
		}
	}()
	return p
}

// Pair returns the two players of a new room, who may use different relays.
func Pair(t testing.TB, hostPage, guestPage string) (host, guest *Player) {
	t.Helper()
	host, guest = Connect(t, hostPage), Connect(t, guestPage)
	Seat(host, guest)
	return host, guest
}

// Seat puts two connected players in a new room.
func Seat(host, guest *Player) {
	host.t.Helper()
	host.Must(protocol.Command{Verb: protocol.Create})
	guest.Must(protocol.Command{Verb: protocol.Join, Code: host.Room.Code})
	host.AwaitOpponent(protocol.Present)
}

// Reload returns a new page with this player's key, back in the room.
func (p *Player) Reload(page string) *Player {
	p.t.Helper()
	again := Connect(p.t, page)
	again.Must(protocol.Command{Verb: protocol.Resume, Code: p.Room.Code, Key: p.Key, Can: p.can})
	return again
}

// Post sends a command without waiting, and returns it with the version, key,
// ID and revision that it lacked.
func (p *Player) Post(cmd protocol.Command) protocol.Command {
	p.t.Helper()
	switch {
	case cmd.Verb.Opens():
		if cmd.Key != "" {
			p.Key = cmd.Key
		}
		cmd.Version, cmd.Key, p.can = protocol.Version, p.Key, cmd.Can
	case cmd.Verb.Versioned():
		cmd.Version = protocol.Version
	case cmd.ID == 0:
		p.sent = max(p.sent, p.Room.Ack) + 1
		cmd.ID, cmd.Revision = p.sent, max(p.Room.Revision, 1)
	}
	require.NoError(p.t, p.Send(cmd))
	return cmd
}

// Answer waits for the answer to a posted command, and returns its refusal if any.
func (p *Player) Answer(cmd protocol.Command) protocol.Refusal {
	p.t.Helper()
	for {
		reply := p.Next()
		if reply.Verb == protocol.Room && p.Room.Ack >= cmd.ID && (cmd.Verb.Opens() || !cmd.Verb.Versioned()) ||
			reply.Verb != protocol.Room && reply.ID == cmd.ID {
			return reply.Reason
		}
	}
}

// Do sends a command and returns its refusal, if any.
func (p *Player) Do(cmd protocol.Command) protocol.Refusal {
	p.t.Helper()
	return p.Answer(p.Post(cmd))
}

// Must sends a command that has to be carried out.
func (p *Player) Must(cmd protocol.Command) {
	p.t.Helper()
	require.Empty(p.t, p.Do(cmd), "%s was refused", cmd.Verb)
}

// Move returns the command that plays a square.
func Move(square string) protocol.Command {
	return protocol.Command{Verb: protocol.Move, Square: square}
}

// Next returns the next reply.
func (p *Player) Next() protocol.Reply {
	p.t.Helper()
	reply, open := p.receive()
	if !open {
		require.FailNow(p.t, "the connection ended", "%v", p.ended)
	}
	return reply
}

func (p *Player) receive() (reply protocol.Reply, open bool) {
	p.t.Helper()
	select {
	case reply, open = <-p.replies:
	case <-time.After(Patience):
		require.FailNow(p.t, "the relay did not answer", "last snapshot: %+v", p.Room)
	}
	if reply.Snapshot.Revision != 0 {
		// A wall's views are of different rooms.
		if reply.Snapshot.Token == p.Room.Token {
			require.GreaterOrEqual(p.t, reply.Snapshot.Revision, p.Room.Revision, "the revision went back")
		}
		p.Room = reply.Snapshot
	}
	return reply, open
}

// Await reads until the latest snapshot meets a condition.
func (p *Player) Await(met func(protocol.Snapshot) bool) {
	p.t.Helper()
	for !met(p.Room) {
		p.Next()
	}
}

// AwaitOpponent reads until the opponent is in the given state.
func (p *Player) AwaitOpponent(presence protocol.Presence) {
	p.t.Helper()
	p.Await(func(s protocol.Snapshot) bool { return s.Opponent == presence })
}

// CatchUp reads until this player has seen all that the other has.
func (p *Player) CatchUp(other *Player) {
	p.t.Helper()
	p.Await(func(s protocol.Snapshot) bool { return s.Revision >= other.Room.Revision })
}

// CloseCode reads to the end of the connection, and returns the code that a
// browser would report.
func (p *Player) CloseCode() int {
	p.t.Helper()
	for open := true; open; {
		_, open = p.receive()
	}
	if closed, ok := errors.AsType[*websocket.CloseError](p.ended); ok {
		return closed.Code
	}
	return websocket.CloseAbnormalClosure
}

// Play has each move sent by whoever's turn it is, and checks that both see it.
func Play(a, b *Player, moves string) {
	a.t.Helper()
	for ; moves != ""; moves = moves[2:] {
		a.CatchUp(b)
		b.CatchUp(a)
		game, err := a.Room.Replay()
		require.NoError(a.t, err)
		if a.Room.Player(a.Room.You) != game.State().Player() {
			a, b = b, a
		}
		before := a.Room.Moves
		a.Must(Move(moves[:2]))
		b.CatchUp(a)
		require.Equal(a.t, before+moves[:2], a.Room.Moves)
		require.Equal(a.t, a.Room.Moves, b.Room.Moves)
	}
}
