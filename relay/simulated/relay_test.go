package simulated_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"reversi/engine"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
	"reversi/relay/simulated"
)

const hostKey, guestKey = "10000000000000000000000000", "20000000000000000000000000"

var code = room.CodeFor(hostKey)

func pair(pace string) (r *simulated.Relay, host, guest *simulated.Conn) {
	r = simulated.New()
	host, guest = r.Connect(), r.Connect()
	host.Send("create v=1 key=" + hostKey + " pace=" + pace)
	guest.Send("join v=1 can=slow key=" + guestKey + " code=" + code)
	return r, host, guest
}

func TestAConnectionLastsOnlyIfItAnswersPings(t *testing.T) {
	r, host, guest := pair("casual")
	for range 10 {
		r.Advance(protocol.PingInterval)
		for message, ok := host.Receive(); ok; message, ok = host.Receive() {
			if message == "ping" {
				host.Send("pong")
			}
		}
	}
	assert.Zero(t, host.CloseCode())
	assert.Equal(t, 1006, guest.CloseCode())
	assert.Equal(t, 5*time.Minute+protocol.SilenceLimit-10*protocol.PingInterval, r.Room(code, protocol.Host).Hold)
}

func TestDaysPassInOneCall(t *testing.T) {
	r, _, _ := pair("1d")
	r.Advance(25 * time.Hour)
	seat, err := r.Seat(code, guestKey)
	assert.NoError(t, err)
	assert.Equal(t, engine.OutOfTime, seat.Ending)
	r.Advance(30 * 24 * time.Hour)
	_, err = r.Seat(code, guestKey)
	assert.Equal(t, protocol.NoRoom, err)
}
