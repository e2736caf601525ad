package typed

import (
	"slices"
	"strconv"

	"reversi/engine/record/internal/scan"
)

// entry is a number of a score sheet, with the one or two moves that it stands for.
type entry struct {
	number, line int
	words        []scan.Word
}

// entriesOf cuts a line of numbered moves, or returns nil for any other.
func entriesOf(words []scan.Word, line int) (entries []entry) {
	const mostColumns = 6
	if len(words) < 2 || words[0].Kind != scan.Number || !scan.OnlyMoves(words) {
		return nil
	}
	for end, at := len(words), len(words)-1; at >= 0; at-- {
		if words[at].Kind == scan.Number {
			n, _ := strconv.Atoi(words[at].Text)
			if entries = append(entries, entry{n, line, words[at:end]}); len(entries) > mostColumns {
				return nil
			}
			end = at
		}
	}
	slices.Reverse(entries)
	return entries
}

// readColumns returns the entries of a sheet whose numbers run down its columns,
// column after column. words are those of its first line.
func readColumns(words []scan.Word, line int, in *scan.Source) []entry {
	first := entriesOf(words, line)
	if len(first) < 2 || first[1].number == first[0].number+1 {
		return nil
	}
	rows := [][]entry{first}
	for at, text := range in.Upcoming(diagramBytes) {
		row, above := entriesOf(scan.AppendWords(nil, text), at), rows[len(rows)-1]
		if len(row) == 0 || len(row) > len(above) {
			break
		}
		step := row[0].number - above[0].number
		goesOn := func(a, b entry) bool { return a.number == b.number+step }
		if step != 1 && step != 2 || row[0].number == first[1].number || !slices.EqualFunc(row, above[:len(row)], goesOn) {
			break
		}
		rows = append(rows, row)
	}
	// Numbers that are times or values could run so for a line or two, but no longer.
	if last := rows[len(rows)-1][0]; len(rows) < 2 || first[1].number != first[0].number && first[1].number > last.number+2 {
		return nil
	}
	in.SkipThrough(rows[len(rows)-1][0].line)
	var entries []entry
	for column := range first {
		for _, row := range rows {
			if column < len(row) && scan.CountSquares(row[column].words) > 0 {
				entries = append(entries, row[column])
			}
		}
	}
	return entries
}
