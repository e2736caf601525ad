package app

import "reversi/engine"

// Upgrade is a newer version of the page, whole in the cache.
type Upgrade struct {
	Ready bool
	// switching is set once the new version is asked to take over, and wanted
	// if the player asked for that.
	switching, wanted bool
}

// UpgradeReady tells that a newer version waits.
type UpgradeReady struct{}

// Upgraded tells that it has taken over, so that a reload will run it. The
// files of the running version stay at hand.
type Upgraded struct{}

func (UpgradeReady) apply(s *step) { s.Upgrade.Ready = true }

func (Upgraded) apply(s *step) {
	// A move may have been made since the switch was asked for.
	if s.Upgrade.switching && (s.untouched() || s.Upgrade.wanted && s.BetweenGames()) {
		// The switch stays under way: a second request would cancel this reload.
		s.do(Reload{})
		return
	}
	s.Upgrade = Upgrade{Ready: true}
}

// BetweenGames reports whether no game would be cut short by a reload.
func (s *State) BetweenGames() bool {
	return !s.Room.Entered && !s.Review.Open && !s.Lesson.Open && s.Dialog == "" &&
		!underWay(s.Local) && !underWay(s.Computer.Game)
}

func underWay(game engine.Game) bool { return game.Len() > 0 && !game.State().Over() }

// untouched reports whether a reload would lose nothing at all.
func (s *State) untouched() bool {
	return s.BetweenGames() && s.Local == newGame(engine.Size8) && !s.Aid && !s.Computer.Active
}

func (s *step) upgradeIfUnnoticed() {
	if s.Upgrade.Ready && !s.Upgrade.switching && s.untouched() {
		s.upgrade(false)
	}
}

func (s *step) upgrade(wanted bool) {
	s.Upgrade.switching, s.Upgrade.wanted = true, wanted
	s.do(SwitchVersion{})
}
