package event

import (
	"slices"
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/ui"
)

// shownLatecomers is how many of those who wait are listed at a time.
const shownLatecomers = 5

func (t *tournament) withStatus(status protocol.Status) []protocol.Entrant {
	return slices.DeleteFunc(slices.Clone(t.Roster), func(entrant protocol.Entrant) bool { return entrant.Status != status })
}

func (t *tournament) latecomers() []protocol.Entrant {
	if t.Over {
		return nil
	}
	return t.withStatus(protocol.Waiting)
}

// organiserControls holds the one thing to do next, and what stands in its way.
func (t *tournament) organiserControls() *ui.Node {
	p, lastRound := t.page, t.Round > 0 && t.Round == t.Settings.Rounds
	if !t.You.Organiser || t.Over {
		return nil
	}
	controls := ui.Box("div", "organiser")
	waiting := t.latecomers()
	for _, entrant := range waiting[:min(len(waiting), shownLatecomers)] {
		admit := func() { t.setStatus(entrant.ID, protocol.Playing, t.Tell("organiser.admitted", entrant.Label())) }
		controls.Add(ui.Box("div", "caution offer",
			p.Paragraph("", "organiser.latecomer", entrant.Label()),
			p.Button("organiser.admit", admit).Set("aria-label", p.Text("organiser.admit-name", entrant.Label()))).Keyed(events.IDKey(entrant.ID)))
	}
	start := func() { t.Manage(protocol.StartRound, protocol.EventCommand{Round: t.Round + 1}, nil) }
	takeBack := func() {
		round := t.Round
		t.Confirm("organiser.take-back", strconv.Itoa(round), func() {
			t.Manage(protocol.TakeBack, protocol.EventCommand{Round: round}, t.Tell("organiser.taken-back", strconv.Itoa(round)))
		})
	}
	return controls.Add(
		t.tooManyRounds(),
		ui.If(!lastRound, p.Button("organiser.start", ui.When(t.Unfinished == 0, start)).Lead(t.Unfinished == 0).Idle(t.Sending(protocol.StartRound))),
		ui.Line("p", "hint", t.startHint(lastRound)),
		ui.If(t.Round > 0 && !t.Begun, p.Button("organiser.take-back", takeBack).Quiet()))
}

func (t *tournament) startHint(lastRound bool) string {
	p, playing := t.page, t.withStatus(protocol.Playing)
	switch {
	case t.Unfinished > 0:
		return p.Text(ui.Either(t.Settings.OverTheBoard, "organiser.type-scores", ui.Either(lastRound, "organiser.wait-last", "organiser.wait")))
	case len(playing) < 2 && t.Round == 0:
		return p.Text("event.problem.too-few-players")
	}
	text := p.Text("organiser.ready", strconv.Itoa(t.Round+1), strconv.Itoa(len(playing)))
	unclaimed := len(slices.DeleteFunc(playing, func(entrant protocol.Entrant) bool { return entrant.Claimed }))
	return ui.Join(" ", text, ui.Either(unclaimed > 0 && !t.Settings.OverTheBoard, p.Count("organiser.unclaimed", unclaimed), ""))
}

// tooManyRounds offers the most rounds that the field can play, if the event has more.
func (t *tournament) tooManyRounds() *ui.Node {
	p, players := t.page, len(t.withStatus(protocol.Playing))
	most := protocol.MostRounds(players)
	if t.Round > 0 || players < 2 || t.Settings.Rounds <= most {
		return nil
	}
	shorten := func() { t.Configure(func(s *protocol.Settings) { s.Rounds = most }, t.Tell("event.saved")) }
	rounds := p.Count("tournament.rounds", most)
	return ui.Box("div", "caution",
		p.Paragraph("", "organiser.too-many", strconv.Itoa(players), rounds, strconv.Itoa(t.Settings.Rounds)), p.Button("organiser.shorten", shorten, rounds))
}

func (t *tournament) setStatus(player int, status protocol.Status, done func()) {
	t.Manage(protocol.SetStatus, protocol.EventCommand{Player: player, Status: status}, done)
}

// statusChoice goes into the dialog about a player.
func (t *tournament) statusChoice(entrant protocol.Entrant) []*ui.Node {
	p, name := t.page, entrant.Label()
	button := func(key string, status protocol.Status) *ui.Node {
		return ui.If(entrant.Status != status, p.Button(key, func() { t.setStatus(entrant.ID, status, t.Finish(key+"-done", name)) }))
	}
	withdraw := func() {
		t.Confirm("organiser.withdraw", name, func() { t.setStatus(entrant.ID, protocol.Retired, t.Tell("organiser.withdraw-done", name)) })
	}
	return []*ui.Node{ui.Buttons(
		button("organiser.let-play", protocol.Playing), button("organiser.sit-out", protocol.SittingOut),
		ui.If(entrant.Status != protocol.Retired, p.Button("organiser.withdraw", withdraw)))}
}

func (t *tournament) settingsCard() *ui.Node {
	return t.Management(
		t.Switch("organiser.unattended", func(s *protocol.Settings) *bool { return &s.Unattended }),
		t.Switch("organiser.by-discs", func(s *protocol.Settings) *bool { return &s.ByDiscs }))
}
