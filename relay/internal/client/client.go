// Package client speaks the relay's protocol from Go, for the load benchmark
// and the tests.
package client

import (
	"crypto/rand"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"reversi/engine"
	"reversi/relay/protocol"
)

var dialer = websocket.Dialer{
	HandshakeTimeout: protocol.SilenceLimit,
	ReadBufferSize:   1024, WriteBufferPool: new(sync.Pool),
}

// Conn is one connection. One goroutine may receive while others send.
type Conn struct {
	Socket  *websocket.Conn
	writing sync.Mutex
}

// HandshakeError is the HTTP status with which a relay refused a connection.
type HandshakeError int

func (e HandshakeError) Error() string { return "connection refused: " + http.StatusText(int(e)) }

// Dial connects to the relay whose page is at the given address.
func Dial(page string, header http.Header) (*Conn, error) {
	return DialWith(&dialer, page, header)
}

// DialWith is [Dial] through a dialer of the caller's.
func DialWith(d *websocket.Dialer, page string, header http.Header) (*Conn, error) {
	socket, response, err := d.Dial("ws"+strings.TrimSuffix(strings.TrimPrefix(page, "http"), "/")+"/ws", header)
	if response != nil {
		_ = response.Body.Close()
		if err != nil {
			err = HandshakeError(response.StatusCode)
		}
	}
	if err != nil {
		return nil, err
	}
	return &Conn{Socket: socket}, nil
}

// Send writes a command.
func (c *Conn) Send(cmd protocol.Command) error { return c.SendText(cmd.Append(nil)) }

// SendText writes any message.
func (c *Conn) SendText(message []byte) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	return c.Socket.WriteMessage(websocket.TextMessage, message)
}

// Receive returns the next reply that is not a ping, and answers those.
func (c *Conn) Receive() (protocol.Reply, error) {
	for {
		_ = c.Socket.SetReadDeadline(time.Now().Add(protocol.SilenceLimit))
		_, message, err := c.Socket.ReadMessage()
		if err != nil {
			return protocol.Reply{}, err
		}
		reply, err := protocol.ParseReply(string(message))
		if err != nil || reply.Verb != protocol.Ping {
			return reply, err
		}
		// If this fails so will a read, after the messages that are still to come.
		_ = c.Send(protocol.Command{Verb: protocol.Pong})
	}
}

// Close drops the connection without a closing handshake.
func (c *Conn) Close() { _ = c.Socket.Close() }

// NewKey returns a fresh secret.
func NewKey() string {
	random := make([]byte, protocol.KeyLength)
	_, _ = rand.Read(random) // documented never to fail
	return protocol.Spell(random)
}

// RandomGame returns the squares of a whole legal game, and who plays each.
// pick returns a number below n.
func RandomGame(size engine.Size, pick func(n int) int) (transcript string, players []engine.Player) {
	state, _ := engine.Initial(size)
	for legal := state.LegalMoves(state.Player()); len(legal) > 0; legal = state.LegalMoves(state.Player()) {
		cell := legal[pick(len(legal))]
		transcript, players = transcript+size.Square(cell), append(players, state.Player())
		state, _ = state.Play(cell)
	}
	return transcript, players
}
