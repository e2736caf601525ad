package app

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/mode/analysis"
	"reversi/wasm/internal/mode/class"
	"reversi/wasm/internal/mode/computer"
	"reversi/wasm/internal/mode/counting"
	"reversi/wasm/internal/mode/editor"
	"reversi/wasm/internal/mode/event"
	"reversi/wasm/internal/mode/lesson"
	"reversi/wasm/internal/mode/library"
	"reversi/wasm/internal/mode/local"
	"reversi/wasm/internal/mode/notify"
	"reversi/wasm/internal/mode/online"
	"reversi/wasm/internal/mode/practice"
	"reversi/wasm/internal/mode/puzzle"
	"reversi/wasm/internal/mode/remember"
	"reversi/wasm/internal/mode/repertoire"
	"reversi/wasm/internal/mode/report"
	"reversi/wasm/internal/mode/search"
	"reversi/wasm/internal/mode/watch"
	"reversi/wasm/internal/records"
)

// newParts is the one place that names the modes. The page opens on the first. The
// order is that of the navigation, and the one in which links are offered.
func newParts(page *mode.Page) []mode.Part {
	desk := events.NewDesk(page)
	analyses, lessons, puzzles := analysis.New(page), lesson.New(page), puzzle.New(page)
	return []mode.Part{
		local.New(page),
		computer.New(page),
		online.New(page),
		search.New(page),
		desk,
		event.New(desk),
		analyses,
		editor.New(page),
		lessons,
		puzzles,
		practice.New(page),
		counting.New(page),
		repertoire.New(page),
		remember.New(page),
		notify.New(page),
		class.New(desk, class.Tutors{protocol.LessonTask: lessons, protocol.PuzzleTask: puzzles, protocol.ExerciseTask: analyses}),
		library.New(page),
		report.New(page),
		records.NewImport(page),
		records.NewExport(page),
		watch.New(page),
	}
}

// newEmbedParts are the few that may run inside another site's page. See embed.go.
func newEmbedParts(page *mode.Page) []mode.Part {
	desk := events.NewDesk(page)
	return []mode.Part{local.New(page), desk, event.NewStandings(desk), analysis.New(page), puzzle.New(page), records.NewImport(page)}
}

// placeLinks are those of the places that a mistyped address may have meant.
var placeLinks = [...]string{"lessons", "puzzles", "games", "file", "library", "openings", "organise", "report"}
