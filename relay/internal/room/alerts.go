package room

import (
	"cmp"
	"slices"
	"time"

	"reversi/relay/internal/letter"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

const (
	// lookDelay is how long a player's page has to say that they have seen the news. A connection
	// proves nothing: its tab may be hidden, or its phone asleep.
	lookDelay = 8 * time.Second
	// A slow game's reminder comes when a quarter of the time is left, or this much if that is less.
	longestWarning = 24 * time.Hour
	// nobody is the author of what time or an event does.
	nobody protocol.Seat = -1
)

// alerts is how a seat's player is told of news. It is nil unless they have asked, and earlier
// rooms share it, so it is changed only through [seat.editAlerts].
type alerts struct {
	Devices letter.Devices `cbor:"1,keyasint"`
	// News came with the revision Since. It is sent at Due unless it is seen first.
	News  protocol.News `cbor:"2,keyasint,omitempty"`
	Since int64         `cbor:"3,keyasint,omitempty"`
	Due   Time          `cbor:"4,keyasint,omitempty"`
	// Sent is the latest news that went out, with the revision SentWith. It is worth showing until Expires.
	Sent     protocol.News `cbor:"5,keyasint,omitempty"`
	SentWith int64         `cbor:"6,keyasint,omitempty"`
	Expires  Time          `cbor:"7,keyasint,omitempty"`
	Reminder Time          `cbor:"8,keyasint,omitempty"`
}

func (s *seat) editAlerts() *alerts {
	s.alerts = new(*cmp.Or(s.alerts, &alerts{}))
	return s.alerts
}

func (a *alerts) deadline() Time {
	if a == nil {
		return 0
	}
	return earliest(a.Due, a.Reminder)
}

func (a *alerts) untold() bool { return a != nil && a.Due != 0 }

func (a *alerts) devices() letter.Devices {
	if a == nil {
		return nil
	}
	return a.Devices
}

// setDevices does nothing if they are those that the seat has.
func (r *Room) setDevices(who protocol.Seat, devices letter.Devices, at Moment) {
	switch s := &r.seats[who]; {
	case slices.Equal(devices, s.alerts.devices()):
	case len(devices) == 0:
		s.alerts = nil
	default:
		s.editAlerts().Devices = devices
		r.scheduleReminder(who, at)
	}
}

// Subscribe returns the room with a device among those of a key's seat, or r itself and the refusal.
func (r Room) Subscribe(key string, device letter.Device, at Moment) (Room, error) {
	who, err := r.seatFor(secret.DigestOf(key))
	switch {
	case r.revision == 0:
		return r, protocol.NoRoom
	case err != nil:
		return r, err
	case r.arranged():
		return r, protocol.SetByEvent
	case r.Closed():
		return r, protocol.RoomClosed
	case !r.Slow():
		return r, protocol.WrongPace
	}
	next := r
	next.setDevices(who, r.seats[who].alerts.devices().With(device), at)
	return r.become(next), nil
}

// Unsubscribe returns the room without a device in a key's seat. A key that has none changes nothing.
func (r Room) Unsubscribe(key, endpoint string, at Moment) Room {
	next := r
	if who, err := r.seatFor(secret.DigestOf(key)); err == nil {
		next.setDevices(who, r.seats[who].alerts.devices().Without(endpoint), at)
	}
	return r.become(next)
}

// Forget returns the room without a device that its push service no longer knows.
func (r Room) Forget(endpoint string, at Moment) Room {
	next := r
	for _, who := range bothSeats {
		next.setDevices(who, r.seats[who].alerts.devices().Without(endpoint), at)
	}
	return r.become(next)
}

// Seen returns the room once a player has looked at a revision.
func (r Room) Seen(who protocol.Seat, revision int64) Room {
	next := r
	if a := r.seats[who].alerts; a.untold() && revision >= a.Since {
		next.seats[who].editAlerts().Due = 0
	}
	return r.become(next)
}

// noteNews ends a step from before to r, which has its new revision.
func (r *Room) noteNews(before *Room, author protocol.Seat, at Moment) {
	for _, who := range bothSeats {
		s := &r.seats[who]
		if s.alerts == nil {
			continue
		}
		if r.match.Deadline() != before.match.Deadline() || r.boardRevision != before.boardRevision {
			r.scheduleReminder(who, at)
		}
		switch news := r.newsFor(who, before); {
		case who == author:
			s.editAlerts().Due = 0
		case news == "":
		// A new round's page has yet to come to its seat.
		case news == protocol.NewRound || s.presence() == protocol.Present && !r.Closed():
			a := s.editAlerts()
			a.News, a.Since, a.Due = news, r.revision, at.Now+lookDelay
		default:
			r.send(who, news, at)
		}
	}
}

func (r *Room) newsFor(who protocol.Seat, before *Room) protocol.News {
	switch v := r.visitor; {
	case r.closed == protocol.Cancelled:
		return ""
	case before.revision == 0:
		return protocol.NewRound
	case !r.Slow():
		return ""
	case r.match.Outcome().Over() && !before.match.Outcome().Over():
		return protocol.GameEnded
	case r.request.open() && r.request.id != before.request.id:
		return protocol.NewRequest
	case v.open() && v.id != before.LatestSeatRequest():
		return protocol.SeatWanted
	case r.match.Turn() == r.playerOf(who) && (r.boardRevision != before.boardRevision || r.full() != before.full()):
		return protocol.YourTurn
	}
	return ""
}

func (r *Room) scheduleReminder(who protocol.Seat, at Moment) {
	var reminder Time
	if c := &r.match.Clock; r.Slow() && c.Running && r.seatOf(c.Turn) == who {
		reminder = r.match.Deadline() - min(time.Duration(c.Control.Time)/4, longestWarning)
	}
	if reminder <= at.Now {
		reminder = 0
	}
	r.seats[who].editAlerts().Reminder = reminder
}

func (r *Room) send(who protocol.Seat, news protocol.News, at Moment) {
	a := r.seats[who].editAlerts()
	a.Sent, a.SentWith, a.Due = news, r.revision, 0
	a.Expires = cmp.Or(r.match.Deadline(), r.firstMoveDeadline(), r.expires)
}

// expireAlert runs a deadline of a seat's alerts, if one falls at this moment.
func (r *Room) expireAlert(at Moment) bool {
	for _, who := range bothSeats {
		switch s := &r.seats[who]; {
		case s.alerts == nil || at.Now != s.alerts.deadline():
			continue
		case at.Now == s.alerts.Due:
			r.send(who, s.alerts.News, at)
		case s.presence() == protocol.Present:
			a := s.editAlerts()
			a.Reminder, a.News, a.Since, a.Due = 0, protocol.DeadlineNear, r.revision, at.Now+lookDelay
		default:
			s.editAlerts().Reminder = 0
			r.send(who, protocol.DeadlineNear, at)
		}
		return true
	}
	return false
}

// notifications returns what went out since an earlier room. Of several for one seat, the latest replaces the others.
func (r *Room) notifications(before *Room) (letters []letter.Letter) {
	for _, who := range bothSeats {
		a := r.seats[who].alerts
		if a == nil || a.SentWith <= before.revision {
			continue
		}
		push := letter.Push{News: a.Sent, Room: r.code, Opponent: r.seats[who.Other()].name, Expires: a.Expires}
		if r.OfEvent() {
			push.Event, push.Round = r.pairing.event, r.pairing.round
		}
		letters = append(letters, a.Devices.Tell(cmp.Or(push.Event, r.code), push)...)
	}
	return letters
}
