package tree

import (
	"encoding/base64"
	"errors"
	"strconv"
	"strings"

	"reversi/engine"
)

// maxLink is the longest text, in bytes, that [Tree.Link] gives. Mail and chat
// programs break longer addresses.
const maxLink = 8000

var errText = errors.New("not the text of a game tree")

// Link returns [Tree.String], and whether it is short enough for an address: 8,000 bytes.
func (t Tree) Link() (text string, fits bool) {
	text = t.String()
	return text, len(text) <= maxLink
}

// String returns the whole tree in characters that an address can hold, apart
// from the spaces around the side to move. A plain game is its transcript.
//
//	f5d6(f6e6)c3      a variation follows the move that it replaces
//	f5d6_4c3          a mark follows its move, as the number of a [Mark]
//	f5.SGVsbG8.d6     a comment follows its move, in URL-safe base64
//	---…--- X f5      the start, unless it is the usual one and a move tells its size
//	…~pf5f6           the played line, if it is not the main one
//	…~r0, …~t1        player 0 won by resignation, player 1 on time
//	…~i8              eight moves were imposed
//	…~end             nothing: chat programs drop the punctuation that ends an address
func (t Tree) String() string {
	if t.root == nil {
		return ""
	}
	text := appendLine(appendComment(nil, t.root), t.root)
	start := t.root.game.State()
	if usual, _ := engine.Initial(start.Size()); t.moves == 0 || start.Position() != usual.Position() {
		text = []byte(strings.TrimSuffix(start.String()+" "+string(text), " "))
	}
	if played := t.gamePath(); played != t.End("") {
		text = append(text, "~p"+played...)
	}
	if t.forfeit.Over() {
		text = append(text, '~', t.forfeit.Ending[0], '0'+byte(t.forfeit.Winner))
	}
	if t.imposed > 0 {
		text = append(text, "~i"+strconv.Itoa(t.imposed)...)
	}
	if last := text[len(text)-1]; last == ')' || last == '.' {
		text = append(text, "~end"...)
	}
	return string(text)
}

// appendLine writes what follows a node.
func appendLine(text []byte, n *Node) []byte {
	for ; len(n.children) > 0; n = n.children[0] {
		text = appendMove(text, n.children[0])
		for _, other := range n.children[1:] {
			text = append(appendLine(appendMove(append(text, '('), other), other), ')')
		}
	}
	return text
}

func appendMove(text []byte, n *Node) []byte {
	text = append(text, n.square...)
	if n.mark != NoMark {
		text = append(text, '_', '0'+byte(n.mark))
	}
	return appendComment(text, n)
}

func appendComment(text []byte, n *Node) []byte {
	if n.comment == "" {
		return text
	}
	return append(base64.RawURLEncoding.AppendEncode(append(text, '.'), []byte(n.comment)), '.')
}

// Parse reads what [Tree.String] writes. Unless the text names another, the
// played line is the main one. Any other text is an error: package record reads
// games as people type them.
func Parse(text string) (Tree, error) {
	start, text := cutStart(text)
	if !start.Size().Valid() {
		return Tree{}, errText
	}
	fields := strings.Split(text, "~")
	t, err := New(engine.GameFrom(start)).withLines(fields[0])
	t.played = t.End("")
	for _, field := range fields[1:] {
		if err == nil {
			t, err = t.withField(field)
		}
	}
	if err != nil {
		return Tree{}, err
	}
	return t, nil
}

// cutStart returns the zero State if the start is damaged.
func cutStart(text string) (start engine.State, rest string) {
	cells, rest, hasPosition := strings.Cut(text, " ")
	if !hasPosition {
		if strings.HasPrefix(text, ".") {
			_, cells, _ = strings.Cut(text[1:], ".")
		}
		// The two boards open on different squares.
		for _, size := range []engine.Size{engine.Size8, engine.Size6} {
			if game, err := engine.Replay(size, string(Path(cells).Prefix(1))); err == nil && game.Len() == 1 {
				start = game.Prefix(0).State()
			}
		}
		return start, text
	}
	side, rest, _ := strings.Cut(rest, " ")
	owners := make([]engine.Player, 0, 65)
	for _, sign := range []byte(cells + side) {
		owner := strings.IndexByte("-XO", sign)
		if owner < 0 || len(owners) == cap(owners) {
			return start, ""
		}
		owners = append(owners, engine.Player(owner-1))
	}
	if len(side) == 1 {
		size := engine.Size8
		if len(cells) != size.Cells() {
			size = engine.Size6
		}
		start, _ = engine.Setup(size, owners[:len(cells)], owners[len(cells)])
	}
	return start, rest
}

func (t Tree) withLines(text string) (_ Tree, err error) {
	var (
		at      Path
		resumes []Path // where each open variation returns
	)
	for text != "" && err == nil {
		length := 1
		switch open := len(resumes); {
		case text[0] == '(' && at != "" && open < 64:
			resumes, at = append(resumes, at), at.Parent()
		case text[0] == ')' && open > 0:
			resumes, at = resumes[:open-1], resumes[open-1]
		case text[0] == '_' && len(text) > 1:
			length = 2
			t, err = t.WithMark(at, Mark(text[1]-'0'))
		case text[0] == '.':
			encoded, _, closed := strings.Cut(text[1:], ".")
			comment, damage := base64.RawURLEncoding.DecodeString(encoded)
			if !closed || damage != nil {
				return t, errText
			}
			length = len(encoded) + 2
			t, err = t.WithComment(at, string(comment))
		default:
			if length = strings.IndexAny(text, "()._"); length < 0 {
				length = len(text)
			}
			if length == 0 {
				return t, errText
			}
			at += Path(text[:length])
			t, err = t.Add(at)
		}
		text = text[length:]
	}
	if err == nil && len(resumes) > 0 {
		err = errText
	}
	return t, err
}

func (t Tree) withField(field string) (Tree, error) {
	switch field {
	case "end":
		return t, nil
	case "r0", "r1":
		return t.WithOutcome(engine.Outcome{Winner: engine.Player(field[1] - '0'), Ending: engine.Resignation}), nil
	case "t0", "t1":
		return t.WithOutcome(engine.Outcome{Winner: engine.Player(field[1] - '0'), Ending: engine.OutOfTime}), nil
	}
	if played, ok := strings.CutPrefix(field, "p"); ok {
		return t.WithPlayed(Path(played))
	}
	count, isImposed := strings.CutPrefix(field, "i")
	if moves, err := strconv.ParseUint(count, 10, 8); isImposed && err == nil && int(moves) <= t.played.Len() {
		return t.WithImposed(int(moves)), nil
	}
	return t, errText
}
