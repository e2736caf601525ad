package jobs

import (
	"errors"
	"strconv"
	"strings"

	"reversi/engine/record"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

const (
	// toldRefusals is how many refusals of one file are worded.
	toldRefusals = 5
	// longestName, in characters, bounds what a file can put on the screen.
	longestName = 200
)

func read(file string) (reply job.Reply) {
	for game, err := range record.Read(strings.NewReader(file)) {
		if refusal, refused := errors.AsType[*record.Refusal](err); refused {
			if reply.Refused++; reply.Refused <= toldRefusals {
				reply.Refusals = append(reply.Refusals, job.Sentence{Key: "record." + string(refusal.Kind), Blanks: refusal.Blanks()})
			}
			continue
		}
		if len(reply.Records) == job.MaxRecords {
			reply.Refusals = append(reply.Refusals, job.Sentence{Key: "import.too-many", Blanks: []string{strconv.Itoa(job.MaxRecords)}})
			reply.Refused++
			break
		}
		reply.Records = append(reply.Records, listed(&game))
	}
	return reply
}

func listed(game *record.Record) job.Record {
	entry := job.RecordOf(game.Game)
	entry.About = job.About{
		Number: game.Number,
		Names:  [2]string{ui.Shorten(game.Black, longestName), ui.Shorten(game.White, longestName)},
		Date:   ui.Shorten(game.Date, longestName),
		Scores: game.Game.State().Scores(),
	}
	if game.Disagrees {
		entry.Disputed = ui.Shorten(game.Stated, longestName)
	}
	return entry
}

func write(entry *job.Record, format record.Format) (string, error) {
	game, err := entry.Game()
	if err != nil {
		return "", err
	}
	text := record.Record{Game: game, Black: entry.Names[0], White: entry.Names[1], Date: entry.Date}.Text(format)
	if text == "" {
		return "", errors.ErrUnsupported
	}
	return text, nil
}
