package desk

import (
	"errors"
	"strconv"
	"strings"

	"github.com/skip2/go-qrcode"

	"reversi/engine/record"
	"reversi/wasm/internal/job"
)

const (
	// toldRefusals is how many refusals of one file are worded.
	toldRefusals = 5
	// longestName, in characters, bounds what a file can put on the screen.
	longestName = 200
)

// Errand answers a request that needs no search, and reports whether it was one.
func Errand(request job.Request) (reply job.Reply, isErrand bool) {
	var err error
	switch request.Kind {
	case job.Read:
		reply = read(request.Text)
	case job.Write:
		reply.Text, err = write(&request.Record, record.Format(request.Text))
	case job.QRCode:
		reply.Text, reply.Width, err = drawQRCode(request.Text)
	default:
		return reply, false
	}
	reply.Ticket, reply.Failed = request.Ticket, err != nil
	return reply, true
}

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
		Names:  [2]string{shortened(game.Black), shortened(game.White)},
		Date:   shortened(game.Date),
		Scores: game.Game.State().Scores(),
	}
	if game.Disagrees {
		entry.Disputed = shortened(game.Stated)
	}
	return entry
}

func shortened(text string) string {
	if letters := []rune(text); len(letters) > longestName {
		return string(letters[:longestName]) + "…"
	}
	return text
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

// drawQRCode returns an SVG path of the dark squares, on a grid that includes
// the quiet margin.
func drawQRCode(link string) (path string, width int, err error) {
	code, err := qrcode.New(link, qrcode.Medium)
	if err != nil {
		return "", 0, err
	}
	var squares strings.Builder
	rows := code.Bitmap()
	for y, row := range rows {
		for x, dark := range row {
			if dark {
				squares.WriteString("M" + strconv.Itoa(x) + " " + strconv.Itoa(y) + "h1v1h-1z")
			}
		}
	}
	return squares.String(), len(rows), nil
}
