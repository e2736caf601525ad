package analysis

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// study is a tree and a place in it.
type study struct {
	tree tree.Tree
	// at is the position on the board, and line the way that a step forward takes.
	at, line tree.Path
	// lookingBack is set while the numbers and the words are about the mistake that
	// led to the position, and not about the choice there.
	lookingBack bool
	task        task
	// heard is the verdict that was spoken, once the search has refined its numbers.
	heard *job.Verdict
	// beforeDeletion is the tree until the next edit, if the last one was a deletion.
	beforeDeletion tree.Tree
	deleted        tree.Path

	// origin is the text of the tree that a review began with.
	origin string
	voice  *news.Voice
	about  job.About
	// played has an entry for each move of the played line, which nothing changes.
	played []playedMove
	// verdicts are those on these moves, by the disc count and by the tournament count.
	verdicts [2][]job.Verdict

	address
}

type playedMove struct {
	before, after engine.State
	record        job.Record
	// told is set once the page's memory has heard of it as a mistake.
	told bool
	// corrections are the revisions of the live values that its verdicts rest on.
	corrections [2]int
}

func newStudy(t tree.Tree, voice *news.Voice) *study {
	game, length := t.Game(), t.Played().Len()
	s := &study{
		tree: t, at: tree.PathOf(game), line: tree.PathOf(game), voice: voice, played: make([]playedMove, length),
		verdicts: [2][]job.Verdict{make([]job.Verdict, length), make([]job.Verdict, length)},
	}
	for ply := range s.played {
		before := game.Prefix(ply).State()
		s.played[ply] = playedMove{before: before, after: game.Prefix(ply + 1).State(), record: job.PositionRecord(before)}
	}
	return s
}

// free reports whether the study is a board to move on, and not the review of a game.
func (s *study) free() bool { return len(s.played) == 0 }

func (s *study) game() engine.Game           { return s.tree.At(s.at).Game() }
func (s *study) position() engine.State      { return s.game().State() }
func (s *study) size() engine.Size           { return s.tree.Root().Game().State().Size() }
func (s *study) square(c engine.Cell) string { return s.size().Square(c) }

// varying reports whether the board has left the played game.
func (s *study) varying() bool { return !s.free() && !s.at.Within(s.tree.Played()) }

// atTheEnd reports whether the board shows the last position of the played game.
func (s *study) atTheEnd() bool { return !s.free() && s.at == s.tree.Played() }

// plyInQuestion returns the played move that the numbers and the words are about, or -1.
func (s *study) plyInQuestion() int {
	switch {
	case s.lookingBack:
		return s.at.Len() - 1
	case s.at.Within(s.tree.Played()) && s.at.Len() < len(s.played):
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

// goTo shows a position, from which a step forward follows the tree's main moves.
func (m *Mode) goTo(at tree.Path) {
	m.line = m.tree.End(at)
	m.show(at)
}

// goToPlayed shows the position after a number of moves of the game.
func (m *Mode) goToPlayed(moves int) {
	m.line = m.tree.Played()
	m.show(m.line.Prefix(moves))
}

func (m *Mode) show(at tree.Path) {
	m.setPath(at)
	m.page.Do(ui.ShowBoard{InPlace: true})
}

func (m *Mode) setPath(at tree.Path) {
	m.at, m.lookingBack, m.task, m.heard = at, false, task{}, nil
}

// pick shows a move of the list. A mistake stays the subject, so that its reason is in view.
func (m *Mode) pick(at tree.Path) {
	if m.goTo(at); at != "" && at.Within(m.tree.Played()) {
		m.lookingBack = m.verdictOn(at.Len() - 1).Mistake()
	}
}

func (m *Mode) step(by int) {
	if by < -1 {
		m.goTo("")
		return
	}
	m.line = m.tree.End(m.line)
	m.show(m.line.Prefix(m.at.Len() + by))
}

// switchVariation goes to an earlier or later alternative at the nearest fork behind.
func (m *Mode) switchVariation(by int) bool {
	for at := m.at; at != ""; at = at.Parent() {
		moves := m.tree.At(at.Parent()).Children()
		for i, move := range moves {
			if move == m.tree.At(at) && len(moves) > 1 {
				m.goTo(at.Parent() + tree.Path(moves[(i+by+len(moves))%len(moves)].Square()))
				return true
			}
		}
	}
	return false
}
