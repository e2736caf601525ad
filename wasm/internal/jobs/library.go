package jobs

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"reversi/engine/opening"
	"reversi/engine/record"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// Library keeps the games of the files that were last opened, between quick jobs.
type Library struct {
	id    int
	names record.Names
	// files are those of the games, kept in case their names come later.
	files []job.File
	collection
}

// collection holds games in three forms, with one index.
type collection struct {
	records  []job.Record
	keys     []string // the names and the event, folded
	explorer opening.Explorer
	official bool
}

// Run answers a request of any [job.Kind.Quick] kind.
func (l *Library) Run(request job.Request) (reply job.Reply) {
	switch request.Kind {
	case job.Open:
		reply = l.open(job.UnpackFiles(request.Text), request.Seed)
	case job.Explore:
		reply = l.explore(&request)
	default:
		reply = Run(request)
	}
	reply.ID = request.ID
	return reply
}

func (l *Library) open(files []job.File, id int) (reply job.Reply) {
	var added record.Names
	files = slices.DeleteFunc(files, func(file job.File) bool {
		content := []byte(file.Content)
		return added.Add(content) && l.names.Add(content)
	})
	if reply.Library.NamesOnly = len(files) == 0; reply.Library.NamesOnly {
		if reply.Library.NamesUnused = len(l.files) > 0 && !(l.official && namesAny(&added, l.files)); reply.Library.NamesUnused {
			return reply
		}
		files = l.files
	}
	var read collection
	for _, file := range files {
		if !read.add(file, len(files) > 1, &l.names, &reply) {
			reply.Refusals = append(reply.Refusals, job.Sentence{Key: "import.too-many", Blanks: []string{strconv.Itoa(opening.MaxGames)}})
			break
		}
	}
	reply.Library.Games, reply.Library.Official = len(read.records), read.official
	// One game that is pasted does not put away a year of them, unless it needs picking.
	if len(read.records) == 1 && len(reply.Refusals) == 0 {
		reply.Records = read.records
	} else if len(read.records) > 0 {
		l.id, l.files, l.collection = id, files, read
	}
	return reply
}

// namesAny reports whether names give a player or an event to some WTHOR game of the files.
func namesAny(names *record.Names, files []job.File) bool {
	for _, file := range files {
		for game, err := range names.Read(strings.NewReader(file.Content)) {
			if err == nil && game.Official && game.Black+game.White+game.Event != "" {
				return true
			}
		}
	}
	return false
}

// add reads a file, and reports whether there was room for all its games.
func (s *collection) add(file job.File, named bool, names *record.Names, reply *job.Reply) bool {
	before, folded := 0, map[string]string{}
	if last := len(s.records) - 1; last >= 0 {
		before = s.records[last].Number
	}
	for game, err := range names.Read(strings.NewReader(file.Content)) {
		if err != nil {
			addRefusal(reply, err, ui.Either(named, file.Name, ""))
			continue
		}
		if s.explorer.Add(game.Game, game.Outcome()) != nil {
			return false
		}
		entry := listed(&game)
		if entry.Number += before; len(s.records) > 0 && entry.Start == s.records[0].Start {
			entry.Start = s.records[0].Start // one copy for all
		}
		key := ""
		for _, text := range [...]string{entry.Names[0], entry.Names[1], entry.Event, entry.Date} {
			if _, known := folded[text]; !known {
				folded[text] = fold(text)
			}
			key += folded[text] + " "
		}
		s.records, s.keys, s.official = append(s.records, entry), append(s.keys, key), s.official || game.Official
	}
	return true
}

// unaccented holds the letters that neither lowercase nor Unicode's decomposition makes plain.
var unaccented = strings.NewReplacer("ß", "ss", "ς", "σ", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "æ", "ae", "œ", "oe", "’", "'", "-", " ")

// fold gives all the spellings of a name, whatever their accents and case, one form.
func fold(text string) string {
	return unaccented.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, strings.ToLower(norm.NFKD.String(text))))
}

func (l *Library) explore(request *job.Request) (reply job.Reply) {
	if reply.Library.Lost = request.Seed != l.id; reply.Library.Lost {
		return reply
	}
	wanted := l.matcher(request.Text)
	found := func(index int) {
		if !wanted(index) {
			return
		}
		if reply.Library.Found++; reply.Library.Found <= request.Limit {
			reply.Records = append(reply.Records, l.records[index])
		}
	}
	if game, err := request.Record.Game(); err == nil {
		games, moves := l.explorer.At(game.State().Position())
		for _, index := range games {
			found(index)
		}
		for _, m := range moves {
			reply.Library.Moves = append(reply.Library.Moves,
				job.Played{Move: m.Cell, Games: int(m.Games), Draws: int(m.Draws), Wins: [2]int{int(m.Wins[0]), int(m.Wins[1])}})
		}
	} else {
		for index := range l.records {
			found(index)
		}
	}
	return reply
}

// matcher reads a search: a game's number, or words of its names, event and date, or
// moves as they would be typed in a record.
func (l *Library) matcher(search string) func(index int) bool {
	words := strings.Fields(fold(search))
	if number, err := strconv.Atoi(strings.TrimSpace(search)); err == nil {
		return func(i int) bool {
			return l.records[i].Number == number || number > 1900 && strings.HasPrefix(l.records[i].Date, words[0])
		}
	}
	var through []int
	for game, err := range record.Read(strings.NewReader(search)) {
		if err == nil {
			through, _ = l.explorer.At(game.Game.State().Position())
		}
		break
	}
	return func(i int) bool {
		_, played := slices.BinarySearch(through, i)
		return played || !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(l.keys[i], word) })
	}
}
