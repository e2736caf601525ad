package event

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

var conclusions = []string{string(protocol.PlayedOut), string(protocol.Resigned), string(protocol.LostOnTime), string(protocol.NotPlayed), string(protocol.NeitherCame)}

// scoreSheet is the dialog in which a game's result is typed.
type scoreSheet struct {
	*tournament
	// game names the round, the board and its players.
	game        protocol.EventCommand
	names       [2]string
	byOrganiser bool

	conclusion string
	discs      [2]string
	// typed tells which of the two numbers the reader has typed. The other follows it.
	typed [2]bool
	// winner is the side that won a forfeit, or empty.
	winner string
}

func (t *tournament) openScore(round, number int, byOrganiser bool) *scoreSheet {
	b := t.round(round).Boards[number-1]
	s := &scoreSheet{
		tournament: t, game: protocol.EventCommand{Round: round, Board: number, Black: b.Black, White: b.White},
		names: t.players(&b).Names, byOrganiser: byOrganiser,
		conclusion: ui.Either(b.Result.Conclusion == "", string(protocol.PlayedOut), string(b.Result.Conclusion)),
	}
	if b.Result.Conclusion == protocol.PlayedOut {
		s.discs = [2]string{strconv.Itoa(b.Result.Black), strconv.Itoa(b.Result.White)}
	} else if forfeit := b.Result.Forfeit(); forfeit.Over() {
		s.winner = board.Side(forfeit.Winner)
	}
	clearable := byOrganiser && t.Settings.OverTheBoard && b.Result.Conclusion != "" && round == t.Round
	dialog := &mode.Dialog{Title: "score.title", Body: func() []*ui.Node { return s.draw(b.Token != "", clearable) }}
	t.OpenDraft(dialog, protocol.Score, s.game, func() mode.Bookmark {
		return mode.NewBookmark(boardText(&b), mode.Flag(byOrganiser), mode.Flag(s.typed[0]), mode.Flag(s.typed[1]), s.conclusion, s.winner, s.discs[0], s.discs[1])
	})
	t.page.Do(ui.Focus{ID: "discs-0"})
	return s
}

// boardText tells a board's players and any result that counts.
func boardText(b *protocol.Board) string {
	return ui.Join(" ", scoreText(b.Black, b.White), ui.Either(b.Finished(), scoreText(b.Result.Black, b.Result.White), ""))
}

// recoverScore opens the sheet that a reload has cut short, unless its board has other players or another result by now.
func (t *tournament) recoverScore() {
	game, typed, found := t.Draft(protocol.Score)
	round, number := game.Round, game.Board
	var was, byOrganiser, first, second string
	typed = typed.Read(&was, &byOrganiser, &first, &second)
	if boards := t.round(round).Boards; found && number >= 1 && number <= len(boards) && was == boardText(&boards[number-1]) {
		s := t.openScore(round, number, byOrganiser != "")
		s.typed = [2]bool{first != "", second != ""}
		typed.Read(&s.conclusion, &s.winner, &s.discs[0], &s.discs[1])
	} else if found {
		t.DropDraft()
	}
}

// count reads a number of discs. It is -1 for anything else.
func count(text string) int {
	n, err := strconv.Atoi(strings.Trim(text, " "))
	if err != nil {
		return -1
	}
	return n
}

// typeDiscs fills in the other number, unless the reader has typed that too.
func (s *scoreSheet) typeDiscs(side int, text string) {
	s.discs[side], s.typed[side] = text, text != ""
	if other, cells := 1-side, s.Settings.Size.Cells(); !s.typed[other] {
		s.discs[other] = ui.Either(count(text) >= 0 && count(text) <= cells, strconv.Itoa(cells-count(text)), "")
	}
}

func (s *scoreSheet) save() {
	cells, result := s.Settings.Size.Cells(), protocol.Result{Conclusion: protocol.Conclusion(s.conclusion)}
	switch {
	case result.Conclusion == protocol.PlayedOut:
		if result.Black, result.White = count(s.discs[0]), count(s.discs[1]); min(result.Black, result.White) < 0 || max(result.Black, result.White) > cells {
			s.SayProblem(string(protocol.BadScore))
			return
		}
	case result.Conclusion == protocol.NeitherCame:
	case s.winner == "":
		s.SayProblem("no-winner")
		return
	case s.winner == board.Side(engine.Black):
		result.Black = cells
	default:
		result.White = cells
	}
	s.send(result, ui.Either(s.byOrganiser, "score.saved", "score.sent"))
}

func (s *scoreSheet) send(result protocol.Result, doneKey string) {
	command, done := s.game, s.Finish(doneKey, s.names[0], scoreText(result.Black, result.White), s.names[1])
	if command.Result = result; s.byOrganiser {
		s.Manage(protocol.Score, command, done)
	} else {
		s.Act(protocol.Score, command, done)
	}
}

func (s *scoreSheet) draw(running, clearable bool) []*ui.Node {
	p := s.page
	var how *ui.Node
	switch protocol.Conclusion(s.conclusion) {
	case protocol.PlayedOut:
		how = ui.Box("div", "discs", s.discsField(0), s.discsField(1), p.Paragraph("hint", "score.hint", strconv.Itoa(s.Settings.Size.Cells()))).
			Flag("data-real-discs", s.Settings.OverTheBoard)
	case protocol.NeitherCame:
		how = p.Paragraph("hint", "score.neither")
	default:
		how = p.ChoiceOf("score.winner", []ui.Option{{Value: "0", Label: s.names[0]}, {Value: "1", Label: s.names[1]}}, s.winner, func(side string) { s.winner = side })
	}
	return []*ui.Node{
		p.Paragraph("hint", "score.of", strconv.Itoa(s.game.Round), strconv.Itoa(s.game.Board)),
		ui.If(running, p.Paragraph("caution", "score.stops-game")),
		how,
		p.Choice("score.ending", conclusions, s.conclusion, func(value string) { s.conclusion = value }),
		ui.If(clearable, p.Button("score.clear", func() { s.send(protocol.Result{}, "score.cleared") }).Quiet()),
		ui.Buttons(p.Button("cancel", p.Dismiss), p.Button("event.save", s.save).Lead(true).Idle(s.Sending(protocol.Score))),
	}
}

func (s *scoreSheet) discsField(side int) *ui.Node {
	id := "discs-" + strconv.Itoa(side)
	field := events.NumberInput(s.discs[side], func(text string) { s.typeDiscs(side, text) }).Set("id", id).Set("autocomplete", "off")
	field.Press = s.save
	return ui.Box("div", "entry", ui.Line("label", "colour", s.names[side]).Set("for", id).Set("data-player", strconv.Itoa(side)), field).Keyed(id)
}
