package session

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

// subscribeLimit is long, since the service worker may first have to download the whole page.
const subscribeLimit = 90 * ui.Second

// Alerts keeps the browser's subscription and the relay in step with the store's alerts. It has a
// connection only while there is something to send.
//
// Each load of the page sends every alert again, and so does a change of language. That mends
// whatever has changed meanwhile: the subscription, the relay's key, or its list of devices.
type Alerts struct {
	// Ended tells how a turning on has ended, with no problem if it went well, or why an alert
	// has stopped. A problem is the browser's, a [protocol.Refusal] or [Unanswered].
	Ended func(id keep.SeatID, problem string)

	page       *ui.Context
	store      *keep.Store
	connection Connection
	// asked is what the player is turning on. It is stored once the relay has it.
	asked keep.KeptAlert
	// erased are told to the relay once, and are never stored again.
	erased []keep.KeptAlert
	// sentIn holds the language in which this tab has sent each alert.
	sentIn map[string]string

	// The key and the subscription are dropped once nothing is due, since another tab may change them.
	key          string
	subscription ui.Subscribed
	// subscribeBy is set while the browser is asked for the subscription.
	subscribeBy ui.Duration
	// sending has a Verb while its answer is awaited.
	sending protocol.Command
	lastID  int64
}

// NewAlerts returns one that has sent nothing.
func NewAlerts(page *ui.Context, store *keep.Store) *Alerts {
	a := &Alerts{page: page, store: store, sentIn: map[string]string{}}
	a.connection = Connection{Page: page, Opened: func() {}, Replied: a.receive, Failed: a.fail}
	return a
}

// TurnOn follows the player's permission.
func (a *Alerts) TurnOn(id keep.SeatID, ofEvent bool) {
	a.asked = keep.KeptAlert{ID: id, Alert: keep.Alert{OfEvent: ofEvent}}
}

// TurnOff shows at once, and reaches the relay when it can.
func (a *Alerts) TurnOff(id keep.SeatID) {
	if a.store.Notifies(id) {
		a.store.Alerts.Add(string(id), keep.Alert{Off: true})
	}
	if a.asked.ID == "" && !a.anyOn() {
		a.page.Do(ui.Unsubscribe{})
	}
}

func (a *Alerts) anyOn() bool {
	return slices.ContainsFunc(a.store.AllAlerts(), func(alert keep.KeptAlert) bool { return !alert.Off })
}

// Update takes the socket's events, the browser's answers, and the passing of time.
func (a *Alerts) Update(event ui.Event) {
	a.connection.Update(event)
	switch e := event.(type) {
	case keep.Erased:
		if e.Here { // even with no alert, since one may have been on its way to the relay
			a.erased = e.Alerts
			a.page.Do(ui.Unsubscribe{})
		}
	case ui.Subscribed:
		a.takeSubscription(e)
	case ui.Ticked:
		if a.page.Now >= a.subscribeBy {
			a.takeSubscription(ui.Subscribed{Problem: ui.PushFailed})
		}
	}
	if !a.store.Started() || a.store.Reading() {
		return
	}
	for _, alert := range a.store.AllAlerts() {
		_, note := a.store.Pass(alert.ID)
		if held := a.store.HasSeat(alert.ID) || a.store.Passes.Has(string(alert.ID)); !alert.Off && (!held || note.Over) {
			a.TurnOff(alert.ID)
		}
	}
}

func (a *Alerts) takeSubscription(answer ui.Subscribed) {
	if a.subscribeBy == 0 {
		return
	}
	if a.subscribeBy, a.subscription = 0, answer; answer.Problem == "" {
		return
	}
	for _, alert := range a.store.AllAlerts() {
		// Any other problem may pass, and the next load tries again.
		if a.sentIn[string(alert.ID)] = a.language(); answer.Problem == ui.PushDenied && !alert.Off {
			a.stop(alert.ID, answer.Problem)
		}
	}
	a.giveUp(answer.Problem)
}

func (a *Alerts) language() string { return string(a.page.Language()) }

// stop ends an alert against the player's wish.
func (a *Alerts) stop(id keep.SeatID, problem string) {
	if id == a.asked.ID {
		a.asked.ID = ""
	}
	a.TurnOff(id)
	a.Ended(id, problem)
}

func (a *Alerts) giveUp(problem string) {
	if a.asked.ID != "" {
		a.stop(a.asked.ID, problem)
	}
}

// due returns the next alert to send. It has no ID if there is none.
func (a *Alerts) due() keep.KeptAlert {
	if len(a.erased) > 0 {
		a.erased[0].Off = true
		return a.erased[0]
	}
	if a.asked.ID != "" {
		return a.asked
	}
	for _, alert := range a.store.AllAlerts() {
		// The language is that of the tab in view.
		if alert.Off || a.sentIn[string(alert.ID)] != a.language() && (!a.page.Hidden || alert.Endpoint == "") {
			return alert
		}
	}
	return keep.KeptAlert{}
}

