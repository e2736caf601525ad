package jobs

import (
	"slices"
	"strings"

	"reversi/engine/library"
	"reversi/engine/record"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// Library is the worker's copy of the player's library. Each request says which files and edits
// make the library, so this is only a cache, and asks for any file that it lacks.
type Library struct {
	volumes map[string]*library.Volume
	// index is that of files and edits.
	index        *library.Library
	files, edits string
	// The last selection serves the next page of the same query.
	selected  job.Request
	selection *library.Selection
	sorted    []int32
}

// Run answers a request of any [job.Kind.Quick] kind.
func (l *Library) Run(request job.Request) (reply job.Reply) {
	if l.volumes == nil {
		l.volumes = map[string]*library.Volume{}
	}
	switch request.Kind {
	case job.Open:
		reply = l.open(&request)
	case job.Shelve:
		reply = l.shelve(&request)
	case job.Browse:
		if reply.Found.Missing = l.missing(&request.Query); reply.Found.Missing == "" {
			reply.Found = l.browse(request)
		}
	default:
		reply = Run(request)
	}
	reply.ID = request.ID
	return reply
}

func (l *Library) missing(query *job.Query) string {
	for id := range strings.FieldsSeq(query.Files) {
		if l.volumes[id] == nil {
			return id
		}
	}
	return ""
}

func (l *Library) shelve(request *job.Request) (reply job.Reply) {
	volume, err := library.Parse(request.Text)
	if err != nil {
		volume, reply.Refused = &library.Volume{}, 1
	}
	l.volumes[request.Query.Filter.File] = volume
	reply.Found.Missing = l.missing(&request.Query)
	return reply
}

// listed returns the volumes of a query, none of which is missing, and forgets all others.
func (l *Library) listed(query *job.Query) (volumes []*library.Volume) {
	held := l.volumes
	l.volumes = map[string]*library.Volume{}
	for id := range strings.FieldsSeq(query.Files) {
		volumes, l.volumes[id] = append(volumes, held[id]), held[id]
	}
	return volumes
}

func (l *Library) indexOf(query *job.Query) *library.Library {
	if l.index == nil || l.files != query.Files || l.edits != query.Edits {
		l.index, l.selection, l.sorted = nil, nil, nil // their memory can serve the next
		l.index, l.files, l.edits = library.New(l.listed(query), editsOf(query)), query.Files, query.Edits
	}
	return l.index
}

func editsOf(query *job.Query) map[string]library.Edit {
	edits := map[string]library.Edit{}
	for _, change := range job.UnpackEdits(query.Edits) {
		edit := edits[change.Game]
		if texts := []**string{&edit.Black, &edit.White, &edit.Event, &edit.Date}; change.Subject <= len(texts) {
			*texts[change.Subject-1] = &change.Text
		} else if scores, ok := job.ParseScores(change.Text); ok {
			edit.Scores = &scores
		}
		if edit.Date == &change.Text {
			change.Text = record.ReadDate(change.Text)
		}
		edits[change.Game] = edit
	}
	return edits
}

func (l *Library) filterOf(request *job.Request) library.Filter {
	f := &request.Query.Filter
	filter := library.Filter{
		Players:  slices.Collect(strings.FieldsFuncSeq(f.Player, func(r rune) bool { return r == '\n' })),
		NotAs:    [2]bool{f.Colour == "white", f.Colour == "black"},
		FromYear: f.FromYear, ToYear: f.ToYear, Opening: f.Opening, Words: f.Words, IDs: strings.Fields(f.Games),
	}
	if filter.Volume = l.volumes[f.File]; f.File != "" && filter.Volume == nil {
		filter.Volume = &library.Volume{} // the file was removed, and so has no games
	}
	if game, err := request.Record.Game(); err == nil {
		filter.Through = game.State().Position()
	}
	return filter
}

func (l *Library) browse(request job.Request) job.Found {
	query := request.Query
	index := l.indexOf(&query)
	filter := l.filterOf(&request)
	request.ID, request.Query.First, request.Query.Limit, request.Query.Players = job.ID{}, 0, 0, 0
	if l.selection == nil || l.selected != request {
		l.selected, l.selection = request, index.Select(filter)
		l.sorted = l.selection.Sorted(library.Column(query.SortBy), query.Descending)
	}
	s := l.selection
	found := job.Found{Total: index.Len(), Count: len(s.Games), Wins: s.Wins, Draws: s.Draws, Losses: s.Losses, Mutual: s.Mutual}
	for at := max(query.First, 0); at < min(query.First+query.Limit, len(l.sorted)); at++ {
		if game, err := index.Game(l.sorted[at]); err == nil {
			found.Games = append(found.Games, job.Listed{ID: game.ID, Record: recordOf(&game), Outcome: game.Result, Side: s.Side(l.sorted[at])})
		}
	}
	for _, m := range s.Moves {
		found.Moves = append(found.Moves, job.Played{Move: m.Cell, Games: int(m.Games), Draws: int(m.Draws), Wins: [2]int{int(m.Wins[0]), int(m.Wins[1])}})
	}
	if query.Players > 0 {
		players := index.Players(filter)
		for _, player := range players[:min(len(players), query.Players)] {
			found.Players = append(found.Players, job.Named{Name: ui.Shorten(player.Name, longestName), Games: player.Games})
		}
	}
	return found
}

func recordOf(game *library.Game) job.Record {
	entry := listed(&game.Record)
	if game.Rescored {
		entry.Scores, entry.Disputed, entry.CutOff = game.Scores, "", ""
	}
	return entry
}
