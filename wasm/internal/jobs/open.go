package jobs

import (
	"slices"
	"strconv"
	"strings"

	"reversi/engine/library"
	"reversi/engine/record"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// open reads a file. It changes nothing that a later request can see, until the page lists the
// file among the library's. So an opening that is given up leaves no trace.
func (l *Library) open(request *job.Request) (reply job.Reply) {
	file, query := job.UnpackFile(request.Text), &request.Query
	alone := request.Limit == 1
	if game, single := onlyGame(file.Content); single && alone && !game.Official {
		reply.Records = []job.Record{listed(&game)}
		return reply
	}
	if reply.Found.Missing = l.missing(query); reply.Found.Missing != "" {
		return reply
	}
	volumes := l.listed(query)
	text, fits := writeVolume(file, ui.Either(alone, "", file.Name), roomBeside(volumes), &reply)
	volume, err := library.Parse(text)
	opened := &reply.Opened
	switch {
	case !fits:
		return noRoom(file.Name)
	case err != nil || volume.Len() == 0 && !opened.Names:
		return reply
	case volume.Len() == 1 && alone && len(reply.Refusals) == 0: // of a WTHOR file, whose names the library may have
		game, _ := library.New(append(namesAmong(volumes), volume), nil).Game(0) // it was just replayed
		reply.Records = []job.Record{recordOf(&game)}
		return reply
	}

	id, before := library.Digest(text), l.indexOf(query)
	after := library.New(append(volumes, volume), editsOf(query))
	opened.Games, opened.Added = volume.Len(), max(0, after.Len()-before.Len())
	opened.NamesUsed = after.Named() > before.Named() || opened.Names && l.volumes[id] != nil && after.Named() > 0
	if l.volumes[id] != nil || opened.Added == 0 && !opened.Names {
		return reply
	}
	if len(volumes) == job.MaxLibraryFiles || sizeOf(volumes)+volume.Size() > job.MaxLibrarySize {
		return noRoom(file.Name)
	}
	opened.ID, reply.Text = id, text
	l.volumes[id], l.index, l.files, l.selection = volume, after, ui.Join(" ", query.Files, id), nil
	return reply
}

// onlyGame reports whether a text holds one game, and nothing that is refused.
func onlyGame(text string) (only record.Record, single bool) {
	for game, err := range record.Read(strings.NewReader(text)) {
		if err != nil || single {
			return only, false
		}
		only, single = game, true
	}
	return only, single
}

// writeVolume returns a file as a volume, and whether it has no more games than there is room for.
// Refusals are put under a heading, unless that is empty.
func writeVolume(file job.File, heading string, room int, reply *job.Reply) (text string, fits bool) {
	var names record.Names
	if content := []byte(file.Content); names.Add(content) {
		reply.Opened.Names = true
		return library.WriteNames(&names), true
	} else if record.WTHORGames(content) > max(room, 1) {
		return "", false
	}
	var games library.Writer
	for game, err := range record.Numbered().Read(strings.NewReader(file.Content)) {
		if err != nil {
			addRefusal(reply, err, heading)
			continue
		}
		if games.Add(game); games.Len() > max(room, 1) {
			return "", false
		}
		reply.Opened.Official = reply.Opened.Official || game.Official
	}
	return games.String(), true
}

func roomBeside(volumes []*library.Volume) int {
	room := job.MaxLibraryGames
	for _, volume := range volumes {
		room -= volume.Len()
	}
	return room
}

func sizeOf(volumes []*library.Volume) (bytes int) {
	for _, volume := range volumes {
		bytes += volume.Size()
	}
	return bytes
}

func namesAmong(volumes []*library.Volume) []*library.Volume {
	return slices.DeleteFunc(volumes, func(v *library.Volume) bool { return v.Len() > 0 })
}

func noRoom(name string) (reply job.Reply) {
	reply.Refusals = []job.Sentence{{Key: "import.no-room", Blanks: []string{
		ui.Shorten(name, longestName), strconv.Itoa(job.MaxLibraryGames / 1000), strconv.Itoa(job.MaxLibraryFiles), strconv.Itoa(job.MaxLibrarySize >> 20),
	}}}
	return reply
}
