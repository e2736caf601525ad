package keep

// Alert is the wish to be notified about a seat or a place, under its [SeatID]. It belongs to
// this browser's subscription, so it goes into no file.
type Alert struct {
	OfEvent bool
	// Endpoint is the address that the relay has confirmed. It is empty for a seat's new key.
	Endpoint string
	// Off is set from the end of the wish until the relay has heard of that.
	Off bool
}

// Merge lets turning off win.
func (a Alert) Merge(other Alert) Alert {
	return Alert{a.OfEvent || other.OfEvent, max(a.Endpoint, other.Endpoint), a.Off || other.Off}
}

func (a Alert) fields() fields {
	return fields("").withFlag("event", a.OfEvent).with("endpoint", a.Endpoint).withFlag("off", a.Off)
}

func decodeAlert(f fields) Alert { return Alert{f.flag("event"), f.text("endpoint"), f.flag("off")} }

// KeptAlert is an alert with its id.
type KeptAlert struct {
	ID SeatID
	Alert
}

// AllAlerts includes those that are off.
func (s *Store) AllAlerts() (alerts []KeptAlert) {
	for _, id := range s.Alerts.IDs() {
		alert, _ := s.Alerts.Get(id)
		alerts = append(alerts, KeptAlert{SeatID(id), alert})
	}
	return alerts
}

// Notifies reports whether a seat or a place has an alert that is on.
func (s *Store) Notifies(id SeatID) bool {
	alert, found := s.Alerts.Get(string(id))
	return found && !alert.Off
}

// StartLink marks, under its code, the room or event whose link an installed page starts on.
// That link comes at every start, and must count only at the first.
type StartLink struct{}

// Merge has nothing to choose.
func (l StartLink) Merge(StartLink) StartLink { return l }

func (StartLink) fields() fields { return "used=1" }

func decodeStartLink(fields) StartLink { return StartLink{} }
