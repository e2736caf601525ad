package jobs

import (
	"errors"
	"strconv"
	"strings"

	"reversi/engine/record"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/picture"
	"reversi/wasm/internal/ui"
)

const (
	// toldRefusals is how many refusals of one request are worded.
	toldRefusals = 5
	// longestName, in characters, bounds what a file can put on the screen.
	longestName = 200
)

// read gives the first game of a text, or the refusals before it.
func read(text string) (reply job.Reply) {
	for game, err := range record.Read(strings.NewReader(text)) {
		if err == nil {
			reply.Records = []job.Record{listed(&game)}
			break
		}
		addRefusal(&reply, err, "")
	}
	return reply
}

// addRefusal words the first few refusals, each under the name of its file if that is given.
func addRefusal(reply *job.Reply, err error, file string) {
	refusal, _ := errors.AsType[*record.Refusal](err) // reading a string fails in no other way
	if len(reply.Refusals) >= toldRefusals {
		reply.Refused++
		return
	}
	if file != "" {
		reply.Refusals = append(reply.Refusals, job.Sentence{Key: "import.in-file", Blanks: []string{ui.Shorten(file, longestName)}})
	}
	reply.Refusals = append(reply.Refusals, job.Sentence{Key: "record." + string(refusal.Kind), Blanks: refusal.Blanks()})
}

func listed(game *record.Record) job.Record {
	short := func(text string) string { return ui.Shorten(text, longestName) }
	entry := job.RecordOf(game.Game)
	entry.About = job.About{
		Number: game.Number, Names: [2]string{short(game.Black), short(game.White)},
		Date: short(game.Date), Event: short(game.Event), Round: short(game.Round),
		Scores: game.Game.State().Scores(), Imposed: game.Imposed, Pruned: game.Pruned, Official: game.Official,
		UnreadFields: game.UnreadFields, UnreadText: game.UnreadText,
	}
	if game.Official {
		entry.Scores = game.Game.State().OfficialScores()
	}
	for side, rating := range game.Ratings {
		entry.Ratings[side] = ui.Either(rating == 0, "", strconv.FormatFloat(rating, 'f', -1, 64))
	}
	if game.Disagrees {
		entry.Disputed, entry.Scores = short(game.Stated), game.Game.State().Scores()
	}
	entry.CutOff = ui.Either(game.CutOff, short(game.Stated), "")
	if game.Annotated() || game.Forfeit.Over() {
		entry.Tree = game.Tree().String()
	}
	return entry
}

func write(request *job.Request) (string, error) {
	entry := &request.Record
	line, err := entry.Game()
	if err != nil {
		return "", err
	}
	whole, err := entry.Whole()
	if err != nil {
		return "", err
	}
	game := record.Record{Black: entry.Names[0], White: entry.Names[1], Date: entry.Date, Event: entry.Event, Round: entry.Round}.WithTree(whole)
	for side, rating := range entry.Ratings {
		game.Ratings[side], _ = strconv.ParseFloat(rating, 64) // empty if unknown
	}
	format, caption, _ := strings.Cut(request.Text, "\n")
	if format == job.Diagram || format == job.Grid {
		p := picture.Picture{Game: line, Names: entry.Names, Official: request.Official, Numbered: format == job.Grid}
		p.Captions = []string{ui.Join(" · ", game.Event, game.Round, game.Date), caption}
		if node := whole.At(tree.PathOf(line)); node != nil && !p.Numbered {
			p.Captions = append(p.Captions, node.Comment())
		}
		return p.SVG(), nil
	}
	if carriesTree := format == string(record.PGN) || format == string(record.SGF); !carriesTree && entry.Moves != whole.Game().Transcript() {
		game = game.WithTree(tree.New(line)) // a variation, which did not end as the game did
	}
	return game.Encode(record.Format(format), record.Options{Official: request.Official})
}
