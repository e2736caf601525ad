// Package library holds hundreds of thousands of games in little memory, and filters, sorts
// and explores them.
//
// A [Writer] turns records into a text of about a byte a move. [Parse] reads that text as a
// [Volume] without replaying a game, and [New] indexes volumes as one [Library].
package library

import (
	"encoding/base64"
	"errors"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/opening"
	"reversi/engine/record"
)

// A volume's text has five parts with a full stop between them:
//
//	1.TEXTS.PLAYERS.EVENTS.GAMES
//
// The first is the version. The next three are lists of texts, each text after its length, in
// URL-safe base64: those that the games refer to, and the names of a WTHOR.JOU or WTHOR.TRN.
// A game is its [stored] numbers, and then its [opening.Packed] moves. A number takes
// five bits a sign, the lowest first, and the sixth bit is set if more follow.
const (
	version   = "1"
	separator = "."
	moreBit   = 32
)

// ErrDamaged is the error for a text that no [Writer] made.
var ErrDamaged = errors.New("this is no volume of games, or it is damaged")

// Volume is the games of one file, or the names for WTHOR games.
type Volume struct {
	texts           []string
	players, events []string
	games           []game
	// packed is the last part of the text, which holds the moves.
	packed string
	size   int
	// starts are by the index of their text, and digests are those of all the texts.
	starts  map[int32]*engine.State
	digests []uint64
}

// The texts of a game.
const (
	blackText = iota
	whiteText
	eventText
	dateText
	startText
	detailsText
	textsOfGame
)

// game has no pointer, so the garbage collector never looks at it.
type game struct {
	// line is a digest of the start and the moves, and of how many games of the volume before
	// it had the same, with the same players and date.
	line           uint64
	offset, number int32
	texts          [textsOfGame]int32
	length         uint8
	// official is set for a game of a WTHOR file, whose names are numbers.
	official bool
	result   result
}

// result is how a game ended, and its discs by the count of its file.
type result struct {
	scores [2]uint8
	// ending is an index into endings.
	ending uint8
}

var endings = [...]engine.Outcome{
	{},
	{Winner: engine.Black, Ending: engine.OnBoard},
	{Winner: engine.White, Ending: engine.OnBoard},
	{Winner: engine.Nobody, Ending: engine.OnBoard},
	{Winner: engine.Black, Ending: engine.Resignation},
	{Winner: engine.White, Ending: engine.Resignation},
	{Winner: engine.Black, Ending: engine.OutOfTime},
	{Winner: engine.White, Ending: engine.OutOfTime},
}

// tallies holds a game of each ending.
var tallies = func() (all [len(endings)]opening.Tally) {
	for i, outcome := range endings {
		all[i] = opening.TallyOf(outcome)
	}
	return all
}()

// stored is a game's numbers: its texts, and then these.
type stored [storedNumbers]int

const (
	// skipped counts the refused games of the file just before this one.
	skipped = textsOfGame + iota
	// repeat counts the earlier games of the volume that are the same as this one.
	repeat
	blackScore
	whiteScore
	// manner is twice the index of the ending, plus one for a game of a WTHOR file.
	manner
	moveCount
	storedNumbers
)

// Len returns how many games the volume holds.
func (v *Volume) Len() int { return len(v.games) }

// Size returns the length of the volume's text.
func (v *Volume) Size() int { return v.size }

func (v *Volume) moves(g *game) opening.Packed {
	return opening.Packed(v.packed[g.offset : g.offset+int32(g.length)])
}

// Parse reads the text of a [Writer] or of [WriteNames], and keeps it. It checks that no part refers
// to one that is not there, but not that the moves are legal: [Library.Game] does.
func Parse(text string) (*Volume, error) {
	parts := strings.SplitN(text, separator, 5)
	if len(parts) != 5 || parts[0] != version {
		return nil, ErrDamaged
	}
	v := &Volume{packed: parts[4], size: len(text), starts: map[int32]*engine.State{}}
	for i, list := range []*[]string{&v.texts, &v.players, &v.events} {
		var ok bool
		if *list, ok = parseTexts(parts[1+i]); !ok {
			return nil, ErrDamaged
		}
	}
	v.digests = make([]uint64, len(v.texts))
	for i, text := range v.texts {
		v.digests[i] = digest(text)
	}
	const usualGameBytes = 70
	v.games = make([]game, 0, len(v.packed)/usualGameBytes)
	for in := (reader{text: v.packed}); in.at < len(in.text); {
		if !v.parseGame(&in) {
			return nil, ErrDamaged
		}
	}
	return v, nil
}

