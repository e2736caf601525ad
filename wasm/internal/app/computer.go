package app

import (
	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/job"
)

// Computer is a game against the computer.
type Computer struct {
	Active bool
	Game   engine.Game
	// Colour is the side of the person.
	Colour engine.Player
	// Settings are those of the game, and Next those shown in the dialog.
	Settings, Next Settings
	Hint           Hint

	seed int
	// chosen waits until moveAt, so that the eye can follow one move at a time.
	chosen    engine.Cell
	hasChosen bool
	moveAt    protocol.Duration
}

// Settings carry over from one game to the next.
type Settings struct {
	Level int
	// Side is "first", "second" or "alternate".
	Side string
}

// Hint is the move that the computer suggests.
type Hint struct {
	Wanted, Given bool
	Move          engine.Cell
}

const (
	topLevel     = 10
	defaultLevel = 3
	movePause    = 650 * protocol.Millisecond
)

// AgainstComputer reports whether the board shows the game against the computer.
func (s *State) AgainstComputer() bool { return s.Computer.Active && !s.Review.Open && !s.Lesson.Open }

// ComputersTurn reports whether the board waits for the computer.
func (s *State) ComputersTurn() bool {
	position := s.Computer.Game.State()
	return s.AgainstComputer() && !position.Over() && position.Player() != s.Computer.Colour
}

// Resumable reports whether an unfinished game waits while another is shown.
func (c *Computer) Resumable() bool { return !c.Active && c.Game.Len() > 0 && !c.Game.State().Over() }

func (s *step) pressComputerControl(e Pressed) bool {
	c := &s.Computer
	switch e.Action {
	case "computer":
		if !s.Room.Entered {
			s.Dialog, s.NextSize, c.Next = ComputerDialog, s.Position().Size(), c.Settings
		}
	case "level":
		c.Next.Level = min(max(number(e.Value), 1), topLevel)
	case "side":
		c.Next.Side = e.Value
	case "start-computer":
		if s.Dialog == ComputerDialog {
			s.leaveModes()
			s.startComputerGame(c.Next)
		}
	case "resume-computer":
		if s.Dialog == ComputerDialog && c.Resumable() {
			s.leaveModes()
			c.Active = true
		}
	case "two-players":
		s.leaveModes()
	case "hint":
		if s.AgainstComputer() && s.CanMove() {
			c.Hint = Hint{Wanted: true}
			s.retryWorker()
		}
	default:
		return false
	}
	return true
}

func (s *step) startComputerGame(settings Settings) {
	c := &s.Computer
	switch {
	case settings.Side == "second":
		c.Colour = engine.White
	case settings.Side == "alternate" && c.Settings.Side == "alternate":
		c.Colour = c.Colour.Opponent()
	default:
		c.Colour = engine.Black
	}
	c.Active, c.Settings, c.seed = true, settings, int(s.random()>>33)
	s.setComputerGame(newGame(s.NextSize))
	s.changeGame()
	s.whisper(ColourNote, "")
	s.retryWorker()
	// It loads while the person thinks of a first move.
	s.do(StartWorker{}, ShowBoard{})
}

func (s *step) setComputerGame(game engine.Game) {
	c := &s.Computer
	c.Game, c.Hint, c.hasChosen, c.moveAt = game, Hint{}, false, s.Now+movePause
}

func (s *step) wantedMove() job.Request {
	c := &s.Computer
	switch {
	case s.ComputersTurn() && !c.hasChosen:
		return job.Request{Kind: job.Choose, Record: job.RecordOf(c.Game), Effort: c.Settings.Level, Seed: c.seed}
	case s.AgainstComputer() && c.Hint.Wanted:
		return job.Request{Kind: job.Hint, Record: job.RecordOf(c.Game)}
	default:
		return job.Request{}
	}
}

func (s *step) receiveMove(move engine.Cell) {
	s.Computer.chosen, s.Computer.hasChosen = move, true
	s.playChosenMove()
}

func (s *State) chosenMoveDue() protocol.Duration {
	if s.ComputersTurn() && s.Computer.hasChosen {
		return s.Computer.moveAt
	}
	return 0
}

func (s *step) playChosenMove() {
	if due := s.chosenMoveDue(); due == 0 || s.Now < due {
		return
	}
	next, err := s.Computer.Game.Play(s.Computer.chosen)
	s.setComputerGame(next)
	if err != nil {
		WorkerFailed{}.apply(s)
	}
}

func (s *step) receiveHint(move engine.Cell) {
	s.Computer.Hint = Hint{Given: true, Move: move}
	s.say("hint.given", s.Position().Size().Square(move))
}

// beforeLastMoveOf returns the game just before a player's last move, however
// many replies followed, and whether there is such a move.
func beforeLastMoveOf(player engine.Player, game engine.Game) (engine.Game, bool) {
	for {
		before, err := game.Undo()
		if err != nil || before.State().Player() == player {
			return before, err == nil
		}
		game = before
	}
}

// number reads the digits of a control's value. strconv's parser would add its
// quoting tables to the page.
func number(digits string) (n int) {
	for _, digit := range []byte(digits) {
		if digit < '0' || digit > '9' || n > 1e6 {
			return 0
		}
		n = n*10 + int(digit-'0')
	}
	return n
}
