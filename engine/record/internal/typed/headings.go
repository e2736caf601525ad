package typed

import (
	"math"
	"slices"
	"strings"

	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// heading is a line such as "Black: Ann", above or below the moves of its game.
type heading struct {
	Field       draft.Field
	name, Value string
}

// CutHeading returns a line's heading, if it is one. "Black: f5" is a move.
func CutHeading(text string) (heading, bool) {
	const longestName = 32
	name, value, found := strings.Cut(text, ":")
	if !found || len(name) > longestName {
		return heading{}, false
	}
	switch f := draft.FieldNamed(name); f {
	case draft.OtherField, draft.MovesField, draft.StartField:
		return heading{}, false
	case draft.NotesField, draft.OpeningField:
		return heading{f, name, value}, true
	default:
		words := scan.AppendWords(nil, value)
		return heading{f, name, value}, scan.DigitsLength(name) == 0 && scan.CountSquares(words) < 3 && (len(words) == 0 || words[0].Kind != scan.Squares)
	}
}

// split parts the headings of a line such as "Black: Ann, White: Bob".
func (line heading) split() []heading {
	var parts []heading
	for from := 0; line.Field != draft.NotesField && len(parts) < int(draft.NotesField); {
		colon := strings.IndexByte(line.Value[from:], ':')
		if colon < 0 {
			break
		}
		head := strings.TrimRight(line.Value[from:from+colon], " ")
		start := from + strings.LastIndexAny(head, " \t,;") + 1
		next, ok := CutHeading(line.Value[start : from+colon+1])
		if from += colon + 1; ok {
			parts = append(parts, heading{line.Field, line.name, strings.TrimRight(line.Value[:start], " \t,;|/-")})
			line, from = heading{next.Field, next.name, line.Value[from:]}, 0
		}
	}
	return append(parts, line)
}

// headings gives each block of headings to the game that it stands nearer to.
type headings struct {
	block  []heading
	before int // the empty lines above the block
	// next waits for the next game. held are the fields of the game in hand, which
	// came above its moves if above is set.
	next  []heading
	held  uint32
	above bool
}

const never = math.MaxInt

func (h *headings) add(line heading, blanks int, game *draft.Draft) {
	if blanks > 0 || slices.ContainsFunc(h.block, line.repeats) {
		h.settle(blanks, game)
	}
	if len(h.block) == 0 {
		h.before = blanks
	}
	h.block = append(h.block, line)
}

func (line heading) repeats(other heading) bool { return line.Field == other.Field }

// settle places the block, now that the empty lines below it are known. game is
// the one in hand, or nil.
func (h *headings) settle(after int, game *draft.Draft) {
	nearer := h.before < after || h.before == after && !h.above
	repeated := slices.ContainsFunc(h.block, func(line heading) bool { return line.Field != draft.NotesField && h.held&(1<<line.Field) != 0 })
	for _, line := range h.block {
		belongs := nearer && !repeated || h.before == 0 && line.Field >= draft.ResultField && (line.Field == draft.NotesField || h.held&(1<<line.Field) == 0)
		if game != nil && len(h.next) == 0 && belongs {
			h.give(line, game)
		} else {
			h.next = append(slices.DeleteFunc(h.next, line.repeats), line)
		}
	}
	h.block = h.block[:0]
}

// begin hands a new game the headings that waited for it.
func (h *headings) begin(game *draft.Draft) {
	h.held, h.above = 0, len(h.next) > 0
	for _, line := range h.next {
		h.give(line, game)
	}
	h.next = h.next[:0]
}

func (h *headings) give(line heading, game *draft.Draft) {
	h.held |= 1 << line.Field
	if game.Notes.Count() < scan.MaxDepth { // a file of nothing but notes must not fill the memory
		game.ReadField(line.Field, line.name, line.Value)
	}
}
