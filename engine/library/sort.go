package library

import (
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
		ranks := l.ranksBy(by)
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

// ranksBy returns the place of each text in a column's order.
func (l *Library) ranksBy(by Column) []int32 {
	if by != ByDate {
		if l.ranks == nil {
			l.ranks = rank(l.folded, compareNames)
		}
		return l.ranks
	}
	if l.dateRanks == nil {
		dates := make([]string, len(l.texts))
		for i, text := range l.texts {
			dates[i] = KnownDate(text)
		}
		l.dateRanks = rank(dates, strings.Compare)
	}
	return l.dateRanks
}

// compareNames puts the numbers that stand for WTHOR players in their order, "#9" before "#10".
func compareNames(a, b string) int {
	if strings.HasPrefix(a, "#") && strings.HasPrefix(b, "#") && len(a) != len(b) {
		return len(a) - len(b)
	}
	return strings.Compare(a, b)
}

// rank gives equal texts the same place.
func rank(texts []string, compare func(a, b string) int) []int32 {
	order := slices.Clone(texts)
	slices.SortFunc(order, compare)
	ranks := make([]int32, len(texts))
	for i, text := range texts {
		place, _ := slices.BinarySearchFunc(order, text, compare)
		ranks[i] = int32(place)
	}
	return ranks
}
