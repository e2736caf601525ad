package app

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// drawPlayer returns a player's strip: score, name, standing and clock.
func (a *App) drawPlayer(s *mode.Screen, voice *news.Voice, player engine.Player) *ui.Node {
	position, side := s.Board.Position, board.Side(player)
	standing, scores := "", position.Scores()
	if s.Official && position.Over() {
		scores = position.OfficialScores()
	}
	outcome := s.Board.Ended()
	switch over := outcome.Over(); {
	case over && outcome.Winner == player:
		standing = "winner"
	case over && outcome.Winner == engine.Nobody:
		standing = "draw"
	case !over && player == position.Player() && !s.Halted && !s.Board.Earlier:
		standing = ui.Either(s.Board.Busy, "thinking", "turn")
	}
	caption := s.Captions[player]
	if caption == "" && (s.Players.Roles[player] != "" || s.Players.Names[player] != "") {
		// A name takes the place of "You", which must still be said.
		named := voice.Own() == player && s.Players.Names[player] != ""
		caption = voice.Text(ui.Join(".", ui.Either(named, "own-colour", "colour"), side, voice.Theme))
	}
	return ui.Root("player-"+side,
		ui.Line("span", "score", strconv.Itoa(scores[player])).Set("data-score", side),
		ui.Box("span", "who", ui.Line("span", "name", voice.Name(player)).Set("dir", "auto"), ui.Line("span", "caption", caption),
			ui.Line("span", "said", s.Phrases[player]).Keyed(s.Phrases[player])),
		ui.If(standing != "", ui.Line("span", "standing", voice.Text("standing."+standing))),
		s.Clocks[player].Draw(a.page, player),
	).SetIf("data-state", standing).Flag("data-timed", s.Clocks[player].Shown)
}

// warnOfLowTime speaks once a game for each clock that is not a rival's.
func (a *App) warnOfLowTime(s *mode.Screen, voice *news.Voice) {
	if a.restarts != a.drawnRestarts {
		a.warnedOfTime = [2]bool{}
	}
	for i, clock := range s.Clocks {
		if player := engine.Player(i); clock.Running && clock.Low() && clock.Left > 0 && !a.warnedOfTime[i] && voice.Own() != player.Opponent() {
			a.warnedOfTime[i] = true
			a.page.Announce(voice.About(player, "low-time", strconv.Itoa(clock.Left.Seconds())))
			a.page.Play(ui.LowTimeSound)
		}
	}
}
