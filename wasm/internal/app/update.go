package app

import (
	"reversi/engine"
	"reversi/relay/protocol"
)

// step is a state on its way through one event.
type step struct {
	State
	effects []Effect
	notes   []Note
}

// Update returns the state after an event, and what the browser must do.
func Update(state State, event Event, now protocol.Duration) (State, []Effect) {
	s := step{State: state}
	s.Now = now
	event.apply(&s)
	s.playChosenMove()
	s.employWorker()
	s.upgradeIfUnnoticed()
	s.narrate(&state)
	if !s.Position().Size().Contains(s.Cursor) {
		s.Cursor = 0
	}
	return s.State, s.effects
}

// Deadline returns the next time at which the page changes by itself, or zero.
func (s *State) Deadline() protocol.Duration {
	return earliest(s.Link.deadline, s.Room.nextSecond(s.Now), s.chosenMoveDue())
}

// earliest ignores zero, which stands for never.
func earliest(times ...protocol.Duration) (first protocol.Duration) {
	for _, t := range times {
		if t != 0 && (first == 0 || t < first) {
			first = t
		}
	}
	return first
}

func (s *step) do(effects ...Effect) { s.effects = append(s.effects, effects...) }

// random is splitmix64, for choices that need no secrecy.
func (s *step) random() uint64 {
	s.seed += 0x9e3779b97f4a7c15
	z := (s.seed ^ s.seed>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (e Started) apply(s *step) {
	s.Site, s.seed, s.Hidden, s.CanShare = e.Site, e.Seed, e.Hidden, e.CanShare
	s.Preferences = readPreferences(e.Query, e.Languages)
	s.Computer.Settings = Settings{Level: defaultLevel, Side: "first"}
	s.Computer.Next = s.Computer.Settings
	s.Local = newGame(engine.Size8)
	s.recoverSeat(e.Seat)
	s.follow(e.Fragment)
}

func (Ticked) apply(s *step) { s.watchLink() }

func (e Pressed) apply(s *step) {
	switch e.Action {
	case "cell":
		s.pressCell(e.Value)
	case "dismiss":
		s.closeDialogOtherThan("")
	case "help":
		s.Dialog = HelpDialog
	case "retry-worker":
		s.retryWorker()
	case "upgrade":
		s.upgrade(true)
	default:
		_ = s.pressGameControl(e) || s.pressPreference(e) || s.pressComputerControl(e) ||
			s.pressLobbyControl(e) || s.pressRoomControl(e) || s.pressSharingControl(e) ||
			s.pressImportControl(e) || s.pressExportControl(e) || s.pressReviewControl(e) || s.pressLessonControl(e)
	}
}

func (e Shown) apply(s *step) {
	if s.Hidden = !e.InFront; e.InFront {
		Woke{}.apply(s)
	}
}

func (s *step) closeDialogOtherThan(kept Dialog) {
	switch s.Dialog {
	case kept:
		return
	case OnlineDialog:
		s.abandonLobby()
	case ImportDialog:
		s.Import = Import{}
		s.do(ClearFragment{})
	}
	s.Dialog = ""
}

// leaveModes clears the board for another kind of game.
func (s *step) leaveModes() {
	s.closeReview()
	s.Lesson, s.Computer.Active, s.Dialog = Lesson{}, false, ""
	s.changeGame()
}
