package record

import (
	"slices"
	"strconv"
)

// entry is a number of a score sheet, with the one or two moves that it stands for.
type entry struct {
	number, line int
	words        []word
}

// entriesOf cuts a line of numbered moves, or returns nil for any other.
func entriesOf(words []word, line int) (entries []entry) {
	const mostColumns = 6
	if len(words) < 2 || words[0].kind != number || !onlyMoves(words) {
		return nil
	}
	for end, at := len(words), len(words)-1; at >= 0; at-- {
		if words[at].kind == number {
			n, _ := strconv.Atoi(words[at].text)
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
func readColumns(words []word, line int, in *source) []entry {
	first := entriesOf(words, line)
	if len(first) < 2 || first[1].number == first[0].number+1 {
		return nil
	}
	rows := [][]entry{first}
	for at, text := range in.upcoming(diagramBytes) {
		row, above := entriesOf(appendWords(nil, text), at), rows[len(rows)-1]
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
	in.skipThrough(rows[len(rows)-1][0].line)
	var entries []entry
	for column := range first {
		for _, row := range rows {
			if column < len(row) && countSquares(row[column].words) > 0 {
				entries = append(entries, row[column])
			}
		}
	}
	return entries
}
