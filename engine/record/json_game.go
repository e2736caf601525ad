package record

import (
	"slices"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
	"reversi/engine/tree"
)

// This file reads a JSON object that lists its moves, as Othello Quest and most sites do.

// squareKeys are the names that programs give to the square of a move's entry.
var squareKeys = strings.Fields("move m square sq at cell coord coords coordinate pos position notation coup")

// markKeys are the names under which a lone "?" is a mark. Under others it stands for an unknown value.
var markKeys = strings.Fields("mark annotation glyph nag symbol")

// movesKey returns the key that holds an object's moves, or "" if none does in a known shape.
func movesKey(object map[string]any) (found string) {
	most := -1
	for _, key := range sortedKeys(object) {
		if draft.FieldNamed(key) != draft.MovesField {
			continue
		}
		words, known := movesIn(object[key])
		_, isList := object[key].([]any)
		// A text without a square, as in "game": "Othello", is something else. A list may be empty.
		if count := scan.CountSquares(words); known && count > most && (count > 0 || isList && strings.EqualFold(key, "moves")) {
			found, most = key, count
		}
	}
	return found
}

// movesIn returns the words of a text or a list of moves, and whether every entry is of a known shape.
func movesIn(value any) (words []scan.Word, known bool) {
	for _, item := range itemsOf(value) {
		entry, known := entryOf(item)
		if !known {
			return nil, false
		}
		words = scan.AppendWords(words, entry.move)
	}
	return words, true
}

func itemsOf(value any) []any {
	if list, isList := value.([]any); isList {
		return list
	}
	return []any{value}
}

// moveEntry is one item of a list of moves.
type moveEntry struct {
	// move is a square or a pass, or several. status tells how the game ended. Either may be empty.
	move, status string
	// others are the keys of an entry that hold neither.
	others map[string]any
}

// entryOf reads a text, or an object with a square or a status.
func entryOf(item any) (entry moveEntry, known bool) {
	object, isObject := item.(map[string]any)
	if !isObject {
		text, isText := item.(string)
		object = map[string]any{"move": text}
		if !isText {
			return entry, false
		}
	}
	entry.others = map[string]any{}
	for _, key := range sortedKeys(object) {
		switch text, isText := object[key].(string); {
		case isText && draft.FieldNamed(key) != draft.NotesField && isStatus(text):
			entry.status, known = text, true
		case isText && entry.move == "" && slices.Contains(squareKeys, strings.ToLower(key)):
			entry.move, known = text, true
			if text == "-" || text == "--" {
				entry.move = "pass"
			}
		default:
			entry.others[key] = object[key]
		}
	}
	return entry, known
}

// isStatus reports whether text ends a game, as "resign", "LOSE:TIMEUP" and "SCORE:12" do.
func isStatus(text string) bool {
	verdict, _, _ := strings.Cut(strings.ToUpper(text), ":")
	return slices.Contains([]string{"WIN", "LOSE", "DRAW", "SCORE"}, verdict) || draft.EndingNamed(text) != engine.Unfinished && scan.CountSquares(scan.AppendWords(nil, text)) == 0
}

func readJSONGame(object map[string]any, key string, outer []jsonValue, line int) *draft.Draft {
	d := draft.New(line)
	words, _ := movesIn(object[key])
	row := readJSONValues(&d, object, outer, key)
	row.playOpening(words)
	for _, item := range itemsOf(object[key]) {
		entry, _ := entryOf(item)
		moves := scan.AppendWords(nil, entry.move)
		if d.Result.Forfeit.Over() && scan.CountSquares(moves) > 0 {
			d.RefuseMove(draft.AfterEnd, draft.Move{Text: entry.move, Line: line})
		}
		row.playMoves(entry.move, moves)
		readStatus(&d, entry.status)
		for _, v := range appendValues(nil, key, "", entry.others) {
			switch mark := tree.ParseMark(v.text); {
			case v.field == draft.NotesField && v.text != "":
				d.Notes.AddComment(d.Game, v.text)
			case mark != tree.NoMark && (v.text != "?" || slices.Contains(markKeys, strings.ToLower(strings.TrimPrefix(v.path, key+".")))):
				d.Notes.AddMark(&d.Replay, mark)
			default:
				d.ReadField(draft.OtherField, v.path, v.text)
			}
		}
	}
	return &d
}

// readStatus takes the end of a game. WIN and LOSE speak of the player whose turn it is.
func readStatus(d *draft.Draft, status string) {
	end := d.Game.State()
	if status == "" || end.Over() {
		return
	}
	loser := max(end.Player(), engine.Black) // Black, before any move has told the board
	verdict, _, _ := strings.Cut(strings.ToUpper(status), ":")
	if verdict == "WIN" {
		loser = loser.Opponent()
	}
	if ending := draft.EndingNamed(status); ending != engine.Unfinished && verdict != "DRAW" {
		d.Result.Lose(loser, ending, end)
	} else {
		d.Unread.AddText(status) // such as a lost connection, which a record has no word for
	}
}
