package report

import (
	"strconv"

	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// The sources of games. They are also the values of their choice.
const (
	myGames = "games"
	library = "library"
)

// subject is what a report is about. The zero subject is "My games".
type subject struct {
	inLibrary bool
	filter    mode.Filter
	// through is the text of a line whose last position the games went through, or empty.
	through string
	// count is "official" or "discs" once the player has chosen one for this report.
	count string
}

func librarySubject(wanted *mode.ReportWanted) subject {
	s := subject{inLibrary: true, filter: wanted.Filter}
	if line, err := wanted.Through.Game(); err == nil {
		s.through = tree.New(line).String()
	}
	return s
}

func (s *subject) throughRecord() job.Record {
	if line, err := tree.Parse(s.through); s.through != "" && err == nil {
		return job.RecordOf(line.Game())
	}
	return job.Record{}
}

func (s *subject) String() string {
	f := &s.filter
	return string(mode.NewBookmark(mode.Flag(s.inLibrary), s.count,
		f.Colour, strconv.Itoa(f.FromYear), strconv.Itoa(f.ToYear), f.Opening, f.Words, f.File, f.Games, s.through, f.Player))
}

func parseSubject(text string) (s subject) {
	var inLibrary, from, to string
	f := &s.filter
	// The player comes last, since it has a line for each name.
	f.Player = string(mode.Bookmark(text).Read(&inLibrary, &s.count, &f.Colour, &from, &to, &f.Opening, &f.Words, &f.File, &f.Games, &s.through))
	s.inLibrary, f.FromYear, f.ToYear = inLibrary != "", ui.Number(from), ui.Number(to)
	return s
}
