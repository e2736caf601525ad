package app

import "reversi/relay/protocol"

// QR is the code of a link, as an SVG path on a square grid.
type QR struct {
	Link, Path string
	Width      int
}

// SeatLink returns the link that moves this player's seat to another device,
// while the relay honours it.
func (s *State) SeatLink() string {
	room := &s.Room
	if room.ticket == "" || room.sending(protocol.Handover) || room.Left(room.Snapshot.Handover, s.Now) == 0 {
		return ""
	}
	return s.Site.Base + "#seat=" + room.Snapshot.Code + room.ticket
}

// PreparingSeatLink reports whether the relay has yet to accept the link.
func (s *State) PreparingSeatLink() bool { return s.Room.sending(protocol.Handover) }

// LinkToScan returns the link that the open dialog shows as a QR code, or "".
func (s *State) LinkToScan() string {
	switch s.Dialog {
	case QRDialog:
		return s.Site.Invitation(s.Room.Snapshot.Code)
	case HandoverDialog:
		return s.SeatLink()
	default:
		return ""
	}
}

func (s *step) pressSharingControl(e Pressed) bool {
	switch e.Action {
	case "copy":
		s.do(Copy{e.Value})
	case "share":
		s.do(Share{s.Site.Invitation(s.Room.Snapshot.Code)})
	case "qr":
		s.Dialog = QRDialog
		s.retryWorker()
	case "handover":
		if s.Room.Playing() && s.Room.Known() {
			s.Dialog, s.Copied = HandoverDialog, ""
			s.retryWorker()
			s.do(MakeSecret{})
		}
	default:
		return false
	}
	return true
}

func (s *step) offerSeat(ticket string) {
	s.Room.ticket = ticket
	s.command(protocol.Command{Verb: protocol.Handover, Ticket: ticket})
}

func (e Copied) apply(s *step) {
	note := "copy-by-hand"
	if e.OK {
		note = "copied"
	}
	if s.Dialog == "" {
		s.say(note, "")
	} else {
		s.Copied = note
		s.do(Focus{string(s.Dialog) + "-copied"})
	}
}

// followSeatLink only fills in a form, as an invitation does: a chat app's
// preview of the link must not use it up.
func (s *step) followSeatLink(text string) {
	s.Lobby.Moving = true
	opening := protocol.Command{Verb: protocol.Takeover, Version: protocol.Version, Key: protocol.Spell(make([]byte, protocol.KeyLength))}
	if len(text) == protocol.CodeLength+protocol.KeyLength {
		opening.Code, opening.Ticket = text[:protocol.CodeLength], text[protocol.CodeLength:]
	}
	if parsed, err := protocol.ParseCommand(string(opening.Append(nil))); err != nil || parsed != opening {
		s.complain("damaged-seat-link")
		return
	}
	s.Lobby.Code, s.Lobby.Ticket = opening.Code, opening.Ticket
	s.do(Focus{"take-over"})
}
