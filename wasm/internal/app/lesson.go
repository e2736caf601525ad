package app

import (
	"strings"

	"reversi/engine"
)

// Lesson is a first lesson: a few positions, each with one thing to do.
type Lesson struct {
	Open bool
	Step int
	Game engine.Game
	// Done is set once the step's move is played.
	Done bool
}

// LessonStep is a position from a real game, and the moves that do what the
// texts lesson.NAME.task and lesson.NAME.done say.
type LessonStep struct{ Name, Opening, Answers string }

// LessonSteps are played by the first player, on 8 × 8.
var LessonSteps = [...]LessonStep{
	{"capture", "", "d3 c4 f5 e6"},
	{"lines", "f5f4e3f6", "g5"},
	{"corner", "d3c3b3b2f5a3", "a1"},
	{"pass", "f5f4c3f6g7f7f3h7h8f2", "f1"},
}

// Answers reports whether the step asks for this move.
func (l *Lesson) Answers(square string) bool {
	return l.Open && !l.Done && strings.Contains(LessonSteps[l.Step].Answers, square)
}

func (s *step) pressLessonControl(e Pressed) bool {
	switch {
	case e.Action == "lesson" && !s.Room.Entered:
		s.closeReview()
		s.teach(0)
	case e.Action == "lesson-next" && s.Lesson.Done:
		s.teach(s.Lesson.Step + 1)
	case e.Action == "lesson-stop":
		s.teach(len(LessonSteps))
	default:
		return false
	}
	return true
}

func (s *step) teach(index int) {
	s.Lesson = Lesson{}
	if index < len(LessonSteps) {
		game, err := engine.Replay(engine.Size8, LessonSteps[index].Opening)
		s.Lesson = Lesson{Open: err == nil, Step: index, Game: game}
	}
	s.changeGame()
	s.do(FocusBoard{}, ShowBoard{})
}

func (s *step) tryInLesson(c engine.Cell) {
	square := engine.Size8.Square(c)
	next, err := s.Lesson.Game.Play(c)
	switch {
	case err != nil:
		s.say("lesson.illegal", square)
	case !s.Lesson.Answers(square):
		s.say("lesson.elsewhere", square)
	default:
		s.Lesson.Game, s.Lesson.Done = next, true
		s.do(Focus{"lesson-next"})
	}
}
