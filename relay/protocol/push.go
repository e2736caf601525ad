package protocol

import "strings"

// Any connection may send these. Each is answered with [PushDone] or [PushRefused], and its ID.
const (
	// PushKey asks for the relay's public key, with which a browser subscribes.
	PushKey Verb = "push-key"
	// PushOn has a device told of what happens to the Key's seat in a slow room, or to its
	// place in a tournament. It lasts until the room or event is removed, or that key is voided.
	PushOn Verb = "push-on"
	// PushOff needs only the Endpoint. It is done even if the room or event has gone.
	PushOff Verb = "push-off"
)

// The relay sends these.
const (
	PushDone    Verb = "push-done"
	PushRefused Verb = "push-refused"
)

// Seen tells, on a seat's connection, that the player has the Revision before their eyes.
// It answers [Snapshot.Untold], has no ID, and gets no answer of its own.
const Seen Verb = "seen"

// Refusals of a subscription.
const (
	// BadSubscription means an address or keys that no browser gives.
	BadSubscription Refusal = "bad-subscription"
	// UnknownPushService means an address that the relay may not call.
	UnknownPushService Refusal = "unknown-push-service"
)

const (
	// MaxDevices are told for one seat or place. One more replaces the oldest.
	MaxDevices = 3
	// MaxPushCommandSize is in bytes.
	MaxPushCommandSize = 2048
)

// OfPush reports whether the verb is about notifications.
func (v Verb) OfPush() bool { return strings.HasPrefix(string(v), "push-") }

// Subscription is where one browser gets notifications.
type Subscription struct {
	// OfEvent is set if the command's Code is an event's, and not a room's.
	OfEvent bool
	// These are as in the browser's PushSubscription.toJSON.
	Endpoint, P256dh, Auth string
	// Language is two letters, which come back in each notification.
	Language string
}

// News is what a notification tells.
type News string

// The kinds of news.
const (
	YourTurn     News = "turn"
	NewRequest   News = "request"
	SeatWanted   News = "seat"
	NewRound     News = "round"
	DeadlineNear News = "deadline"
	GameEnded    News = "over"
)

func (s *Subscription) append(l line) line {
	return l.flag("event", s.OfEvent).text("endpoint", s.Endpoint).word("p256dh", s.P256dh).word("auth", s.Auth).word("lang", s.Language)
}

func (s *Subscription) read(f *fields) {
	switch f.name {
	case "event":
		s.OfEvent = f.flag()
	case "endpoint":
		s.Endpoint = f.text()
	case "p256dh":
		s.P256dh = f.value
	case "auth":
		s.Auth = f.value
	case "lang":
		s.Language = f.value
		f.require(len(s.Language) == len("fr") && strings.Trim(s.Language, "abcdefghijklmnopqrstuvwxyz") == "")
	}
}