// Settle sends what is due. It must come after all else that an event does.
func (a *Alerts) Settle() {
	c := &a.connection
	switch alert := a.due(); {
	case a.sending.Verb != "":
	case alert.ID == "":
		c.Close()
		a.key, a.subscription, a.subscribeBy = "", ui.Subscribed{}, 0
	case !alert.Off && a.key != "" && a.subscription.Endpoint == "":
		if c.Close(); a.subscribeBy == 0 {
			a.subscribeBy = a.page.Now + subscribeLimit
			a.page.Do(ui.Subscribe{Key: a.key})
		}
		a.page.WakeAt(a.subscribeBy)
	case c.phase == idle:
		c.Dial()
	case c.open && c.phase != waitingToRedial:
		a.sending = a.command(alert)
		c.Send(a.sending)
	}
	c.SetTimer()
}

func (a *Alerts) command(alert keep.KeptAlert) protocol.Command {
	a.lastID++
	push := &protocol.Subscription{OfEvent: alert.OfEvent, Endpoint: alert.Endpoint}
	command := protocol.Command{Verb: protocol.PushOff, Version: protocol.Version, ID: a.lastID, Code: alert.ID.Code(), Key: alert.ID.Key(), Push: push}
	switch s := &a.subscription; {
	case alert.Off:
	case a.key == "":
		return protocol.Command{Verb: protocol.PushKey, Version: protocol.Version, ID: a.lastID}
	default:
		command.Verb, push.Endpoint, push.P256dh, push.Auth, push.Language = protocol.PushOn, s.Endpoint, s.P256dh, s.Auth, a.language()
	}
	return command
}

// fail goes on trying what is stored. A player who waits is told at once instead.
func (a *Alerts) fail(ui.Cause) {
	// The relay may have taken it, and the subscription stays for the others, so it must be taken back.
	if s := &a.sending; s.Verb == protocol.PushOn && keep.NewSeatID(s.Code, s.Key) == a.asked.ID && a.anyOn() {
		a.store.Alerts.Add(string(a.asked.ID), keep.Alert{OfEvent: s.Push.OfEvent, Endpoint: s.Push.Endpoint, Off: true})
	}
	a.sending, a.erased = protocol.Command{}, nil
	a.connection.Redial()
	a.giveUp(Unanswered)
}

// receive takes any answer for that of the one command which is on its way: a refusal of
// one that the relay could not read has no ID.
func (a *Alerts) receive(reply *protocol.Reply) {
	sent := a.sending
	id := keep.NewSeatID(sent.Code, sent.Key)
	switch {
	case sent.Verb == "":
		return
	case isPassing(reply.Reason):
		a.fail(ui.Unreachable)
		return
	case sent.Verb == protocol.PushOff && len(a.erased) > 0:
		a.erased = a.erased[1:]
	case sent.Verb == protocol.PushOff:
		if !a.store.Notifies(id) {
			a.store.Alerts.Remove(string(id))
		}
	case sent.Verb == protocol.PushKey:
		if a.key = reply.PublicKey; a.key == "" {
			a.subscribeBy = a.page.Now + subscribeLimit
			a.takeSubscription(ui.Subscribed{Problem: string(protocol.UnknownCommand)})
		}
	case reply.Reason == "":
		a.confirm(id, sent.Push)
	case id == a.asked.ID || !voidsKey(reply.Reason) && !IsEventGone(reply.Reason):
		a.stop(id, string(reply.Reason))
	default: // the alert goes with its seat, or moves to the seat's new key
		a.sentIn[string(id)] = a.language()
	}
	a.sending = protocol.Command{}
	a.connection.Establish()
}

func (a *Alerts) confirm(id keep.SeatID, push *protocol.Subscription) {
	a.sentIn[string(id)] = push.Language
	asked := id == a.asked.ID
	// One that was turned off meanwhile must be taken back at the address that the relay now has.
	a.store.Alerts.Set(string(id), keep.Alert{OfEvent: push.OfEvent, Endpoint: push.Endpoint, Off: !asked && !a.store.Notifies(id)})
	if asked {
		a.asked.ID = ""
		a.Ended(id, "")
	}
}

// acknowledge follows the showing of a snapshot. It spares the player the notification that the
// relay holds back, and takes away any that has come.
func (s *Seat) acknowledge() {
	if s.acknowledged || !s.connection.Live() && !Concluded(&s.Snapshot) {
		return
	}
	if s.Snapshot.Untold && s.connection.Live() {
		s.acknowledged = true
		s.connection.Send(protocol.Command{Verb: protocol.Seen, Revision: s.Snapshot.Revision})
	}
	if len(s.store.Alerts.IDs()) > 0 {
		s.acknowledged = true
		s.page.Do(ui.CloseNotifications{Code: s.ID.Code()})
	}
}
