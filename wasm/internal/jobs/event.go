package jobs

import (
	"encoding/csv"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"reversi/engine/record"
	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// exportedEvent is an event as the page has heard of it.
type exportedEvent struct {
	protocol.Event
	entrants map[int]protocol.Entrant
	// games are the answers that hold recordings, each with its round.
	games []*protocol.EventReply
}

func readEvent(messages string) (*exportedEvent, error) {
	e := &exportedEvent{entrants: map[int]protocol.Entrant{}}
	for message := range strings.SplitSeq(messages, "\n") {
		reply, err := protocol.ParseReply(message)
		if err != nil {
			return nil, err
		}
		if e.Take(&reply); reply.Verb == protocol.EventGames {
			e.games = append(e.games, reply.Event)
		}
	}
	for _, entrant := range e.Roster {
		e.entrants[entrant.ID] = entrant
	}
	return e, nil
}

// writeGames returns every recorded game as PGN. A round is dated by the reader's own calendar.
func writeGames(messages string) (string, error) {
	e, err := readEvent(messages)
	if err != nil {
		return "", err
	}
	var games []string
	for _, answer := range e.games {
		round := answer.Rounds[0]
		for _, recording := range answer.Recordings {
			board := round.Boards[recording.Board-1]
			if !board.Finished() { // it has ended since the page was told of its round
				continue
			}
			game := record.Record{
				Event: e.Settings.Name, Round: strconv.Itoa(round.Number), Date: time.Unix(round.Started, 0).Format(time.DateOnly),
				Black: e.entrants[board.Black].Label(), White: e.entrants[board.White].Label(), Imposed: recording.Start.Imposed(),
			}
			if game.Game, err = recording.Replay(e.Settings.Size); err != nil {
				return "", err
			}
			if !game.Game.State().Over() {
				game.Forfeit = recording.Forfeit(board.Result)
			}
			text, err := game.Encode(record.PGN, record.Options{Official: true, Ruling: ruling(&game, board.Result)})
			if err != nil {
				return "", err
			}
			games = append(games, strings.TrimRight(text, "\n")+"\n")
		}
	}
	return strings.Join(games, "\n"), nil
}

// ruling returns the result that counts, unless the record shows it already.
func ruling(game *record.Record, result protocol.Result) string {
	end := game.Game.State()
	if game.Forfeit.Forfeit() || end.Over() && end.OfficialScores() == [2]int{result.Black, result.White} {
		return ""
	}
	return strconv.Itoa(result.Black) + "-" + strconv.Itoa(result.White)
}

// writeStandings returns CSV.
func writeStandings(messages string) (string, error) {
	e, err := readEvent(messages)
	if err != nil {
		return "", err
	}
	rows := [][]string{{"Place", "Name", "Number", "Points", "Quotient", "Discs"}}
	for _, row := range e.Standings {
		entrant := e.entrants[row.Player]
		number := ui.Either(entrant.Number == 0, "", strconv.Itoa(entrant.Number))
		rows = append(rows, []string{strconv.Itoa(row.Place), asText(entrant.Label()), number, row.Points(), strconv.Itoa(row.Quotient), strconv.Itoa(row.Discs)})
	}
	return writeCSV(rows, ',')
}

func writeTable(text string) (string, error) {
	separator, lines, _ := strings.Cut(text, "\n")
	var rows [][]string
	for line := range strings.SplitSeq(lines, "\n") {
		cells := strings.Split(line, "\t")
		for i, cell := range cells {
			cells[i] = asText(cell)
		}
		rows = append(rows, cells)
	}
	comma, _ := utf8.DecodeRuneInString(separator)
	return writeCSV(rows, comma)
}

// writeCSV begins with the mark by which a spreadsheet knows UTF-8.
func writeCSV(rows [][]string, separator rune) (string, error) {
	var file strings.Builder
	writer := csv.NewWriter(&file)
	writer.Comma = separator
	err := writer.WriteAll(rows)
	return "\ufeff" + file.String(), err
}

// asText keeps a spreadsheet from taking a name for a formula. One that splits cells at
// semicolons would see a new cell after each.
func asText(name string) string {
	parts := strings.Split(name, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
