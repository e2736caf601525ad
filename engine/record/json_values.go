package record

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// jsonValue is a text or a number of an object, which is read as a table's cell is.
type jsonValue struct {
	field draft.Field
	// path is its keys as written, such as "players.name".
	path, text string
}

// mostJSONValues is far more than any game has. It bounds what each game of a large file inherits.
const mostJSONValues = 200

// groupingKeys name objects that only keep other keys together.
var groupingKeys = strings.Fields("meta metadata header headers info tags details")

// appendValues flattens a value. Nested keys are run together into one name, so that
// {"black": {"name": …}} is read as a column "black name" would be.
func appendValues(values []jsonValue, path, name string, value any) []jsonValue {
	if len(values) >= mostJSONValues {
		return values
	}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range sortedKeys(value) {
			inner := name + key
			if slices.Contains(groupingKeys, strings.ToLower(key)) {
				inner = name
			}
			values = appendValues(values, strings.TrimPrefix(path+"."+key, "."), inner, value[key])
		}
	case []any:
		if len(value) != 2 || !strings.EqualFold(name, "players") {
			return append(values, jsonValue{draft.OtherField, path, strings.Repeat("…", min(len(value), 1))})
		}
		for i, player := range value {
			values = appendValues(values, path, colourOf(player, i), player)
		}
	default:
		f := draft.FieldNamed(name)
		if _, isNumber := value.(json.Number); isNumber && (f == draft.BlackField || f == draft.WhiteField) {
			f = draft.OtherField // a count of discs or an id, and no name
		}
		values = append(values, jsonValue{f, path, scalarText(value)})
	}
	return values
}

// colourOf returns the colour that one of two players states. Otherwise Black comes first.
func colourOf(player any, index int) string {
	object, _ := player.(map[string]any)
	for _, key := range []string{"color", "colour", "side"} {
		if side := draft.SideNamed(scalarText(object[key])); side != engine.Nobody && !scan.IsDigit(scalarText(object[key])[0]) {
			index = int(side)
		}
	}
	return [...]string{"black", "white"}[index]
}

// readJSONValues reads all that an object and those around it say of its game. The keys
// that hold its moves are left to the caller.
func readJSONValues(d *draft.Draft, object map[string]any, outer []jsonValue, movesKeys ...string) *gameRow {
	rest := maps.Clone(object)
	for _, key := range movesKeys {
		delete(rest, key)
	}
	row, size := &gameRow{Draft: d}, ""
	for _, v := range slices.Concat(outer, appendValues(nil, "", "", rest)) {
		if v.path == "size" || strings.EqualFold(v.path, "boardSize") {
			size = v.text
		} else {
			row.readCell(v.field, v.path, v.text)
		}
	}
	if !d.Started() {
		d.StartOnSize(size, d.Line)
	}
	return row
}
