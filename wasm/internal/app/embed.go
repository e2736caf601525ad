package app

import (
	"slices"
	"strings"

	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
	"reversi/wasm/internal/workers"
)

// This file is the one home of what the page may do inside another site's page. Links, controls,
// searches and effects pass through its lists, and are refused by default. The parts are
// listed in parts.go.

// embed is the state of embed.html.
type embed struct {
	on bool
	// linked is set if it was given a fragment, and so is no board to play on.
	linked bool
	// link is that fragment, without any key.
	link string
}

// embedControls are the keys of the controls that stay within the frame. A group is kept whole.
var embedControls = []string{
	"undo", "new-game", "play-again", "back-to-game", "review.open",
	"review.first", "review.previous", "review.next", "review.last", "review.return", "lines",
	"drill.again", "drill.reveal", "hint", "retry", "puzzle.next", "homework.finish", "event.show-all",
}

// embedRoots are the elements that embed.html has.
var embedRoots = []string{
	"page", "title", "full-page", "place", "game", "player-0", "player-1", "frame", "table", "letters", "digits", "board",
	"graph", "notices", "news", "status", "offers", "panel", "moves", "opening-place", "bar", "backdrop", "dialog",
}

// embedMayDo leaves out the storage, the other tabs, the history, and scrolling the page.
func (a *App) embedMayDo(effect ui.Effect) bool {
	switch effect.(type) {
	case ui.Focus, ui.FocusCursor:
		return a.byPress
	case ui.Consume, ui.ShowCurrentMove, ui.UnlockSound, ui.PlaySound, ui.ReportFault, ui.Fetch,
		ui.StartWorker, ui.PostToWorker, ui.StopWorker, ui.Dial, ui.Send, ui.Disconnect:
		return true
	default:
		return false
	}
}

func (a *App) startEmbed() {
	a.embed.on = true
	a.page.Keep.StayInMemory()
	a.makeParts()
}

// engineWanted reports whether the reader has asked for the engine's view. In an embed nothing else shows values.
func (a *App) engineWanted() bool { return !a.page.Keep.Choices.IsOn(keep.HiddenValues) }

func (a *App) wantEngine(wanted bool) { a.page.Keep.Choices.Switch(keep.HiddenValues, !wanted) }

// followInEmbed opens a link that needs neither a key nor the worker, and otherwise says why not.
func (a *App) followInEmbed(fragment string) {
	p := a.page
	a.Dismiss()
	a.Leave()
	a.Close(a.layers[mode.Study])
	a.wantEngine(false)
	a.embed.linked, a.embed.link = fragment != "", fragment
	if fragment == "" {
		return
	}
	name, value, _ := strings.Cut(fragment, "=")
	subject, rest, _ := strings.Cut(value, "&")
	readable := subject != ""
	switch name {
	case "game", "analysis", "exercise":
		_, err := tree.Parse(subject)
		readable = err == nil || subject == ""
	case "puzzle":
	case "event":
		if value, a.embed.link = subject, "event="+subject; strings.Contains(rest, "=") {
			defer p.Say(p.Text("embed.no-key")) // after the place has opened, which clears the news
		}
	case "seat", "play":
		a.embed.link = ""
		fallthrough
	default:
		p.Say(p.Text("embed.not-here"))
		return
	}
	if !readable || !a.offerLinkToParts(name, value, "") {
		a.sayUnreadable("#" + fragment)
	}
}

// embedMayVisit admits an event's page, and no other place.
func embedMayVisit(place *mode.Place) bool { return strings.HasPrefix(place.Link, "event=") }

// restrictToEmbed takes out of a frame and its screen what an embed may not have.
func (a *App) restrictToEmbed(f *mode.Frame) {
	p, s, wanted := a.page, f.Screen, a.engineWanted()
	f.Entries, s.Options.SetAid = nil, nil
	// An answer to an exercise asks for its verdict, and the dialog of a new game for its opening.
	f.Tasks = slices.DeleteFunc(f.Tasks, func(task workers.Task) bool {
		return !wanted && task.Request.Kind != job.Answer && task.Request.Kind != job.Balanced
	})
	f.Notices, s.Panel, s.Result, s.Bar = keepEmbedControls(f.Notices), keepEmbedControls(s.Panel), keepEmbedControls(s.Result), keepEmbedControls(s.Bar)
	switch {
	case s.Place != nil:
		keepEmbedControls([]*ui.Node{s.Place})
	case a.embed.linked && s.Link == "":
		// The link is still being opened, or has failed. The status says which.
		s.Layout, s.Halted, s.Bar, s.Board.Play, s.Board.Locked = "unopened", true, nil, nil, p.Text("embed.not-here")
	case s.Explore != nil:
		if !wanted { // the panel speaks for the engine, so the status tells of the move and its comment
			s.Panel, s.Words.Quiet = nil, false
		}
		s.Bar = append(s.Bar,
			p.Button(ui.Either(s.Tree.Played() == "", "analysis.values", "review.open"), func() { a.wantEngine(!wanted) }).
				IconOnly("review").Set("aria-pressed", ui.Either(wanted, "true", "false")),
			ui.If(!a.embed.linked, p.Button("review.close", func() { a.Close(a.layers[mode.Study]) }).IconOnly("close")))
	}
}

// keepEmbedControls drops every other control from the nodes and their descendants.
func keepEmbedControls(nodes []*ui.Node) (kept []*ui.Node) {
	for _, n := range nodes {
		switch {
		case n == nil:
		case slices.Contains(embedControls, n.Key):
			kept = append(kept, n)
		case n.Tag != "button" && n.Press == nil && n.Change == nil:
			n.Children = keepEmbedControls(n.Children)
			kept = append(kept, n)
		}
	}
	return kept
}

// finishEmbed adds the link to the full page, and keeps only the elements and effects that an embed may have.
func (a *App) finishEmbed(r *Result) {
	link := ui.Either(a.screen.Link == "", a.embed.link, a.screen.Link)
	if link == "" && a.screen.Game.Len() > 0 {
		link = "analysis=" + tree.New(a.screen.Game).String()
	}
	r.Roots = append(r.Roots, ui.Root("full-page").Set("href", a.page.Site.Beside("").Link(link)))
	r.Roots = slices.DeleteFunc(r.Roots, func(root *ui.Node) bool { return !slices.Contains(embedRoots, root.ID) })
	r.Effects = slices.DeleteFunc(r.Effects, func(effect ui.Effect) bool { return !a.embedMayDo(effect) })
}
