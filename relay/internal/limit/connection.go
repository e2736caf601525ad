package limit

import (
	"time"

	"golang.org/x/time/rate"
)

// Connection is what one connection may still do. Only its own reader and commands use it.
// Where a method returns a duration, the caller waits for that long.
type Connection struct {
	// Address is shared with the other connections from there.
	Address    *Allowance
	messages   *rate.Limiter
	wrongCodes int
	// These are made when they are first needed.
	searches, subscriptions *rate.Limiter
}

// AllowMessage counts a message, unless it is one too many.
func (c *Connection) AllowMessage() bool { return c.messages.Allow() }

// AllowSubscription counts a change to a device's notifications, unless it is one too many.
func (c *Connection) AllowSubscription() bool {
	return allowInMinute(&c.subscriptions, subscriptionsInMinute)
}

func allowInMinute(limiter **rate.Limiter, n int) bool {
	if *limiter == nil {
		*limiter = per(time.Minute, n)
	}
	return (*limiter).Allow()
}

// DelayMessage slows a flood that is spread over many connections. Neighbours at its
// address who play at a human pace do not wait behind it.
func (c *Connection) DelayMessage(sinceLast time.Duration) time.Duration {
	if sinceLast >= rapidGap {
		return 0
	}
	return c.Address.rapidMessages.Reserve().Delay()
}

// DelayPing counts a WebSocket ping, which cannot be refused.
func (c *Connection) DelayPing() time.Duration {
	return max(c.messages.Reserve().Delay(), c.Address.rapidMessages.Reserve().Delay())
}

// CountWrongCode holds back the answer once the address has sent too many, which
// slows a guesser who comes on a new connection each time.
func (c *Connection) CountWrongCode() time.Duration {
	c.wrongCodes++
	if c.Address.wrongCodes.Allow() {
		return 0
	}
	return guessPause
}

// Guessing singles out a connection, so that one guesser cannot lock out a school.
func (c *Connection) Guessing() bool {
	return c.wrongCodes >= typingMistakes && c.Address.wrongCodes.Tokens() < 1
}
