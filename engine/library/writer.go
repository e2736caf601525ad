package library

import (
	"slices"
	"strconv"
	"strings"

	"reversi/engine/opening"
	"reversi/engine/record"
	"reversi/engine/tree"
)

// Writer makes the text of a volume. The zero value is empty and ready to use.
type Writer struct {
	texts   []string
	indexes map[string]int
	packed  []byte
	// repeats counts the games by their moves, start, players and date.
	repeats         map[uint64]int
	count, numbered int
}

// Len returns how many games were added.
func (w *Writer) Len() int { return w.count }

// Add adds a game. Read WTHOR files with [record.Numbered], so that their names can come later.
func (w *Writer) Add(r record.Record) {
	if w.indexes == nil {
		w.indexes, w.repeats = map[string]int{}, map[uint64]int{}
	}
	var s stored
	moves, end := opening.Pack(r.Game), r.Game.State()
	same := digest(string(moves))
	for i, text := range [textsOfGame]string{r.Black, r.White, r.Event, r.Date, r.Game.Prefix(0).State().String(), writeDetails(&r)} {
		if s[i] = w.index(text); i != eventText && i != detailsText {
			same = mix(same, digest(Fold(text)))
		}
	}
	scores := end.Scores()
	if r.Official && !r.Disagrees {
		scores = end.OfficialScores()
	}
	s[skipped], s[repeat] = max(0, r.Number-w.numbered-1), w.repeats[same]
	s[blackScore], s[whiteScore], s[moveCount] = scores[0], scores[1], len(moves)
	if s[manner] = 2 * max(0, slices.Index(endings[:], r.Outcome())); r.Official {
		s[manner]++
	}
	for _, n := range s {
		w.packed = appendNumber(w.packed, n)
	}
	w.packed = append(w.packed, moves...)
	w.repeats[same]++
	w.count++
	w.numbered += s[skipped] + 1
}

func (w *Writer) index(text string) int {
	index, known := w.indexes[text]
	if !known {
		index, w.texts = len(w.texts), append(w.texts, text)
		w.indexes[text] = index
	}
	return index
}

// String returns the volume. It is printable ASCII, without spaces, "%" or "&".
func (w *Writer) String() string {
	return strings.Join([]string{version, writeTexts(w.texts), "", "", string(w.packed)}, separator)
}

// WriteNames returns a volume with no games, which names the WTHOR games of the others.
func WriteNames(names *record.Names) string {
	return strings.Join([]string{version, "", writeTexts(names.Players()), writeTexts(names.Events()), ""}, separator)
}

// The details of a game are what no filter looks at, in this order, with a NUL between them.
// Most games have none, and share one empty text.
const (
	roundDetail = iota
	blackRatingDetail
	whiteRatingDetail
	disputedDetail
	cutOffDetail
	prunedDetail
	unreadFieldsDetail
	unreadTextDetail
	treeDetail
	details
)

func writeDetails(r *record.Record) string {
	var d [details]string
	d[roundDetail], d[unreadFieldsDetail], d[unreadTextDetail] = r.Round, r.UnreadFields, r.UnreadText
	for side, rating := range r.Ratings {
		if rating != 0 {
			d[blackRatingDetail+side] = strconv.FormatFloat(rating, 'f', -1, 64)
		}
	}
	if r.Disagrees {
		d[disputedDetail] = r.Stated
	}
	if r.CutOff {
		d[cutOffDetail] = r.Stated
	}
	if r.Pruned {
		d[prunedDetail] = "1"
	}
	if r.Annotated() || r.Imposed > 0 {
		d[treeDetail] = r.Tree().String()
	}
	for i := range d {
		d[i] = strings.ReplaceAll(d[i], "\x00", " ")
	}
	return strings.TrimRight(strings.Join(d[:], "\x00"), "\x00")
}

func readDetails(r record.Record, text string) record.Record {
	var d [details]string
	copy(d[:], strings.Split(text, "\x00"))
	if d[treeDetail] != "" {
		if whole, err := tree.Parse(d[treeDetail]); err == nil {
			r = r.WithTree(whole)
		}
	}
	r.Round, r.UnreadFields, r.UnreadText = d[roundDetail], d[unreadFieldsDetail], d[unreadTextDetail]
	for side := range r.Ratings {
		r.Ratings[side], _ = strconv.ParseFloat(d[blackRatingDetail+side], 64) // empty if unknown
	}
	r.Disagrees, r.CutOff, r.Pruned = d[disputedDetail] != "", d[cutOffDetail] != "", d[prunedDetail] != ""
	if r.Stated = d[disputedDetail]; r.CutOff {
		r.Stated = d[cutOffDetail]
	}
	return r
}
