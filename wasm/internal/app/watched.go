package app

import (
	"slices"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/workers"
)

// This file is the one home of "nothing searches when nobody is looking". A part wants its
// tasks at every frame, so one that is withheld is simply taken up again later.

// watchedTasks takes out of a part's tasks the searches that nobody would see.
func (a *App) watchedTasks(part mode.Part, tasks []workers.Task) []workers.Task {
	// A part that is no mode searches for a mode that it has made, as a class does.
	m, isMode := part.(mode.Mode)
	covered := a.place != nil || isMode && m != a.open()
	return slices.DeleteFunc(tasks, func(task workers.Task) bool {
		switch kind := task.Request.Kind; {
		case kind.Quick(), kind == job.Balanced: // these take a moment, and an opponent may wait for the opening
			return false
		case kind == job.JudgeGame: // a report is made while the player does something else
			return a.page.Hidden
		default:
			return a.page.Hidden || covered
		}
	})
}
