package online

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

// This file holds the ways to a search for an opponent, which package search then runs.

func (m *Mode) seek(pace int) {
	m.page.Dismiss()
	m.waitingLink = ""
	m.exit()
	m.page.Send(mode.OpponentWanted{Pace: pace})
}

// drawSearch offers a stranger at the chosen pace. For a pace that the queue lacks, it asks for another.
func (l *lobby) drawSearch() *ui.Node {
	p, queue := l.page, l.entrance.Queue
	chosen, _ := l.choices.control()
	pace, waiters := slices.Index(protocol.QueuePaces[:], chosen), 0
	seek := func() { l.mode.seek(pace) }
	if pace < 0 {
		seek = l.askPace
	}
	count := ""
	if queue != nil {
		for i, n := range queue.Waiters {
			if pace < 0 || i == pace {
				waiters += n
			}
		}
		count = waitersText(p, waiters)
	}
	return ui.If(!l.entrance.LacksQueue && l.choices.start != positionStart, ui.Box("div", "find",
		p.Button("search.open", seek).Icon("two").Idle(l.entrance.Requesting()),
		p.Paragraph("hint", "search.about"), ui.Line("p", "hint", count)))
}

func waitersText(p *mode.Page, waiters int) string {
	return ui.Either(waiters == 0, p.Text("search.empty"), p.Count("search.others", waiters))
}

// askPace stays in the lobby, which keeps the counts up to date.
func (l *lobby) askPace() {
	queue := l.entrance.Queue
	l.open(form{asksPace: true})
	l.entrance.Queue = queue
}

func (l *lobby) drawPaces() []*ui.Node {
	p, row := l.page, ui.Box("div", "buttons paces")
	for i, pace := range protocol.QueuePaces {
		button := p.Button("search.at", func() { l.mode.seek(i) }, roomview.Pace(p, pace)).Keyed(pace.String())
		tile := ui.Box("div", "find", button)
		if queue := l.entrance.Queue; queue != nil {
			tile.Add(ui.Line("p", "hint", waitersText(p, queue.Waiters[i])))
		}
		row.Add(tile.Keyed(button.Key))
	}
	return []*ui.Node{p.Paragraph("", "search.pace-text"), row, p.CloseButton("cancel")}
}

// onwardButton leads on from a game that an event or the queue made, or is nil.
func (t *table) onwardButton(leads bool) *ui.Node {
	switch pace := slices.Index(protocol.QueuePaces[:], t.snapshot().Pace); {
	case t.ofEvent():
		return t.page.Button("pairing.back", t.backToEvent).Lead(leads)
	case t.ofStrangers() && pace >= 0:
		return t.page.Button("search.again", func() { t.mode.seek(pace) }).Lead(leads)
	default:
		return nil
	}
}
