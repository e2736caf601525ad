package search

import "math/bits"

// endingDraft ranks a search to the end of the game above any depth.
const endingDraft = 64

// entry holds the whole board, with the side to move first, so that two
// positions are never taken for one. A table serves one board size.
type entry struct {
	own, opp     uint64
	lower, upper int16
	draft        uint8
	move         uint8
	age          uint8
}

// slot keeps the deepest recent entry, then the newest.
type slot [2]entry

const slotBytes = 48

type table struct {
	slots []slot
	shift uint
	age   uint8
}

func newTable(bytes int) table {
	width := bits.Len(uint(bytes/slotBytes)|2) - 1
	return table{slots: make([]slot, 1<<width), shift: uint(64 - width)}
}

// useAll undoes useEmptied. What is then in the wrong slot is merely not found.
func (t *table) useAll() { t.shift = uint(65 - bits.Len(uint(len(t.slots)))) }

// useEmptied keeps to an emptied part that is large enough for one depth, as
// emptying the whole would take longer than a shallow search.
func (t *table) useEmptied(depth int) {
	t.useAll()
	t.shift = max(t.shift, uint(max(0, 60-depth)))
	clear(t.slots[:1<<(64-t.shift)])
}

func (t *table) slot(own, opp uint64) *slot {
	high, low := bits.Mul64(own^0x9e3779b97f4a7c15, opp^0xc2b2ae3d27d4eb4f)
	return &t.slots[(high^low)*0xd6e8feb86659fd93>>(t.shift&63)]
}

func (s *slot) find(own, opp uint64) *entry {
	if s[0].own == own && s[0].opp == opp {
		return &s[0]
	}
	if s[1].own == own && s[1].opp == opp {
		return &s[1]
	}
	return nil
}

func (s *slot) move(own, opp uint64) int {
	if known := s.find(own, opp); known != nil {
		return int(known.move)
	}
	return noMove
}

func (t *table) store(s *slot, n *node, draft, alpha, beta, value, move int) {
	fresh := entry{n.Own, n.Opp, -infinity, infinity, uint8(draft), uint8(move), t.age}
	if value > alpha {
		fresh.lower = int16(value)
	}
	if value < beta {
		fresh.upper = int16(value)
	}
	switch known := s.find(n.Own, n.Opp); {
	case known == nil && (s[0].age != t.age || s[0].draft <= fresh.draft):
		s[0], s[1] = fresh, s[0]
	case known == nil:
		s[1] = fresh
	case known.draft > fresh.draft:
		known.age = t.age
	default:
		// Selective searches can contradict one another; then the newer stands alone.
		if known.draft == fresh.draft && known.lower <= fresh.upper && fresh.lower <= known.upper {
			fresh.lower, fresh.upper = max(fresh.lower, known.lower), min(fresh.upper, known.upper)
		}
		*known = fresh
	}
}
