package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"

	"reversi/engine"
	"reversi/relay/internal/client"
	"reversi/relay/protocol"
)

// A room is two connections that play seeded games.
type room interface {
	// move plays the next move, and returns how long it took to reach both players.
	move() (time.Duration, error)
	close()
}

// script is a series of legal games.
type script struct {
	random  *rand.Rand
	moves   string
	players []engine.Player
	played  int
}

func newScript(number int) script { return script{random: rand.New(rand.NewPCG(uint64(number), 0))} }

// next returns a move. It starts a new game after the end of the last.
func (s *script) next() (square string, by engine.Player, newGame bool) {
	if s.played == len(s.players) {
		newGame = s.played > 0
		s.moves, s.players = client.RandomGame(engine.Size8, s.random.IntN)
		s.played = 0
	}
	s.played++
	return s.moves[2*s.played-2 : 2*s.played], s.players[s.played-1], newGame
}

type pair [2]*client.Conn

// dialPair connects to two servers that follow each other, if there are several.
func dialPair(pages []string, number int, header http.Header) (p pair, err error) {
	for i := range p {
		if p[i], err = client.Dial(pages[(number+i)%len(pages)], header); err != nil {
			p.close()
			break
		}
	}
	return p, err
}

func (p *pair) close() {
	for _, conn := range p {
		if conn != nil {
			conn.Close()
		}
	}
}

// relayRoom plays on the relay. Its arrays are indexed by seat.
type relayRoom struct {
	pair
	script
	hostKey string
	seen    [2]protocol.Snapshot
}

func openRelayRoom(pages []string, number int) (*relayRoom, error) {
	return openRoomWith(pages, number, 0)
}

func openRoomWith(pages []string, number int, can protocol.Features) (*relayRoom, error) {
	conns, err := dialPair(pages, number, nil)
	if err != nil {
		return nil, err
	}
	r := &relayRoom{pair: conns, script: newScript(number), hostKey: client.NewKey()}
	err = r.send(protocol.Host, protocol.Command{Verb: protocol.Create, Version: protocol.Version, Key: r.hostKey, Can: can})
	if err == nil {
		err = r.do(protocol.Guest, protocol.Command{
			Verb: protocol.Join, Version: protocol.Version, Key: client.NewKey(), Code: r.seen[protocol.Host].Code,
		})
	}
	// Rooms start at all stages of a game, as they would be on a real relay.
	for headStart := number % 60; headStart > 0 && err == nil; headStart-- {
		_, err = r.move()
	}
	return r, err
}

func (r *relayRoom) move() (time.Duration, error) {
	square, by, newGame := r.next()
	if newGame {
		if err := r.rematch(); err != nil {
			return 0, err
		}
	}
	mover := r.seen[protocol.Host].First
	if by == engine.White {
		mover = mover.Other()
	}
	started := time.Now()
	if err := r.do(mover, protocol.Command{Verb: protocol.Move, Square: square}); err != nil {
		return 0, err
	}
	if want := r.moves[:2*r.played]; r.seen[0].Moves != want || r.seen[1].Moves != want {
		return 0, fmt.Errorf("after %s the players see %s and %s", want, r.seen[0].Moves, r.seen[1].Moves)
	}
	return time.Since(started), nil
}

func (r *relayRoom) rematch() error {
	if err := r.do(protocol.Host, protocol.Command{Verb: protocol.Ask, Kind: protocol.NewGame}); err != nil {
		return err
	}
	return r.do(protocol.Guest, protocol.Command{Verb: protocol.Accept, Request: r.seen[protocol.Guest].Request.ID})
}

// do sends a command and waits until both players have seen its effect.
func (r *relayRoom) do(who protocol.Seat, cmd protocol.Command) error {
	err := r.send(who, cmd)
	for err == nil && r.seen[who.Other()].Revision < r.seen[who].Revision {
		err = r.receive(who.Other())
	}
	return err
}

func (r *relayRoom) send(who protocol.Seat, cmd protocol.Command) error {
	if !cmd.Verb.Opens() {
		cmd.ID, cmd.Revision = r.seen[who].Ack+1, r.seen[who].Revision
	}
	err := r.pair[who].Send(cmd)
	for answered := false; err == nil && !answered; answered = r.seen[who].Ack >= cmd.ID {
		err = r.receive(who)
	}
	return err
}

func (r *relayRoom) receive(who protocol.Seat) error {
	reply, err := r.pair[who].Receive()
	if err != nil {
		return err
	}
	if reply.Verb == protocol.Refused {
		return fmt.Errorf("refused: %w", reply.Reason)
	}
	r.seen[who] = reply.Snapshot
	return nil
}

// audit returns to the room on a new connection, counts the confirmed moves of
// the last game that are not there, and leaves.
func (r *relayRoom) audit(page string) (lost int, err error) {
	confirmed := r.seen[protocol.Host]
	r.close()
	if r.pair[protocol.Host], err = client.Dial(page, nil); err != nil {
		return 0, err
	}
	defer r.close()
	r.seen[protocol.Host] = protocol.Snapshot{}
	err = r.send(protocol.Host, protocol.Command{
		Verb: protocol.Resume, Version: protocol.Version, Key: r.hostKey, Code: confirmed.Code,
	})
	found, kept := r.seen[protocol.Host], confirmed.Moves
	for kept != "" && (found.Game != confirmed.Game || !strings.HasPrefix(found.Moves, kept)) {
		kept = kept[:len(kept)-2]
		lost++
	}
	if isGone(err) {
		return lost, nil
	}
	if err != nil {
		return 0, err
	}
	return lost, r.send(protocol.Host, protocol.Command{Verb: protocol.Leave})
}

// bareRoom sends the same moves through the forwarder.
type bareRoom struct {
	pair
	script
}

func openBareRoom(pages []string, number int) (*bareRoom, error) {
	conns, err := dialPair(pages, number, http.Header{pairHeader: {strconv.Itoa(number)}})
	if err != nil {
		return nil, err
	}
	return &bareRoom{conns, newScript(number)}, errors.Join(expectAnything(conns[0]), expectAnything(conns[1]))
}

func (r *bareRoom) move() (time.Duration, error) {
	square, by, _ := r.next()
	started := time.Now()
	err := r.pair[by].Send(protocol.Command{Verb: protocol.Move, ID: int64(r.played), Revision: int64(r.played), Square: square})
	for _, who := range []engine.Player{by, by.Opponent()} {
		if err == nil {
			err = expectAnything(r.pair[who])
		}
	}
	return time.Since(started), err
}

func expectAnything(conn *client.Conn) error {
	_ = conn.Socket.SetReadDeadline(time.Now().Add(protocol.SilenceLimit))
	_, _, err := conn.Socket.ReadMessage()
	return err
}
