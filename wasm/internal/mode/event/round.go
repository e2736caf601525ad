package event

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// roundCard shows one round's pairings and results.
func (t *tournament) roundCard() *ui.Node {
	p, number := t.page, t.Round
	if t.shownRound > 0 {
		number = min(t.shownRound, t.Round)
	}
	round := t.round(number)
	var found []int
	for i, b := range round.Boards {
		if t.found(b.Black) || t.found(b.White) {
			found = append(found, i)
		}
	}
	step := func(key, icon string, to int) *ui.Node {
		return ui.If(t.Round > 1, p.Button(key, func() {
			t.shownRound = to
			p.Announce(t.roundTitle(to))
		}).IconOnly(icon).Idle(to < 1 || to > t.Round))
	}
	return ui.Box("section", "card round",
		ui.Box("div", "card-head", ui.Line("h3", "", p.Text("round.title", strconv.Itoa(number))), step("round.previous", "previous", number-1), step("round.next", "next", number+1)),
		t.pairings(&round, found[:t.boards.Shown(len(found))], true), t.boards.More(p, len(found)), t.byes(&round))
}

// pairings lists some boards of a round, by their indexes.
func (t *tournament) pairings(round *protocol.Round, indexes []int, withActions bool) *ui.Node {
	list := ui.Box("ul", "pairings").Flag("data-real-discs", t.Settings.OverTheBoard)
	for _, i := range indexes {
		b, number := &round.Boards[i], strconv.Itoa(i+1)
		side := func(colour string, player, discs, others int) *ui.Node {
			return ui.Box("p", "", ui.Box("span", "colour", t.name(player)).Set("data-player", colour), ui.Line("b", "", ui.Either(b.Finished(), " "+strconv.Itoa(discs), " "))).
				Flag("data-won", b.Finished() && discs > others)
		}
		item := ui.Box("li", "",
			ui.Box("span", "rank", ui.Line("span", "unseen", t.page.Text("round.board")+" "), ui.Line("span", "", number)),
			ui.Box("div", "sides", side("0", b.Black, b.Result.Black, b.Result.White), side("1", b.White, b.Result.White, b.Result.Black), ui.Line("small", "hint", t.endingText(b))))
		if withActions {
			item.Add(t.boardActions(round.Number, i+1, b)...)
		}
		list.Add(item.Flag("data-own", b.Black == t.You.Player || b.White == t.You.Player).Keyed(number))
	}
	return ui.If(len(indexes) > 0, list)
}

func (t *tournament) byes(round *protocol.Round) *ui.Node {
	names := ""
	for _, player := range round.Byes {
		names = ui.Join(", ", names, t.NameOf(player))
	}
	return ui.If(names != "", t.page.Paragraph("hint", "round.byes", names))
}

// endingText says how a game ended, unless it was played out, or that its score awaits a second word.
func (t *tournament) endingText(b *protocol.Board) string {
	switch {
	case b.ProposedBy != 0:
		return t.page.Text("round.proposed", scoreText(b.Result.Black, b.Result.White))
	case b.Result.Conclusion == "" || b.Result.Conclusion == protocol.PlayedOut:
		return ""
	}
	return t.page.Reason("round.ending", string(b.Result.Conclusion))
}

func (t *tournament) boardActions(round, number int, b *protocol.Board) []*ui.Node {
	button := func(key, icon string, action ui.Action) *ui.Node {
		return t.page.Button(key, action, t.NameOf(b.Black), t.NameOf(b.White)).IconOnly(icon)
	}
	awaited := t.Settings.OverTheBoard && !b.Finished()
	return []*ui.Node{
		ui.If(b.Token != "" && b.Black != t.You.Player && b.White != t.You.Player, button("round.watch", "eye", t.watch(b.Token))),
		ui.If(b.Recorded, button("round.review", "review", t.review(round, number))),
		ui.If(t.You.Organiser, button("round.score", "edit", func() { t.openScore(round, number, true) }).Flag("data-awaited", awaited)),
	}
}

// fetch asks the relay for something that is not part of the event as it is followed.
func (t *tournament) fetch(verb protocol.Verb, round, board int, done func(*protocol.EventReply)) {
	command := protocol.Command{Verb: verb, Code: t.Code, Event: &protocol.EventCommand{Round: round, Board: board}}
	t.desk.Relay.Send(session.Errand{Command: command, Done: done, Failed: t.SayProblem})
}

// review fetches a finished game and opens it, unless the reader has gone elsewhere by then.
func (t *tournament) review(round, number int) ui.Action {
	p := t.page
	return ui.When(p.Allows(mode.Study), func() {
		b := t.round(round).Boards[number-1]
		t.fetch(protocol.FetchGames, round, number, func(reply *protocol.EventReply) {
			for _, recording := range reply.Recordings {
				if game, err := recording.Replay(t.Settings.Size); err == nil && t.OnScreen() {
					review := mode.ReviewWanted{Game: game, Players: t.players(&b)}
					if !game.State().Over() {
						review.Outcome = recording.Forfeit(b.Result)
					}
					about := &review.About
					about.Names, about.Event, about.Round, about.Imposed, about.Official = review.Players.Names, t.Settings.Name, strconv.Itoa(round), recording.Start.Imposed(), true
					p.Send(review)
				}
			}
		})
	})
}
