package record

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"

	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// This file finds the games in a JSON text. json_game.go and json_snapshots.go read
// the two shapes that a game can have.

// jsonLookahead is enough for the indentation and the first key of an object.
const jsonLookahead = 256

// startsJSON reports whether text begins with an object, alone or in a list.
func startsJSON(text []byte) bool {
	const space = " \t\r\n"
	text, ok := bytes.CutPrefix(bytes.TrimLeft(text, space+"[,"), []byte("{"))
	if !ok {
		return false
	}
	_, afterKey, _ := bytes.Cut(bytes.TrimPrefix(bytes.TrimLeft(text, space), []byte(`"`)), []byte(`"`))
	return bytes.HasPrefix(bytes.TrimLeft(text, space), []byte(`"`)) && bytes.HasPrefix(bytes.TrimLeft(afterKey, space), []byte(":"))
}

// peeker lets a decoder look ahead without moving the source.
type peeker struct {
	in *scan.Source
	at int
}

func (p *peeker) Read(into []byte) (int, error) {
	n := copy(into, p.in.Peek(min(p.at+len(into), scan.MaxBytes))[p.at:])
	if p.at += n; n == 0 {
		return 0, io.EOF
	}
	return n, nil
}

// readJSON reads one object. A damaged one costs its first line, and the rest
// is read as any other text.
func readJSON(in *scan.Source, out *output) {
	for in.Peek(1)[0] != '{' {
		in.Next()
	}
	line, ahead := in.Line, &peeker{in: in}
	decoder := json.NewDecoder(ahead)
	decoder.UseNumber() // a board of 64 bits does not fit a float
	var object map[string]any
	if err := decoder.Decode(&object); err != nil {
		kind := draft.Truncated
		if ahead.at == scan.MaxBytes {
			kind = draft.TooLong
		}
		out.send(draft.Refused(kind, line, ""))
		in.ReadLine()
		return
	}
	for left := int(decoder.InputOffset()); left > 0; left-- {
		if ahead := in.Peek(2); scan.LineEndLength(ahead) == 2 {
			left--
		}
		in.Next()
	}
	sendJSON(object, nil, line, out)
}

// sendJSON sends the game that an object is, or the games within it, or a refusal. outer
// are the values of the objects around it, which hold for each game inside them.
func sendJSON(object map[string]any, outer []jsonValue, line int, out *output) {
	if key := movesKey(object); key != "" {
		out.send(readJSONGame(object, key, outer, line))
		return
	}
	if numbers := snapshotNumbers(object); numbers != nil {
		out.send(readSnapshots(object, numbers, outer, line))
		return
	}
	var inner []map[string]any
	rest := maps.Clone(object)
	for _, key := range sortedKeys(object) {
		if objects := objectsIn(object[key]); slices.ContainsFunc(objects, holdsGame) {
			inner = append(inner, objects...)
			delete(rest, key)
		}
	}
	if inner == nil {
		out.send(draft.Refused(draft.UnknownJSON, line, strings.Join(sortedKeys(object), ", ")))
		return
	}
	outer = appendValues(slices.Clip(outer), "", "", rest)
	for _, object := range inner {
		sendJSON(object, outer, line, out)
	}
}

// holdsGame reports whether an object is a game, or has one not too far inside it.
func holdsGame(object map[string]any) bool {
	const deepest = 8
	level := []map[string]any{object}
	for range deepest {
		var below []map[string]any
		for _, object := range level {
			if movesKey(object) != "" || snapshotNumbers(object) != nil {
				return true
			}
			for _, value := range object {
				below = append(below, objectsIn(value)...)
			}
		}
		level = below
	}
	return false
}

// objectsIn returns the object that a value is, or the objects of a list.
func objectsIn(value any) (objects []map[string]any) {
	switch value := value.(type) {
	case map[string]any:
		return []map[string]any{value}
	case []any:
		for _, item := range value {
			objects = append(objects, objectsIn(item)...)
		}
	}
	return objects
}

func sortedKeys(object map[string]any) []string { return slices.Sorted(maps.Keys(object)) }

// scalarText returns a text or a number as written, and "" for any other value.
func scalarText(value any) string {
	if number, isNumber := value.(json.Number); isNumber {
		return number.String()
	}
	text, _ := value.(string)
	return text
}
