package server

import (
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gorilla/websocket"

	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// table is a room as this relay has it in hand: the last stored state, and the
// players who are connected here. It lives for as long as someone uses it.
type table struct {
	server *Server
	code   string
	users  int // guarded by server.mu
	// due is when the patrol should refresh the table, or zero.
	due atomic.Int64

	mu        sync.Mutex
	room      room.Room
	players   [2]*client
	visit     *visit
	broadcast *broadcast
	// token is worked out when it is first needed.
	token string
	// current is unset when the store may hold something newer than room.
	current bool
	// doubts counts the reads that clients have caused at this revision.
	doubts uint8
	// pinned keeps the table in use until a failed update has been made good.
	pinned bool
}

// acquire returns the table for a code, to be given back with release.
func (s *Server) acquire(code string) *table {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.tables[code]
	if t == nil {
		// The code may be part of a message, which holds a key.
		t = &table{server: s, code: strings.Clone(code)}
		s.tables[t.code] = t
	}
	t.users++
	return t
}

func (s *Server) release(t *table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t.users--; t.users == 0 {
		delete(s.tables, t.code)
	}
}

// command carries out a seated client's command and tells both players.
func (t *table) command(c *client, cmd *protocol.Command) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := t.room.Revision()
	if cmd.Revision > before {
		t.doubt()
	}
	err := t.update(func(at room.Moment) (room.Room, error) {
		if t.players[c.seat] != c {
			return t.room, protocol.NotSeated
		}
		return t.room.Apply(c.seat, *cmd, at)
	})
	if err == nil && t.room.Revision() == before {
		t.tell(c, t.server.now()) // a repeat still gets its answer
	}
	return err
}

// depart notes that a client's connection has ended.
func (t *table) depart(c *client) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.players[c.seat] != c {
		return
	}
	t.players[c.seat] = nil
	// A relay that stops leaves its seats to whichever relay runs next, rather
	// than write every room on its way out.
	if !t.server.stopped() {
		_ = t.update(nil) // tried again if it fails
	}
}

// adopt takes a state that the store holds, and tells the players if it is news.
func (t *table) adopt(stored *room.Room) {
	news := stored.Revision() != t.room.Revision()
	t.room, t.current = *stored, true
	if !news {
		return
	}
	t.doubts = 0
	if t.room.Closed() || t.room.Revision() == 0 {
		t.server.dischargeRoom(t.code)
	}
	t.tellAll()
}

func (t *table) tellAll() {
	now := t.server.now()
	for _, c := range t.players {
		if c != nil {
			t.tell(c, now)
		}
	}
	t.tellVisitor(now)
	t.tellWatchers()
}

func (t *table) snapshot(c *client, now room.Time) protocol.Snapshot {
	s := t.room.Snapshot(c.seat, now)
	t.complete(&s, c.can)
	return s
}

// complete adds to a snapshot what the room itself does not know.
func (t *table) complete(s *protocol.Snapshot, can protocol.Features) {
	t.showOutage(s)
	if can&protocol.CanWatch != 0 {
		if t.token == "" {
			t.token = t.server.tokens.of(t.code)
		}
		s.Token = t.token
	}
}

// tell sends a player the room, or sends away one who no longer sits in it.
func (t *table) tell(c *client, now room.Time) {
	reason := t.room.Dismissal(c.seat, c.claim)
	switch {
	case reason != "":
		c.send(&protocol.Reply{Verb: protocol.Refused, Reason: reason})
		t.dismiss(c, websocket.CloseNormalClosure)
	case t.room.Holder(c.seat) != c.link && !t.room.Closed():
		// Either the same page is back on another connection, or this relay was
		// taken for dead. In both cases coming back does no harm.
		t.dismiss(c, websocket.CloseServiceRestart)
	default:
		c.send(&protocol.Reply{Verb: protocol.Room, Snapshot: t.snapshot(c, now)})
		if t.room.Closed() {
			t.dismiss(c, websocket.CloseNormalClosure)
		}
	}
}

func (t *table) dismiss(c *client, code int) {
	t.players[c.seat] = nil
	c.hangUp(code)
}
