package record

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strconv"
)

// Sites and scripts give games as JSON objects, whose keys are read as the
// columns of a table are.

// startsJSON reports whether text begins with an object, alone or in a list.
func startsJSON(text []byte) bool {
	const space = " \t\r\n"
	text, ok := bytes.CutPrefix(bytes.TrimLeft(text, space+"[,"), []byte("{"))
	_, afterKey, _ := bytes.Cut(bytes.TrimPrefix(bytes.TrimLeft(text, space), []byte(`"`)), []byte(`"`))
	return ok && bytes.HasPrefix(bytes.TrimLeft(text, space), []byte(`"`)) && bytes.HasPrefix(bytes.TrimLeft(afterKey, space), []byte(":"))
}

// peeker lets a decoder look ahead without moving the source.
type peeker struct {
	in *source
	at int
}

func (p *peeker) Read(into []byte) (int, error) {
	n := copy(into, p.in.peek(min(p.at+len(into), MaxBytes))[p.at:])
	if p.at += n; n == 0 {
		return 0, io.EOF
	}
	return n, nil
}

// readJSON reads one object. A damaged one costs its first line, and the rest
// is read as any other text.
func readJSON(in *source, out *output) {
	for in.peek(1)[0] != '{' {
		in.next()
	}
	line, ahead := in.line, &peeker{in: in}
	decoder := json.NewDecoder(ahead)
	var object any
	if err := decoder.Decode(&object); err != nil {
		refused, kind := newDraft(line), Truncated
		if ahead.at == MaxBytes {
			kind = TooLong
		}
		refused.refuse(kind, line, "")
		out.send(&refused)
		in.readLine()
		return
	}
	for left := int(decoder.InputOffset()); left > 0; left-- {
		if ahead := in.peek(2); lineEndLength(ahead) == 2 {
			left--
		}
		in.next()
	}
	sendJSON(object, line, out)
}

// sendJSON sends the game of an object or, if it has none, those within it.
func sendJSON(value any, line int, out *output) {
	object, _ := value.(map[string]any)
	keys := slices.Sorted(maps.Keys(object))
	var moves []word
	for _, key := range keys {
		words := appendLeaves(nil, object[key], fieldNamed(key) == movesField)
		// Under a key of any other name, only what is plainly a game counts.
		plain := countSquares(words) > 2 && onlyMoves(words) && fieldNamed(key) == otherField && tryWords(draft{}, words).opened() > 2
		if (fieldNamed(key) == movesField || plain) && countSquares(words) > countSquares(moves) {
			moves = words
		}
	}
	if moves == nil {
		list, _ := value.([]any)
		for _, key := range keys {
			list = append(list, object[key])
		}
		for _, inner := range list {
			sendJSON(inner, line, out)
		}
		return
	}
	d := newDraft(line)
	for _, key := range keys {
		d.readField(fieldNamed(key), scalarText(object[key]))
	}
	d.playWords(moves, line)
	out.send(&d)
}

// appendLeaves appends the words of a text, or of a list of texts. With entries,
// the list may also hold an object a move.
func appendLeaves(words []word, value any, entries bool) []word {
	list, isList := value.([]any)
	if !isList {
		return appendWords(words, scalarText(value))
	}
	for _, item := range list {
		words = appendWords(words, scalarText(item))
		if entry, isEntry := item.(map[string]any); isEntry && entries {
			for _, key := range slices.Sorted(maps.Keys(entry)) {
				text := scalarText(entry[key])
				if _, named := entry["move"]; len(text) == 2 && squareLength(text) == 2 && (!named || key == "move") {
					words = appendWords(words, text)
				}
			}
		}
	}
	return words
}

func scalarText(value any) string {
	if number, isNumber := value.(float64); isNumber {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	text, _ := value.(string)
	return text
}
