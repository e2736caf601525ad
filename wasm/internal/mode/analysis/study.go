package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// study is a tree and a place in it. Its edits are in edit.go.
type study struct {
	page  *mode.Page
	voice *news.Voice
	tree  tree.Tree
	// at is the position on the board, and line the way that a step forward takes.
	at, line tree.Path
	// lookingBack is set while the numbers and the words are about the mistake that
	// led to the position, and not about the choice there.
	lookingBack bool
	// untouched is set while a review waits at its last position for the turning point
	// that it opens on. Whatever the player does in the study ends the wait.
	untouched bool
	// task, if not nil, is set on this position. Any step ends it.
	task task
	// heard is the verdict that was spoken here, once the search has refined its numbers.
	heard *job.Verdict
	// beforeDeletion is the tree until the next edit, if the last one was a deletion.
	beforeDeletion tree.Tree
	deleted        tree.Path
	// draft is a comment that was left unsaved, or nil.
	draft *draft
}

func newStudy(page *mode.Page, t tree.Tree, voice *news.Voice) *study {
	end := tree.PathOf(t.Game())
	return &study{page: page, voice: voice, tree: t, at: end, line: end}
}

// free reports whether the study is a board to move on, and not the review of a game.
func (s *study) free() bool { return s.tree.Played() == "" }

func (s *study) game() engine.Game           { return s.tree.At(s.at).Game() }
func (s *study) position() engine.State      { return s.game().State() }
func (s *study) size() engine.Size           { return s.tree.Root().Game().State().Size() }
func (s *study) square(c engine.Cell) string { return s.size().Square(c) }

func (s *study) holds(at tree.Path) bool { return s.tree.At(at) != nil }

// varying reports whether the board has left the played game.
func (s *study) varying() bool { return !s.free() && !s.at.Within(s.tree.Played()) }

// atTheEnd reports whether the board shows the last position of the played game.
func (s *study) atTheEnd() bool { return !s.free() && s.at == s.tree.Played() }

// plyInQuestion returns the played move that the numbers and the words are about, or -1.
func (s *study) plyInQuestion() int {
	switch {
	case s.lookingBack:
		return s.at.Len() - 1
	case s.at.Within(s.tree.Played()) && s.at.Len() < s.tree.Played().Len():
		return s.at.Len()
	default:
		return -1
	}
}

// fork returns the last position that the board's line shares with another.
func (s *study) fork(line tree.Path) tree.Path {
	at := s.at
	for !at.Within(line) {
		at = at.Parent()
	}
	return at
}

// subject returns the position whose choice of move is in question.
func (s *study) subject() engine.State {
	if s.lookingBack {
		return s.tree.At(s.at.Parent()).Game().State()
	}
	return s.position()
}

// goTo shows a position, from which a step forward follows the tree's main moves.
func (s *study) goTo(at tree.Path) {
	s.line = s.tree.End(at)
	s.show(at)
}

// goToPlayed shows the position after a number of moves of the game.
func (s *study) goToPlayed(moves int) {
	s.line = s.tree.Played()
	s.show(s.line.Prefix(moves))
}

func (s *study) show(at tree.Path) {
	s.setPath(at)
	s.page.Do(ui.ShowBoard{InPlace: true})
}

func (s *study) setPath(at tree.Path) {
	s.at, s.lookingBack, s.untouched, s.task, s.heard = at, false, false, nil, nil
}

func (s *study) step(by int) {
	if by < -1 {
		s.goTo("")
		return
	}
	s.line = s.tree.End(s.line)
	s.show(s.line.Prefix(s.at.Len() + by))
}

// switchVariation goes to an earlier or later alternative at the nearest fork behind.
func (s *study) switchVariation(by int) bool {
	for at := s.at; at != ""; at = at.Parent() {
		moves := s.tree.At(at.Parent()).Children()
		for i, move := range moves {
			if move == s.tree.At(at) && len(moves) > 1 {
				s.goTo(at.Parent() + tree.Path(moves[(i+by+len(moves))%len(moves)].Square()))
				return true
			}
		}
	}
	return false
}

// heading names the position by the move that led to it.
func (s *study) heading() string {
	if s.at == "" {
		return s.page.Text("analysis.start")
	}
	return s.page.Text(ui.Either(s.varying(), "analysis.after-variation", "analysis.after"), strconv.Itoa(s.at.Len()), s.tree.At(s.at).Square())
}

// place tells which move is on the board.
func (s *study) place() string {
	if s.at == "" {
		return ui.Join(" ", s.page.Text("review.start"), s.tree.Root().Comment())
	}
	number := s.page.Text(ui.Either(s.varying(), "review.variation-move", "review.move"), strconv.Itoa(s.at.Len()))
	return ui.Join(" ", number, s.voice.Played(s.position()), s.page.MarkSentence(s.tree.At(s.at).Mark()), s.tree.At(s.at).Comment())
}

// pick shows a move of the list. A mistake stays the subject, so that its reason is in view.
func (s *study) pick(at tree.Path, v *verdicts) {
	if s.goTo(at); at != "" && at.Within(s.tree.Played()) {
		s.lookingBack = v.on(at.Len() - 1).Mistake()
	}
}

// noteCorrection has a screen reader interrupted for a change of mind or a proof, and
// not for each new number.
func (s *study) noteCorrection(was, now job.Verdict) {
	if was.Mistake() != now.Mistake() || was.Exact != now.Exact {
		s.heard = nil
	} else if s.heard == nil {
		s.heard = &was
	}
}
