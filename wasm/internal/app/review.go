package app

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
)

// Review is a game that the player steps through.
type Review struct {
	Open bool
	// Played is the game under review, which nothing changes.
	Played engine.Game
	About  job.About
	// Shown is Played up to the move Ply, followed by any variation.
	Shown engine.Game
	Ply   int
	// Verdicts has an entry for each move of Played.
	Verdicts []job.Verdict
	Drill    Drill

	asides []aside
}

// Varying reports whether the board has left the played game.
func (r *Review) Varying() bool { return r.Shown.Len() > r.Ply }

// CanReview reports whether the game on the board may be reviewed: never while
// a room's game is live.
func (s *State) CanReview() bool {
	return s.Game().Len() > 0 && !s.Review.Open && !s.Lesson.Open && !s.Room.Live()
}

func (s *step) openReview(game engine.Game, about job.About) {
	s.Review = Review{Open: true, Played: game, About: about, Verdicts: make([]job.Verdict, game.Len())}
	s.Review.goTo(game.Len())
	s.Dialog, s.Lesson = "", Lesson{}
	s.changeGame()
	s.retryWorker()
	s.do(Focus{"previous"}, ShowBoard{})
}

func (s *step) closeReview() {
	if s.Review.Open {
		s.Review = Review{}
		s.changeGame()
		s.do(ClearFragment{})
	}
}

func (s *step) pressReviewControl(e Pressed) bool {
	if e.Action == "review" && s.CanReview() {
		s.openReview(s.Game(), job.About{})
		return true
	}
	r := &s.Review
	if !r.Open {
		return false
	}
	switch e.Action {
	case "close-review":
		s.closeReview()
	case "go":
		r.goTo(number(e.Value))
	case "previous":
		r.stepBack()
	case "next":
		r.stepOn()
	case "last":
		r.goTo(r.Played.Len())
	case "return":
		r.goTo(r.Ply)
	default:
		return s.pressDrillControl(e)
	}
	return true
}

func (r *Review) goTo(ply int) {
	r.Ply = min(max(ply, 0), r.Played.Len())
	r.Shown, r.Drill = r.Played.Prefix(r.Ply), Drill{}
}

func (r *Review) stepBack() {
	if r.Varying() {
		r.Shown = r.Shown.Prefix(r.Shown.Len() - 1)
	} else {
		r.goTo(r.Ply - 1)
	}
}

func (r *Review) stepOn() {
	if !r.Varying() {
		r.goTo(r.Ply + 1)
	}
}

// try shows a move: the game's own goes on with it, and another starts a variation.
func (r *Review) try(next engine.Game) {
	switch {
	case r.Drill.Active:
		r.Shown, r.Drill.Revealed = next, false
	case !r.Varying() && next.State() == r.Played.Prefix(r.Ply+1).State():
		r.goTo(r.Ply + 1)
	default:
		r.Shown = next
	}
}

// typeInReview reports whether the key steps through the game. On the board the
// arrows keep their usual job.
func (s *step) typeInReview(e Typed) bool {
	r := &s.Review
	switch {
	case !r.Open || r.Drill.Active || s.Dialog != "":
		return false
	case e.Key == "," || e.Key == "ArrowLeft" && e.Elsewhere:
		r.stepBack()
	case e.Key == "." || e.Key == "ArrowRight" && e.Elsewhere:
		r.stepOn()
	case e.Key == "Home" && e.Elsewhere:
		r.goTo(0)
	case e.Key == "End" && e.Elsewhere:
		r.goTo(r.Played.Len())
	default:
		return false
	}
	return true
}
