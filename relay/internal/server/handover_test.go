package server_test

import (
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
)

func TestASeatMovesToAnotherDeviceAndTheOldPageIsTold(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, laptop := r.pair(t)
	relaytest.Play(host, laptop, "d3c3")
	takeover := command{Verb: protocol.Takeover, Code: host.Room.Code, Ticket: client.NewKey()}
	laptop.Must(command{Verb: protocol.Handover, Ticket: takeover.Ticket})

	phone := relaytest.Connect(t, r.page)
	phone.Must(takeover)
	assert.Equal(t, protocol.Reply{Verb: protocol.Refused, Reason: protocol.Moved}, laptop.Next())
	assert.Equal(t, websocket.CloseNormalClosure, laptop.CloseCode())
	assert.Equal(t, protocol.BadTicket, relaytest.Connect(t, r.page).Do(takeover))
	relaytest.Play(host, phone, "b3b2")

	// From then on the phone's own tabs follow the usual rule.
	phone.Reload(r.page)
	assert.Equal(t, protocol.Replaced, phone.Next().Reason)
}
