package library

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/opening"
	"reversi/engine/record"
)

// Filter narrows a library. The zero Filter keeps every game. Texts match as [Fold] makes them.
type Filter struct {
	// Players are the spellings of one player. One that is nobody's whole name stands for all
	// the names that hold its words.
	Players []string
	// NotAs leaves out the games in which that player had Black, or White.
	NotAs [2]bool
	// FromYear and ToYear are zero for no bound. Either leaves out the games with no year.
	FromYear, ToYear int
	// Opening is the name of an opening, or words of it. It keeps the games that went through
	// its position, and so its variations too.
	Opening string
	// Words are a game's number, or words of its names, event and date, or moves as they would
	// be typed in a record.
	Words string
	// Volume, unless it is nil, is the only one to look in.
	Volume *Volume
	// IDs, unless there are none, are those of the only games to keep.
	IDs []string
	// Through, unless it is the zero Position, keeps the games that went through it in any orientation.
	Through engine.Position
}

// Selection is what a filter keeps.
type Selection struct {
	// Games are indexes for [Library.Game].
	Games []int32
	// Wins, Draws and Losses are those of the filter's player, or else of Black.
	Wins, Draws, Losses int
	// Mutual counts the games in which that player could be either side. They count as no result.
	Mutual int
	// Moves are those that were made in the filter's position.
	Moves []opening.Move

	library *Library
	sides   sides
}

// sides tells which side a filter's player had.
type sides struct {
	// wanted marks the texts that name the player. It is nil if there is no player.
	wanted []bool
	notAs  [2]bool
}

// in returns the sides that the player could have had in a game.
func (s *sides) in(r *row) (black, white bool) {
	if s.wanted == nil {
		return true, false
	}
	return s.wanted[r.texts[blackText]] && !s.notAs[engine.Black], s.wanted[r.texts[whiteText]] && !s.notAs[engine.White]
}

// Side returns the side of the filter's player in a game. It is Nobody if their names fit both sides, or neither.
func (s *Selection) Side(index int32) engine.Player {
	switch black, white := s.sides.in(&s.library.rows[index]); {
	case s.sides.wanted == nil || black == white:
		return engine.Nobody
	case black:
		return engine.Black
	}
	return engine.White
}

// Select returns the games of a filter, in the library's order.
func (l *Library) Select(f Filter) *Selection {
	s := &Selection{Games: make([]int32, 0, len(l.rows)), library: l, sides: sides{l.playersNamed(f.Players), f.NotAs}}
	tests := l.tests(&f)
	var probe *opening.Probe
	if f.Through != (engine.Position{}) {
		probe = opening.NewProbe(f.Through)
	}
	starts := startCache{library: l}
	for index := range l.rows {
		r := &l.rows[index]
		black, white := s.sides.in(r)
		if !black && !white || !passes(tests, index, r) || probe != nil && !starts.visit(probe, r) {
			continue
		}
		s.Games = append(s.Games, int32(index))
		switch tally := &tallies[r.result.ending]; {
		case black && white:
			s.Mutual++
		case black:
			s.count(tally, engine.Black)
		default:
			s.count(tally, engine.White)
		}
	}
	if probe != nil {
		s.Moves = probe.Moves()
	}
	return s
}

func (s *Selection) count(tally *opening.Tally, side engine.Player) {
	s.Wins, s.Draws, s.Losses = s.Wins+int(tally.Wins[side]), s.Draws+int(tally.Draws), s.Losses+int(tally.Wins[1-side])
}

func (l *Library) playersNamed(spellings []string) (wanted []bool) {
	names := make([]string, len(l.folded))
	for i, name := range l.folded {
		if l.isPlayer[i] {
			names[i] = name
		}
	}
	for _, spelling := range spellings {
		if Fold(spelling) == "" {
			continue
		}
		if wanted == nil {
			wanted = make([]bool, len(names))
		}
		named(spelling, names, wanted)
	}
	return wanted
}

// startCache saves looking up the start of each game, since neighbours nearly always share it.
type startCache struct {
	library *Library
	volume  uint16
	text    int32
	start   *engine.State
}

func (c *startCache) visit(probe *opening.Probe, r *row) bool {
	v := c.library.volumes[r.volume]
	if c.start == nil || c.volume != r.volume || c.text != r.start {
		c.volume, c.text, c.start = r.volume, r.start, v.starts[r.start]
	}
	return probe.Visit(c.start, v.moves(&v.games[r.game]), tallies[r.result.ending])
}

