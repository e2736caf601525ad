package app

import "reversi/relay/protocol"

// Lobby is the form that creates or joins a room.
type Lobby struct {
	// Code is the text of the code field.
	Code string
	// Invited is set when a link filled it in.
	Invited bool
	// Moving is set when a seat link opened the form, and Ticket is its secret.
	Moving bool
	Ticket string
	// Problem is the key of the sentence that says what went wrong, or empty.
	Problem string

	// opening is the command that takes the seat on every connection.
	opening protocol.Command
	// key outlives a failed attempt: if only the reply was lost, the next
	// attempt finds the same seat.
	key string
	// invitation is a link that waits until the current room is left.
	invitation string
}

// Waiting reports whether the relay's answer to the form is awaited.
func (l *Lobby) Waiting() bool { return l.opening.Verb != "" }

func (s *step) pressLobbyControl(e Pressed) bool {
	switch e.Action {
	case "online":
		if !s.Room.Entered {
			s.openLobby()
		}
	case "code":
		s.Lobby.Code = e.Value
	case "create":
		s.knock(protocol.Command{Verb: protocol.Create, Size: s.Position().Size(), Aid: s.Aid})
	case "join":
		if code, ok := protocol.ParseCode(s.Lobby.Code); ok {
			s.knock(protocol.Command{Verb: protocol.Join, Code: code})
		} else {
			s.complain("bad-code")
		}
	case "take-over":
		s.knock(protocol.Command{Verb: protocol.Takeover, Code: s.Lobby.Code, Ticket: s.Lobby.Ticket})
	default:
		return false
	}
	return true
}

// openLobby also tries the relay, to say at once if there is none.
func (s *step) openLobby() {
	s.Dialog, s.Lobby = OnlineDialog, Lobby{key: s.Lobby.key}
	s.dial()
}

func (s *step) abandonLobby() {
	s.hangUp()
	s.Lobby = Lobby{key: s.Lobby.key}
	s.Story.Notes = nil
	s.do(KeepSeat{}, ClearFragment{})
}

func (s *step) complain(problem string) {
	s.Lobby.Problem = "problem." + problem
	s.whisper(s.Lobby.Problem, "")
	// Behind a modal dialog the status line is silent.
	s.do(Focus{"online-problem"})
}

func (s *step) knock(opening protocol.Command) {
	if s.Dialog != OnlineDialog || s.Lobby.Waiting() {
		return
	}
	opening.Version = protocol.Version
	s.Lobby.opening, s.Lobby.Problem = opening, ""
	if s.Lobby.key == "" {
		s.do(MakeSecret{})
		return
	}
	s.askForSeat()
}

func (e SecretMade) apply(s *step) {
	switch secret := protocol.Spell(e.Random[:]); {
	case s.Dialog == HandoverDialog:
		s.offerSeat(secret)
	case s.Lobby.Waiting() && s.Lobby.key == "":
		s.Lobby.key = secret
		s.askForSeat()
	}
}

// askForSeat stores the key before it is sent, so a lost reply costs no seat.
func (s *step) askForSeat() {
	s.Lobby.opening.Key = s.Lobby.key
	s.keepSeat()
	if s.Link.Phase == Dialing {
		// The lobby's own try is still connecting, and will carry the command.
		s.Link.deadline = s.Now + dialLimit
		return
	}
	s.dial()
}

// keepSeat stores the opening command in its wire form. Without a claim, the
// page that reads it takes the seat from any older one.
func (s *step) keepSeat() {
	opening := s.Lobby.opening
	opening.Claim = 0
	s.do(KeepSeat{string(opening.Append(nil))})
}

func (s *step) recoverSeat(stored string) {
	opening, err := protocol.ParseCommand(stored)
	if err != nil || !opening.Verb.Opens() {
		return
	}
	s.Lobby = Lobby{Code: opening.Code, Ticket: opening.Ticket, Moving: opening.Ticket != "", opening: opening, key: opening.Key}
	if opening.Verb == protocol.Resume {
		s.Room = Room{Entered: true, confirmed: s.Local}
	} else {
		s.Dialog = OnlineDialog
	}
	s.dial()
}

// turnAway ends an attempt to create or join.
func (s *step) turnAway(problem string) {
	s.hangUp()
	s.Lobby.opening = protocol.Command{}
	s.complain(problem)
}

func (s *step) refuseEntry(reason protocol.Refusal) {
	if !isPassing(reason) {
		s.Lobby.key, s.Lobby.Ticket = "", ""
		s.do(KeepSeat{})
	}
	s.turnAway(string(reason))
}

// isPassing reports whether the same command may work later.
func isPassing(reason protocol.Refusal) bool {
	return reason == protocol.Unavailable || reason == protocol.TooFast || reason == protocol.RelayFull
}
