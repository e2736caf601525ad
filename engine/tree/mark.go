package tree

import "slices"

// Mark is an annotator's opinion of a move, such as ! or ??. The values are the
// numbers that PGN gives them, as in $4.
type Mark uint8

// The marks.
const (
	NoMark      Mark = iota
	Good             // !
	Bad              // ?
	VeryGood         // !!
	VeryBad          // ??
	Interesting      // !?
	Doubtful         // ?!
)

var markSigns = [...]string{"", "!", "?", "!!", "??", "!?", "?!"}

// ParseMark returns the mark that is written with these signs, or NoMark.
func ParseMark(signs string) Mark { return Mark(max(slices.Index(markSigns[:], signs), 0)) }

// String returns the signs that follow a marked move. NoMark has none.
func (m Mark) String() string {
	if m > Doubtful {
		return ""
	}
	return markSigns[m]
}

// WithMark replaces the mark of the last move of a path.
func (t Tree) WithMark(at Path, mark Mark) (Tree, error) {
	node := t.At(at)
	switch {
	case node == nil || at == "":
		return t, errNoSuchPath
	case mark > Doubtful:
		return t, errNoSuchMark
	case mark == node.mark:
		return t, nil
	case node.mark == NoMark:
		t.marks++
	case mark == NoMark:
		t.marks--
	}
	t.root = t.root.edited(at, func(n *Node) { n.mark = mark })
	return t, nil
}
