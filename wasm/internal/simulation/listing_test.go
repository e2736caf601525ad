package simulation

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

// listing is what "My games" shows, and what the file that it saves holds. The file
// is read as docs/remembering.md describes it, with none of the page's code.
type listing struct {
	// things has the games and seats that have a row, and all else that is in the file.
	things []thing
	rows   []row
	file   string
	// saved has the things that are in the file.
	saved []thing
	// passing is set for a new tab that does not remember. Its games come from its seats, and go with them.
	passing bool
}

type row struct {
	thing
	// playing is set if it is listed as in progress.
	playing      bool
	open, remove ui.Action
}

// list opens "My games", and leaves it open. wait lets the storage answer. The listing is
// nil if that has failed.
func list(page *scenario.Tab, downloaded *string, wait func()) *listing {
	*downloaded = ""
	for _, control := range []string{"My games", "Save to a file"} {
		if !page.Try(control) {
			fail("the page is broken", "it does not offer %s: %s", control, page.Shown())
		}
		wait()
		if language, _ := page.Element("page").Attr("lang"); language != "en" {
			fail("a link's choices are kept", "the page is in %q", language)
		}
		// The page may put up a dialog of its own, as it does for a new link.
		if !showsMyGames(page) {
			return nil
		}
	}
	if *downloaded == "" {
		return nil
	}
	for more := true; more; {
		more = page.Try("Show more")
	}
	l := &listing{file: *downloaded}
	for line := range strings.Lines(l.file) {
		if key, text, isEntry := strings.Cut(strings.TrimSuffix(line, "\n"), "\t"); isEntry {
			fields, _ := url.ParseQuery(text) // a field that is left out shows as a loss
			l.saved = append(l.saved, thingsOf(key, fields)...)
		}
	}
	l.things = slices.DeleteFunc(slices.Clone(l.saved), func(t thing) bool { return t.kind == seat })
	for _, node := range scenario.Find(page.Element("place"), "class") {
		if class, _ := node.Attr("class"); class == "board-card" {
			l.addRow(node)
		}
	}
	return l
}

func showsMyGames(page *scenario.Tab) bool {
	_, covered := page.Element("dialog").Attr("open")
	return !covered && strings.HasPrefix(scenario.Text(page.Element("place")), "My games")
}

// addRow reads a row's key, which is a seat, or a game's id and moves and any forfeit.
func (l *listing) addRow(node *ui.Node) {
	state, _ := node.Children[0].Attr("data-game")
	r := row{thing{seat, node.Key}, state == "playing", node.Children[0].Press, node.Children[1].Press}
	if words := strings.Split(node.Key, " "); len(words) > 1 {
		// A room that closed unseen leaves a game that a longer copy may yet replace.
		r.thing = thing{either(state == "finished" && (len(words) > 2 || len(words[1]) == wholeLength), finished, playing), words[1]}
		l.saved = append(l.saved, r.thing)
	}
	l.rows, l.things = append(l.rows, r), append(l.things, r.thing)
}

func thingsOf(key string, fields url.Values) (things []thing) {
	switch group, name, _ := strings.Cut(key, "/"); {
	case group == "seat":
		return []thing{{seat, name}}
	case group == "study" || group == "file" || group == "edit":
		return libraryThings(group, fields)
	case group == "lesson":
		return []thing{lessonDone}
	case group == "count":
		return []thing{countMissed}
	case group == "line":
		return []thing{lineMissed}
	case group == "judgement":
		return []thing{gameJudged(name)}
	case group == "puzzle" && fields.Get("first") == "solved":
		return []thing{puzzleSolved(name)}
	case group == "homework":
		for i, result := range fields.Get("results") {
			if things = append(things, homeworkTried(i)); result == '1' {
				things = append(things, homeworkSolved(i))
			}
		}
	case key == "choice/scheme":
		return []thing{{choice, "appearance " + fields.Get("value")}}
	case key == "choice/name":
		return []thing{{choice, "name " + fields.Get("value")}}
	}
	return things
}

func (l *listing) has(t thing) bool { return slices.Contains(l.things, t) }

// carriesOn reports whether a listed game has these moves, or went on from them.
func (l *listing) carriesOn(moves string) bool {
	return slices.ContainsFunc(l.things, func(t thing) bool {
		return (t.kind == playing || t.kind == finished) && strings.HasPrefix(t.name, moves)
	})
}

// list lists what the tab's page has, or returns nil if the page cannot tell.
func (t *tab) list() *listing {
	t.device.world.settleWhole()
	t.dismiss()
	return list(t.Tab, &t.downloaded, t.device.world.settleWhole)
}

// listStored lists what a new tab would find. It looks in a copy of the browser, with
// no network, so that looking changes nothing.
func (d *device) listStored() *listing {
	if d.browser.Rows == nil {
		return &listing{}
	}
	// The rows of rooms and promises change most often. They bear on the list only once a game has ended.
	rows := maps.Clone(d.browser.Rows)
	maps.DeleteFunc(rows, func(key, _ string) bool {
		return strings.HasPrefix(key, "room/") && !d.heardOfEnding || strings.HasPrefix(key, "promise/")
	})
	if d.audited != nil && maps.Equal(d.auditedRows, rows) {
		return d.audited
	}
	var downloaded string
	page := d.browser.Copy().NewTab(tester{}, func(effect ui.Effect) {
		if download, ok := effect.(ui.Download); ok {
			downloaded = download.Text
		}
	})
	page.SetTime(epoch + d.world.elapsed + d.skew)
	page.Visit("")
	if d.audited, d.auditedRows = list(page, &downloaded, page.Settle), rows; d.audited == nil {
		fail("the page is broken", "a new tab of %s cannot save a file: %s", d.name, page.Shown())
	}
	d.audited.passing = !page.Checked(remember)
	return d.audited
}
