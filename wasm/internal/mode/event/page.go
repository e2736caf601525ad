package event

import (
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

// tournament is an event with the state of its page.
type tournament struct {
	*events.Event
	desk *events.Desk
	page *mode.Page

	// shownRound is the round whose pairings are shown, or zero for the latest.
	shownRound int
	search     string
	// rows pages the lists of players, and boards that of a round's games.
	rows, boards events.Pager
	projector    projector
	export       export

	// lastRound is the round that the relay last told of, once heardOf is set.
	lastRound int
	heardOf   bool
	// told is the news as last spoken, and dismissed the room whose card the player has closed.
	told, dismissed string
}

// The tabs, which are also the page's bookmarks.
const (
	standingsTab mode.Bookmark = ""
	crossTab     mode.Bookmark = "cross"
	manageTab    mode.Bookmark = "manage"
)

// searchFrom is the size of a field in which a name is worth searching for.
const searchFrom = 17

// draw puts what concerns the reader first, then the tables, then the links and files.
func (t *tournament) draw() []*ui.Node {
	if t.Screen == projectorScreen {
		return t.drawProjector()
	}
	var lead, main, foot []*ui.Node
	switch {
	case t.Round > 0:
		lead = []*ui.Node{t.playerCard(), t.progressCard().Add(t.organiserControls())}
		main = t.tables()
		foot = []*ui.Node{ui.If(!t.You.Organiser, t.joinCard()), t.Links(), t.filesCard()}
	case t.You.Organiser:
		lead = []*ui.Node{t.playerCard(), t.Links(), ui.Box("section", "card", t.organiserControls())}
		main = []*ui.Node{t.RosterCard(t.statusChoice), t.joinCard()}
		foot = []*ui.Node{t.settingsCard(), t.filesCard()}
	default:
		lead = []*ui.Node{t.playerCard(), t.joinCard()}
		main = []*ui.Node{t.entrantsCard()}
		foot = []*ui.Node{t.Links()}
	}
	return []*ui.Node{t.facts(), ui.Box("div", "tournament", ui.Box("div", "lead", lead...), ui.Box("div", "main", main...), ui.Box("div", "foot", foot...))}
}

// facts is the line that says what kind of event this is.
func (t *tournament) facts() *ui.Node {
	p, s := t.page, &t.Settings
	pace, start := p.Text("event.over-the-board"), ""
	if !s.OverTheBoard {
		pace = roomview.Pace(p, s.Pace)
	}
	if len(s.Starts) > 0 {
		start = ui.Either(s.Starts[0].IsPosition(), p.Text("tournament.own-start"), roomview.Start(p, s.Starts[0]))
	}
	return ui.Line("p", "lede", ui.Join(" · ",
		p.Text("event.system."+string(s.System)), ui.Either(s.Rounds > 0, p.Count("tournament.rounds", s.Rounds), ""),
		pace, ui.Either(s.Size == engine.Size6, "6 × 6", ""), start))
}

func (t *tournament) roundTitle(number int) string {
	return t.page.Text("tournament.round-of", strconv.Itoa(number), strconv.Itoa(t.Settings.Rounds))
}

// latest returns the latest round, or an empty one.
func (t *tournament) latest() protocol.Round { return t.round(t.Round) }

func (t *tournament) round(number int) protocol.Round {
	if number < 1 || number > len(t.Rounds) {
		return protocol.Round{}
	}
	return t.Rounds[number-1]
}

// progress says in a heading and a line how the event stands.
func (t *tournament) progress() (title, text string) {
	p := t.page
	switch {
	case t.Over:
		winners := ""
		for _, row := range t.Standings {
			winners = ui.Join(", ", winners, ui.Either(row.Place == 1, t.NameOf(row.Player), ""))
		}
		return p.Text("tournament.won-by", winners), p.Text("tournament.over")
	case t.Round == 0:
		return p.Text("tournament.not-begun"), p.Count("tournament.entered", len(t.Roster))
	case t.Unfinished > 0:
		return t.roundTitle(t.Round), p.Count("tournament.unfinished", t.Unfinished)
	case t.NextRound > 0:
		return t.roundTitle(t.Round), p.Text("tournament.starts-in", strconv.Itoa(t.Round+1), roomview.Remaining(p, t.ReceivedAt+ui.Duration(t.NextRound)))
	}
	return t.roundTitle(t.Round), p.Text("tournament.round-done")
}

func (t *tournament) progressCard() *ui.Node {
	p, boards := t.page, t.latest().Boards
	title, text := t.progress()
	tokens := t.liveTokens()
	mayJoin := !t.You.Organiser && t.You.Player == 0 && t.mayJoin()
	return ui.Box("section", "card how-far",
		ui.Box("div", "words", ui.Line("h3", "", title).Set("dir", "auto"), ui.Line("p", "hint", text)).SetIf("data-icon", ui.Either(t.Over, "trophy", "")),
		ui.If(t.Unfinished > 0, ui.Meter(len(boards)-t.Unfinished, len(boards))),
		ui.Buttons(
			ui.If(len(tokens) > 0, p.Button("tournament.wall", t.watch(tokens...)).Icon("wall")),
			ui.If(mayJoin, p.Button("tournament.take-part", func() { p.Do(ui.Focus{ID: joinTitle}) }))))
}

// liveTokens returns those of the games that are being played.
func (t *tournament) liveTokens() (tokens []string) {
	for _, board := range t.latest().Boards {
		if board.Token != "" {
			tokens = append(tokens, board.Token)
		}
	}
	return tokens
}

// wallScreen ends the link of a round's wall, which holds no tokens: the event has to be asked for them.
const wallScreen = "wall"

// reopenWall shows the event itself if there is nothing to watch.
func (t *tournament) reopenWall() {
	if tokens := t.liveTokens(); len(tokens) > 0 && t.page.Allows(mode.Remote) {
		t.watch(tokens...)()
	} else {
		t.desk.Show(t.Code, "")
	}
}

// watch opens a wall of boards, unless the reader's own game forbids that.
func (t *tournament) watch(tokens ...string) ui.Action {
	return ui.When(t.page.Allows(mode.Remote), func() {
		t.page.Send(mode.WallWanted{Title: t.Settings.Name + " · " + t.roundTitle(t.Round), Tokens: tokens, Event: t.Code})
	})
}

// joinTitle is the id of the heading over the form.
const joinTitle = "join-title"

func (t *tournament) mayJoin() bool {
	unclaimed := slices.ContainsFunc(t.Roster, func(entrant protocol.Entrant) bool { return !entrant.Claimed })
	return t.TakesEntries() || unclaimed && !t.Over || len(t.Places()) > 0
}

// joinCard stays in a tab that has only assumed the device's place, since someone else may have opened it.
func (t *tournament) joinCard() *ui.Node {
	p, seated := t.page, t.You.Player != 0
	if seated && !t.Role().Assumed || !t.mayJoin() && (seated || t.Round > 0 || t.You.Organiser) {
		return nil
	}
	title := ui.Either(seated, "tournament.someone-else", ui.Either(t.You.Organiser, "tournament.play-too", "tournament.join"))
	form := t.JoinForm(!seated && !t.You.Organiser, func() {
		if t.OnScreen() {
			p.Do(ui.Focus{ID: playerTitle})
		}
	})
	return ui.Box("section", "card join", ui.Line("h3", "", p.Text(title)).Focusable(joinTitle)).Add(form...)
}

func (t *tournament) tables() []*ui.Node {
	p, chosen := t.page, t.Bookmark()
	if *chosen != crossTab && (*chosen != manageTab || !t.You.Organiser) {
		*chosen = standingsTab
	}
	tab := func(key string, name mode.Bookmark) *ui.Node {
		return p.Button(key, func() { *chosen = name }).Set("aria-pressed", ui.Either(*chosen == name, "true", "false"))
	}
	tabs := ui.Box("div", "tabs", tab("tournament.standings", standingsTab), tab("tournament.cross-table", crossTab), ui.If(t.You.Organiser, tab("tournament.manage", manageTab)))
	switch {
	case *chosen == manageTab:
		return []*ui.Node{tabs, t.RosterCard(t.statusChoice), t.joinCard(), t.settingsCard()}
	case *chosen == crossTab:
		return []*ui.Node{tabs, t.searchField(), t.crossTable()}
	case t.You.Organiser && t.Settings.OverTheBoard && t.Unfinished > 0: // the scores are the work in hand
		return []*ui.Node{tabs, t.searchField(), t.roundCard(), t.standingsCard()}
	}
	return []*ui.Node{tabs, t.searchField(), t.standingsCard(), t.roundCard()}
}

func (t *tournament) searchField() *ui.Node {
	return ui.If(len(t.Roster) >= searchFrom, t.page.Labelled("roster.search", ui.Input(t.search, func(text string) { t.search = text })))
}

// found reports whether the search finds a player.
func (t *tournament) found(player int) bool {
	return t.search == "" || len(t.Roster) < searchFrom || events.Matches(t.NameOf(player), t.search)
}

// entrantsCard lists the field before the first round.
func (t *tournament) entrantsCard() *ui.Node {
	p, list := t.page, ui.Box("ol", "field-list")
	for _, entrant := range t.Roster[:t.rows.Shown(len(t.Roster))] {
		list.Add(ui.Box("li", "", t.name(entrant.ID), ui.Line("span", "hint", t.StatusOf(entrant))).Flag("data-own", entrant.ID == t.You.Player).Keyed(events.IDKey(entrant.ID)))
	}
	return ui.Box("section", "card", ui.Line("h3", "", p.Text("roster.title", strconv.Itoa(len(t.Roster)))),
		ui.If(len(t.Roster) > 0, list), ui.If(len(t.Roster) == 0, p.Paragraph("hint", "tournament.nobody")), t.rows.More(p, len(t.Roster)))
}

// name keeps a name in any script from turning round the text beside it.
func (t *tournament) name(player int) *ui.Node { return ui.Line("bdi", "", t.NameOf(player)) }

// news is what is spoken when it changes. It leaves out counts and countdowns, which change too often.
func (t *tournament) news() string {
	title, text := t.progress()
	if t.Round == 0 || t.Unfinished > 0 || t.NextRound > 0 {
		text = ""
	}
	if t.You.Player != 0 {
		next := t.next()
		title, text = next.title, ui.Join(" ", next.detail, text)
	}
	if waiting := len(t.latecomers()); t.You.Organiser && waiting > 0 {
		text = ui.Join(" ", text, t.page.Count("organiser.latecomers", waiting))
	}
	return ui.Join(". ", title, text)
}
