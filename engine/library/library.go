package library

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/record"
)

// Library is an index of the games of some volumes. A game that an earlier volume has too, with
// the same moves, players and date, is left out. It is for one goroutine at a time.
type Library struct {
	volumes []*Volume
	rows    []row
	// texts are the names, events and dates. The next three are by a text's index.
	texts   []string
	folded  []string
	digests []uint64
	years   []int16
	indexes map[string]int32
	// isPlayer marks the texts that name a player.
	isPlayer []bool
	// ranks orders the texts as names, and dateRanks as dates, once a sort needs that.
	ranks, dateRanks []int32
	named            int
	// lastOpening keeps the games of the opening that was last asked for.
	lastOpening struct {
		name  string
		games []bool
	}
}

// row is a game as the library shows it: with its names, and edited.
type row struct {
	texts        [dateText + 1]int32
	game, number int32
	start        int32
	volume       uint16
	result       result
}

// Edit replaces facts of a game. Those that are nil stay.
type Edit struct {
	Black, White, Event, Date *string
	// Scores are Black's and White's discs, and decide who won.
	Scores *[2]int
}

// New indexes volumes. The edits are by [Game.ID].
func New(volumes []*Volume, edits map[string]Edit) *Library {
	l, total := &Library{volumes: volumes, indexes: map[string]int32{}}, 0
	for _, v := range volumes {
		total += v.Len()
	}
	l.rows = make([]row, 0, total)
	seen, numbered := newDigestSet(total), int32(0)
	for index, v := range volumes {
		texts := l.textsOf(v)
		for i := range v.games {
			g := &v.games[i]
			r := row{game: int32(i), number: numbered + g.number, start: g.texts[startText], volume: uint16(index), result: g.result}
			for part := range r.texts {
				r.texts[part] = texts(g, part)
			}
			if seen.add(identity(g.line, l.digests, r.texts[:])) {
				l.rows = append(l.rows, r)
			}
		}
		if v.Len() > 0 {
			numbered += v.games[v.Len()-1].number
		}
	}
	l.apply(edits)
	l.isPlayer = make([]bool, len(l.texts))
	for i := range l.rows {
		l.isPlayer[l.rows[i].texts[blackText]], l.isPlayer[l.rows[i].texts[whiteText]] = true, true
	}
	return l
}

func identity(line uint64, digests []uint64, texts []int32) uint64 {
	return mix(mix(mix(line, digests[texts[blackText]]), digests[texts[whiteText]]), digests[texts[dateText]])
}

// id rests on the texts of the game's own volume, which no names file or edit changes.
func (l *Library) id(r *row) uint64 {
	v := l.volumes[r.volume]
	g := &v.games[r.game]
	return identity(g.line, v.digests, g.texts[:])
}

// textsOf returns how to find a text of a volume's game among the library's.
func (l *Library) textsOf(v *Volume) func(g *game, part int) int32 {
	const plain, player, event = 0, 1, 2
	found := make([][3]int32, len(v.texts)) // an index plus one
	return func(g *game, part int) int32 {
		kind := plain
		if g.official && part == eventText {
			kind = event
		} else if g.official && part != dateText {
			kind = player
		}
		known := &found[g.texts[part]][kind]
		if *known == 0 {
			text := v.texts[g.texts[part]]
			if kind != plain {
				text = l.nameFor(text, kind == event)
			}
			*known = l.index(text) + 1
		}
		return *known - 1
	}
}

// nameFor looks a WTHOR number up in the latest volume that has it. Without one a player keeps
// the number, and an event has no name.
func (l *Library) nameFor(text string, isEvent bool) string {
	digits, numbered := strings.CutPrefix(text, "#")
	number, err := strconv.Atoi(digits)
	if !numbered || err != nil || number < 0 {
		return text
	}
	for _, v := range slices.Backward(l.volumes) {
		names := v.players
		if isEvent {
			names = v.events
		}
		if number < len(names) && names[number] != "" {
			l.named++
			return names[number]
		}
	}
	if isEvent {
		return ""
	}
	return text
}

func (l *Library) index(text string) int32 {
	index, known := l.indexes[text]
	if !known {
		index = int32(len(l.texts))
		folded := Fold(text)
		l.indexes[text] = index
		l.texts, l.folded, l.digests, l.years = append(l.texts, text), append(l.folded, folded), append(l.digests, digest(folded)), append(l.years, yearOf(folded))
	}
	return index
}

func (l *Library) apply(edits map[string]Edit) {
	byID := map[uint64]Edit{}
	for id, edit := range edits {
		if number, err := strconv.ParseUint(id, idBase, 64); err == nil {
			byID[number] = edit
		}
	}
	for i := 0; i < len(l.rows) && len(byID) > 0; i++ {
		r := &l.rows[i]
		edit := byID[l.id(r)]
		for part, text := range [...]*string{edit.Black, edit.White, edit.Event, edit.Date} {
			if text != nil {
				r.texts[part] = l.index(*text)
			}
		}
		if scores := edit.Scores; scores != nil {
			outcome := engine.Outcome{Winner: [...]engine.Player{engine.White, engine.Nobody, engine.Black}[1+cmp.Compare(scores[0], scores[1])], Ending: engine.OnBoard}
			if was := endings[r.result.ending]; was.Over() && was.Winner == outcome.Winner {
				outcome = was
			}
			r.result = result{[2]uint8{uint8(scores[0]), uint8(scores[1])}, uint8(slices.Index(endings[:], outcome))}
		}
	}
}

// Len returns how many games the library holds.
func (l *Library) Len() int { return len(l.rows) }

// Named rises with the WTHOR numbers to which the library's names give a name.
func (l *Library) Named() int { return l.named }

// Game is a game of a library.
type Game struct {
	// ID is the same in any library that has the game's volume, whatever its names and edits.
	ID string
	// Record's Number counts on from one volume to the next.
	record.Record
	// Scores are by the count of the game's file. They and Result follow an edit.
	Scores [2]int
	Result engine.Outcome
	// Rescored is set if an edit has changed Scores.
	Rescored bool
}

// Game replays a game, by an index of a [Selection]. It fails only if its volume was tampered with.
func (l *Library) Game(index int32) (Game, error) {
	r := &l.rows[index]
	v := l.volumes[r.volume]
	g := &v.games[r.game]
	played, moves := engine.GameFrom(*v.starts[r.start]), v.moves(g)
	for ply := range len(moves) {
		var err error
		if played, err = played.Play(moves.At(ply)); err != nil {
			return Game{}, ErrDamaged
		}
	}
	whole := record.Record{
		Game: played, Number: int(r.number), Official: g.official,
		Black: l.texts[r.texts[blackText]], White: l.texts[r.texts[whiteText]], Event: l.texts[r.texts[eventText]], Date: l.texts[r.texts[dateText]],
	}
	if outcome := endings[g.result.ending]; outcome.Forfeit() {
		whole.Forfeit = outcome
	}
	return Game{
		ID: strconv.FormatUint(l.id(r), idBase), Record: readDetails(whole, v.texts[g.texts[detailsText]]),
		Scores: [2]int{int(r.result.scores[0]), int(r.result.scores[1])}, Result: endings[r.result.ending], Rescored: r.result != g.result,
	}, nil
}
