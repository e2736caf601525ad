package library

import (
	"cmp"
	"slices"
	"strings"
)

// Column is what games are sorted by.
type Column string

// The columns. Any other sorts by the games' numbers.
const (
	ByBlack Column = "black"
	ByWhite Column = "white"
	ByEvent Column = "event"
	ByDate  Column = "date"
	// ByResult is by Black's lead in discs.
	ByResult Column = "result"
)

// Sorted returns the games in the order of a column. Those that tie keep the library's order,
// and descending turns the whole list round.
func (s *Selection) Sorted(by Column, descending bool) []int32 {
	const mostDiscs = 255
	l, sorted := s.library, slices.Clone(s.Games)
	if part := slices.Index([]Column{ByBlack, ByWhite, ByEvent, ByDate}, by); part >= 0 {
		ranks := l.textRanks()
		s.countInto(sorted, len(ranks), func(r *row) int32 { return ranks[r.texts[part]] })
	} else if by == ByResult {
		s.countInto(sorted, 2*mostDiscs+1, func(r *row) int32 { return mostDiscs + int32(r.result.scores[0]) - int32(r.result.scores[1]) })
	}
	if descending {
		slices.Reverse(sorted)
	}
	return sorted
}

// countInto is a counting sort, whose time is linear. A key is less than keys.
func (s *Selection) countInto(sorted []int32, keys int, key func(*row) int32) {
	rows, starts := s.library.rows, make([]int32, keys+1)
	for _, index := range s.Games {
		starts[key(&rows[index])+1]++
	}
	for i := range keys {
		starts[i+1] += starts[i]
	}
	for _, index := range s.Games {
		place := &starts[key(&rows[index])]
		sorted[*place] = index
		*place++
	}
}

// textRanks puts the numbers that stand for WTHOR players in their order, "#9" before "#10".
func (l *Library) textRanks() []int32 {
	if l.ranks != nil {
		return l.ranks
	}
	order := make([]int32, len(l.texts))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int {
		first, second := l.folded[a], l.folded[b]
		if strings.HasPrefix(first, "#") && strings.HasPrefix(second, "#") && len(first) != len(second) {
			return len(first) - len(second)
		}
		return cmp.Or(strings.Compare(first, second), cmp.Compare(a, b))
	})
	l.ranks = make([]int32, len(order))
	for rank, text := range order {
		l.ranks[text] = int32(rank)
	}
	return l.ranks
}