func (v *Volume) parseGame(in *reader) bool {
	const mostDiscs = 64
	var s stored
	for i := range s {
		s[i] = in.number()
	}
	offset := in.at
	moves := in.take(s[moveCount])
	if in.failed || max(s[blackScore], s[whiteScore], s[moveCount]) > mostDiscs || s[manner]/2 >= len(endings) {
		return false
	}
	g := game{
		offset: int32(offset), length: uint8(len(moves)), number: int32(s[skipped]) + 1, official: s[manner]%2 == 1,
		result: result{[2]uint8{uint8(s[blackScore]), uint8(s[whiteScore])}, uint8(s[manner] / 2)},
	}
	for i := range g.texts {
		if g.texts[i] = int32(s[i]); s[i] >= len(v.texts) {
			return false
		}
	}
	last := len(v.games) - 1
	if last >= 0 {
		g.number += v.games[last].number
	}
	if start := g.texts[startText]; (last < 0 || v.games[last].texts[startText] != start) && !v.parseStart(start) {
		return false
	}
	g.line = mix(mix(v.digests[g.texts[startText]], digest(moves)), uint64(s[repeat]))
	v.games = append(v.games, g)
	return true
}

// usualStarts are shared by all volumes, which lets an [opening.Probe] keep what it has replayed.
var usualStarts = func() map[string]*engine.State {
	starts := map[string]*engine.State{}
	for _, size := range []engine.Size{engine.Size8, engine.Size6} {
		start, _ := engine.Initial(size) // both are valid
		starts[start.String()] = &start
	}
	return starts
}()

func (v *Volume) parseStart(text int32) bool {
	if v.starts[text] == nil {
		v.starts[text] = usualStarts[v.texts[text]]
	}
	if v.starts[text] == nil {
		for position, err := range record.Read(strings.NewReader(v.texts[text])) {
			if err == nil {
				v.starts[text] = new(position.Game.State())
			}
		}
	}
	return v.starts[text] != nil
}

func parseTexts(encoded string) (texts []string, ok bool) {
	decoded, err := base64.RawURLEncoding.DecodeString(encoded)
	in := reader{text: string(decoded), failed: err != nil}
	for in.at < len(in.text) && !in.failed {
		texts = append(texts, in.take(in.number()))
	}
	return texts, !in.failed
}

func writeTexts(texts []string) string {
	var all []byte
	for _, text := range texts {
		all = append(appendNumber(all, len(text)), text...)
	}
	return base64.RawURLEncoding.EncodeToString(all)
}

func appendNumber(text []byte, n int) []byte {
	for ; n >= moreBit; n /= moreBit {
		text = append(text, '0'+moreBit+byte(n%moreBit))
	}
	return append(text, '0'+byte(n))
}

// reader gives zero values once it has failed.
type reader struct {
	text   string
	at     int
	failed bool
}

func (r *reader) number() (n int) {
	const mostBits = 30
	for shift := 0; r.at < len(r.text) && shift < mostBits; shift += 5 {
		sign := r.text[r.at] - '0'
		r.at++
		if n |= int(sign%moreBit) << shift; sign < moreBit {
			return n
		}
	}
	r.failed = true
	return 0
}

func (r *reader) take(bytes int) string {
	if r.failed = r.failed || bytes > len(r.text)-r.at; r.failed {
		return ""
	}
	r.at += bytes
	return r.text[r.at-bytes : r.at]
}

// Digest names a volume by its text.
func Digest(text string) string { return strconv.FormatUint(digest(text), idBase) }

const idBase = 36

// digest is 64-bit FNV-1a. Ids are stored, so it never changes. Package hash/fnv would copy each game.
func digest(text string) uint64 {
	sum := uint64(14695981039346656037)
	for i := range len(text) {
		sum = (sum ^ uint64(text[i])) * 1099511628211
	}
	return sum
}

// mix joins two digests.
func mix(a, b uint64) uint64 {
	sum := (a*31 + b) * 0x9e3779b97f4a7c15
	return sum ^ sum>>29
}
