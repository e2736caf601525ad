package app

import (
	"slices"

	"reversi/engine"
)

// Drill takes one player's mistakes in turn, each as a position to play again.
// Review.Ply is the current one, and Review.Shown holds the attempt.
type Drill struct {
	Active bool
	// Plies are the mistakes, and At the index of the current one.
	Plies []int
	At    int
	// Hinted and Revealed are set once the hint or the answer is asked for.
	Hinted, Revealed bool
}

// Found reports whether the attempt on the board is near enough to the best.
func (r *Review) Found() bool {
	value, _ := r.Verdicts[r.Ply].Of(r.Shown.State().Last())
	return r.Varying() && value.Sound
}

// CanDrill reports whether the verdicts have settled, which a drill needs.
func (r *Review) CanDrill() bool { return r.Judged() == len(r.Verdicts) }

func (s *step) pressDrillControl(e Pressed) bool {
	r := &s.Review
	if e.Action == "drill" && r.CanDrill() {
		s.startDrill(engine.Player(number(e.Value)))
		return true
	}
	if !r.Drill.Active {
		return false
	}
	switch e.Action {
	case "drill-again":
		r.Shown, r.Drill.Revealed = r.Played.Prefix(r.Ply), false
	case "drill-hint":
		r.Shown, r.Drill.Hinted, r.Drill.Revealed = r.Played.Prefix(r.Ply), true, false
	case "drill-answer":
		r.Shown, _ = r.Played.Prefix(r.Ply).Play(r.Verdicts[r.Ply].Values[0].Move)
		r.Drill.Revealed = true
	case "drill-next":
		s.showMistake(r.Drill.Plies, r.Drill.At+1)
	case "drill-stop":
		r.goTo(r.Ply + 1)
	default:
		return false
	}
	return true
}

func (s *step) startDrill(player engine.Player) {
	var plies []int
	s.Review.EachMove(func(ply int, after engine.State) {
		if s.Review.Verdicts[ply].Mistake && Mover(after) == player {
			plies = append(plies, ply)
		}
	})
	if len(plies) > 0 {
		slices.Reverse(plies)
		s.showMistake(plies, 0)
	}
}

func (s *step) showMistake(plies []int, at int) {
	r := &s.Review
	if at == len(plies) {
		r.goTo(r.Played.Len())
		s.say("drill.done", "")
		return
	}
	r.goTo(plies[at])
	r.Drill = Drill{Active: true, Plies: plies, At: at}
	s.Story.restarted = true
	s.do(FocusBoard{}, ShowBoard{})
}
