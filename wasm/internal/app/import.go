package app

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/job"
)

// Import is the dialog that opens a game record.
type Import struct {
	// Text is the content of its field.
	Text string
	// Problems say what was refused: all of the input, or the first few of
	// Refused games.
	Problems []job.Sentence
	Refused  int
	// Records are the games to pick from. Listed are the indexes of the first
	// ones that match Filter; More is set if there are others.
	Records []job.Record
	Filter  string
	Listed  []int
	More    bool

	// file is what the worker is to read.
	file string
}

const listStep = 30

// FileChosen is a file that was picked or dropped. Past [job.MaxFileSize] its
// Content is not read.
type FileChosen struct {
	Size    int
	Content string
}

// Reading reports whether the worker's answer is awaited.
func (i *Import) Reading() bool { return i.file != "" }

func (s *step) pressImportControl(e Pressed) bool {
	switch e.Action {
	case "import":
		if !s.Room.Entered {
			s.Dialog, s.Import = ImportDialog, Import{}
			s.retryWorker()
			s.do(StartWorker{})
		}
	case "record":
		s.Import.Text = e.Value
	case "open-record":
		FileChosen{len(s.Import.Text), s.Import.Text}.apply(s)
	case "filter":
		s.Import.Filter = e.Value
		s.Import.list(listStep)
	case "more-records":
		s.Import.list(len(s.Import.Listed) + listStep)
	case "pick":
		s.pick(number(e.Value))
	default:
		return false
	}
	return true
}

func (e FileChosen) apply(s *step) {
	s.do(ClearFragment{}) // or a reload would bring back the game of an earlier link
	s.read(e.Content, e.Size)
}

func (s *step) read(file string, size int) {
	if s.Room.Entered {
		s.say("import.in-room", "")
		return
	}
	s.closeDialogOtherThan(ImportDialog)
	s.Dialog, s.Import = ImportDialog, Import{Text: s.Import.Text}
	switch {
	case size > job.MaxFileSize:
		s.refuseImport(job.Sentence{Key: "import.too-large", Blanks: []string{strconv.Itoa(job.MaxFileSize >> 20)}})
	case file == "":
		s.refuseImport(job.Sentence{Key: "import.empty"})
	default:
		s.Import.file = file
		s.retryWorker()
	}
}

func (s *step) refuseImport(problems ...job.Sentence) {
	s.Import.Problems = problems
	s.do(Focus{"import-problems"})
}

func (s *step) receiveRecords(reply *job.Reply) {
	s.Import = Import{Text: s.Import.Text, Records: reply.Records, Refused: reply.Refused}
	s.Import.list(listStep)
	switch {
	case len(reply.Refusals) > 0:
		s.refuseImport(reply.Refusals...)
	case len(reply.Records) == 0:
		s.refuseImport(job.Sentence{Key: "import.empty"})
	case len(reply.Records) == 1:
		s.pick(0)
	default:
		s.do(Focus{"filter"})
	}
}

func (s *step) pick(index int) {
	if index >= len(s.Import.Records) {
		return
	}
	record := &s.Import.Records[index]
	if game, err := record.Game(); err == nil {
		s.openReview(game, record.About)
		s.Import = Import{}
	}
}

func (i *Import) list(limit int) {
	filter := lowercase(i.Filter)
	i.Listed, i.More = nil, false
	for index := range i.Records {
		if about := &i.Records[index].About; about.Number == number(filter) || filter == "" ||
			number(filter) == 0 && strings.Contains(lowercase(about.Names[0]+" "+about.Names[1]), filter) {
			if i.More = len(i.Listed) == limit; i.More {
				return
			}
			i.Listed = append(i.Listed, index)
		}
	}
}

// lowercase knows only A to Z: Unicode's tables are too heavy for the page.
func lowercase(text string) string {
	letters := []byte(text)
	for i, letter := range letters {
		if 'A' <= letter && letter <= 'Z' {
			letters[i] += 'a' - 'A'
		}
	}
	return string(letters)
}

// followGame opens a plain transcript at once; the first move tells the size.
// Anything else is the worker's to read or to refuse in words.
func (s *step) followGame(text string) {
	if s.Room.Playing() {
		s.say("import.in-room", "")
		s.do(ClearFragment{})
		return
	}
	s.exitRoom()
	s.closeDialogOtherThan("")
	for _, size := range [...]engine.Size{engine.Size8, engine.Size6} {
		if game, err := engine.Replay(size, text); err == nil && text != "" {
			s.openReview(game, job.About{})
			return
		}
	}
	s.Import.Text = text
	s.read(text, len(text))
}