type test func(index int, r *row) bool

func passes(tests []test, index int, r *row) bool {
	for _, keeps := range tests {
		if !keeps(index, r) {
			return false
		}
	}
	return true
}

// tests are for all of a filter but its player and its position.
func (l *Library) tests(f *Filter) (tests []test) {
	if f.Volume != nil {
		tests = append(tests, func(_ int, r *row) bool { return l.volumes[r.volume] == f.Volume })
	}
	if f.FromYear != 0 || f.ToYear != 0 {
		tests = append(tests, func(_ int, r *row) bool {
			year := int(l.years[r.texts[dateText]])
			return year != 0 && year >= f.FromYear && (f.ToYear == 0 || year <= f.ToYear)
		})
	}
	if len(f.IDs) > 0 {
		ids := map[uint64]bool{}
		for _, id := range f.IDs {
			if number, err := strconv.ParseUint(id, idBase, 64); err == nil {
				ids[number] = true
			}
		}
		tests = append(tests, func(_ int, r *row) bool { return ids[l.id(r)] })
	}
	if Fold(f.Opening) != "" {
		games := l.gamesOfOpening(f.Opening)
		tests = append(tests, func(index int, _ *row) bool { return games[index] })
	}
	if Fold(f.Words) != "" {
		tests = append(tests, l.wordsTest(f.Words))
	}
	return tests
}

func (l *Library) gamesOfOpening(search string) []bool {
	if l.lastOpening.name == search {
		return l.lastOpening.games
	}
	all := opening.All()
	names, wanted := make([]string, len(all)), make([]bool, len(all))
	for i := range all {
		names[i] = Fold(all[i].Name)
	}
	named(search, names, wanted)
	games := make([]bool, len(l.rows))
	for i := range all {
		if wanted[i] {
			l.markThrough(all[i].Game.State().Position(), games)
		}
	}
	l.lastOpening.name, l.lastOpening.games = search, games
	return games
}

func (l *Library) markThrough(position engine.Position, games []bool) {
	probe, starts := opening.NewProbe(position), startCache{library: l}
	for index := range l.rows {
		games[index] = games[index] || starts.visit(probe, &l.rows[index])
	}
}

func (l *Library) wordsTest(search string) test {
	const firstYear, mostWords = 1900, 32
	if number, err := strconv.Atoi(strings.TrimSpace(search)); err == nil {
		return func(_ int, r *row) bool {
			return int(r.number) == number || number > firstYear && int(l.years[r.texts[dateText]]) == number
		}
	}
	played := make([]bool, len(l.rows))
	for game, err := range record.Read(strings.NewReader(search)) {
		if err == nil {
			l.markThrough(game.Game.State().Position(), played)
		}
		break
	}
	// Each text gets a bit for each word that it holds.
	words := strings.Fields(Fold(search))
	words = words[:min(len(words), mostWords)]
	held := make([]uint64, len(l.folded))
	for i, text := range l.folded {
		for bit, word := range words {
			if strings.Contains(text, word) {
				held[i] |= 1 << bit
			}
		}
	}
	return func(index int, r *row) bool {
		return played[index] || held[r.texts[blackText]]|held[r.texts[whiteText]]|held[r.texts[eventText]]|held[r.texts[dateText]] == 1<<len(words)-1
	}
}

// Player is a name, and how many games have it.
type Player struct {
	Name  string
	Games int
}

// Players returns the names that hold the words of one of a filter's Players, or all if it has
// none, among the games that the rest of the filter keeps. The commonest is first.
func (l *Library) Players(f Filter) (players []Player) {
	tests, counts := l.tests(&f), make([]int, len(l.texts))
	for index := range l.rows {
		if r := &l.rows[index]; passes(tests, index, r) {
			counts[r.texts[blackText]]++
			if r.texts[whiteText] != r.texts[blackText] {
				counts[r.texts[whiteText]]++
			}
		}
	}
	var searches [][]string
	for _, spelling := range f.Players {
		searches = append(searches, strings.Fields(Fold(spelling)))
	}
	for i, games := range counts {
		fits := func(words []string) bool { return holdsAll(l.folded[i], words) }
		if games > 0 && l.texts[i] != "" && (searches == nil || slices.ContainsFunc(searches, fits)) {
			players = append(players, Player{l.texts[i], games})
		}
	}
	slices.SortFunc(players, func(a, b Player) int { return cmp.Or(b.Games-a.Games, strings.Compare(a.Name, b.Name)) })
	return players
}
