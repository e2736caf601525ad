package event

import (
	"cmp"
	"time"
)

const (
	lifetime = 365 * 24 * time.Hour // after the last activity
	// closedHold is long, since a device that holds a key may be away for months.
	closedHold = lifetime

	// The break before an unattended round. Over the board it leaves time to notice a mistyped score.
	onlineBreak       = 20 * time.Second
	overTheBoardBreak = time.Minute

	// How often the rooms of unfinished games are asked whether a result has gone astray.
	timedReminder = time.Minute
	slowReminder  = 4 * time.Hour
)

// Deadline returns when [Event.Advance] next has something to do. Every event that exists has one.
func (e *Event) Deadline() Time {
	return min(e.expires, cmp.Or(e.nextRound, e.expires), cmp.Or(e.nextReminder, e.expires))
}

// Advance returns the event once its deadline has come: it starts an unattended round,
// reminds its rooms, or expires. In the end it is the event that does not exist.
func (e *Event) Advance(at Moment) *Event {
	if e.revision == 0 || at.Now < e.Deadline() {
		return e
	}
	next := e.draft()
	switch {
	case e.closed:
		return new(Event)
	case at.Now >= e.expires:
		next.close(at.Now)
	case e.nextRound == 0: // no game runs during a break, so only one of the two can be due
		next.remind()
		next.nextReminder = at.Now + e.reminderInterval()
	case e.countPlaying() < 2:
		next.settings.Unattended, next.nextRound = false, 0
	default:
		next.startRound(at)
		next.afterActivity(e, at.Now)
	}
	return next
}

// afterActivity sets a draft's deadlines, given the revision that it was made from.
func (e *Event) afterActivity(before *Event, now Time) {
	if e.closed {
		return
	}
	e.expires = now + lifetime
	e.scheduleRound(before, now)
	e.nextReminder = 0
	for range e.running() {
		e.nextReminder = cmp.Or(before.nextReminder, now+e.reminderInterval())
		break
	}
}

func (e *Event) scheduleRound(before *Event, now Time) {
	switch {
	case !e.settings.Unattended || len(e.rounds) == 0 || e.inLastRound() || !e.complete():
		e.nextRound = 0
	case e.latest().deserted() && !before.complete():
		// Only the result that ends the round stops it, so that the organiser can turn it on again.
		e.settings.Unattended = false
	case e.settings.OverTheBoard:
		e.nextRound = cmp.Or(e.nextRound, now+overTheBoardBreak)
	default:
		e.nextRound = cmp.Or(e.nextRound, now+onlineBreak)
	}
}

func (e *Event) reminderInterval() time.Duration {
	if e.settings.Pace.Slow() {
		return slowReminder
	}
	return timedReminder
}

func (e *Event) delete(r *request) error {
	e.close(r.at.Now)
	return nil
}

func (e *Event) close(now Time) {
	*e = Event{code: e.code, revision: e.revision, closed: true, expires: now + closedHold}
}
