package review

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// drill takes one player's mistakes in turn, each as a position to play again.
// Mode.ply is the current one, and Mode.shown holds the attempt.
type drill struct {
	// plies are the mistakes, and at the index of the current one.
	plies []int
	at    int
	// hinted and revealed are set once the hint or the answer is asked for.
	hinted, revealed bool
}

func (d *drill) active() bool { return len(d.plies) > 0 }

func (m *Mode) startDrill(player engine.Player) {
	var plies []int
	m.eachMove(func(ply int, after engine.State) {
		if m.verdicts[ply].Mistake() && board.Mover(after) == player {
			plies = append([]int{ply}, plies...)
		}
	})
	m.showMistake(plies, 0)
}

func (m *Mode) showMistake(plies []int, at int) {
	if at == len(plies) {
		m.goTo(m.played.Len())
		m.page.Say(m.page.Text("drill.done"))
		return
	}
	m.goTo(plies[at])
	m.drill = drill{plies: plies, at: at}
	m.page.Restart()
	m.page.Do(ui.Focus{ID: "board"})
}

// found reports whether the attempt on the board is near enough to the best.
func (m *Mode) found() bool {
	value, _ := m.verdicts[m.ply].Of(m.shown.State().Last())
	return m.varying() && value.Sound
}

func (m *Mode) tryAgain() { m.shown, m.drill.revealed = m.played.Prefix(m.ply), false }

func (m *Mode) giveHint() {
	m.tryAgain()
	m.drill.hinted = true
}

func (m *Mode) reveal() {
	m.shown, _ = m.played.Prefix(m.ply).Play(m.verdicts[m.ply].Values[0].Move)
	m.drill.revealed = true
}

func (m *Mode) describeDrill(s *mode.Screen) {
	p, d, found := m.page, m.drill, m.found()
	sentences := m.drillSentences()
	title := ui.Line("h2", "", p.Text("drill.title", strconv.Itoa(d.at+1), strconv.Itoa(len(d.plies))))
	s.Words.Commentary, s.Moves = ui.Join(" ", sentences...), &mode.MoveList{}
	s.Panel = []*ui.Node{ui.Box("div", "card task", title, ui.Paragraphs("", sentences)).Flag("data-done", found)}
	if s.Board.Locked = p.Text("locked.drill"); !m.varying() {
		s.Board.Play = m.try
	}
	m.markDrill(&s.Board)

	help := p.Button("hint", ui.When(!d.hinted && !found, m.giveHint)).Icon("hint")
	if m.varying() && !found {
		help = p.Button("drill.again", m.tryAgain).Icon("undo").Lead(true)
	}
	next := ui.Either(d.at+1 == len(d.plies), "drill.finish", ui.Either(found, "drill.next", "drill.skip"))
	s.Bar = []*ui.Node{
		p.Button("drill.stop", func() { m.goTo(m.ply + 1) }).Icon("close"),
		help,
		p.Button("drill.reveal", ui.When(!found, m.reveal)).Icon("eye"),
		p.Button(next, func() { m.showMistake(d.plies, d.at+1) }).Icon("next").Lead(found),
	}
}

func (m *Mode) drillSentences() []string {
	p, position, verdict := m.page, m.shown.State(), &m.verdicts[m.ply]
	best, tried := verdict.Values[0], m.square(position.Last())
	value, _ := verdict.Of(position.Last())
	switch {
	case !m.varying():
		task := m.voice.About(position.Player(), "drill.task", m.square(m.nextPlayed()), strconv.Itoa(verdict.Loss))
		return []string{task, ui.Either(m.drill.hinted, p.Text("drill.row", m.square(best.Move)[1:]), "")}
	case m.drill.revealed:
		return []string{p.Text("drill.answer", tried), m.explanation()}
	case value.Discs == best.Discs:
		return []string{p.Text("drill.found", tried), m.explanation()}
	case m.found():
		return []string{p.Text("drill.near", tried, m.square(best.Move)), m.explanation()}
	}
	reply := m.square(m.refutation())
	return []string{p.Text("drill.missed", tried, strconv.Itoa(best.Discs-value.Discs)), ui.Either(reply == "", "", p.Text("drill.reply", reply))}
}

// explanation comes only after the answer, since a reason names the best move.
func (m *Mode) explanation() string {
	verdict := &m.verdicts[m.ply]
	if len(verdict.Reasons) == 0 {
		return m.betterLine(verdict)
	}
	reason := &verdict.Reasons[0]
	return m.page.Text("drill.moral", m.square(m.played.Moves()[m.ply]), m.page.Text(reason.Key, reason.Blanks...))
}

// refutation returns the opponent's best reply to the attempt, once it is known.
func (m *Mode) refutation() engine.Cell {
	if attempt := m.behind(); attempt.Final {
		return attempt.Reply
	}
	return engine.NoCell
}

func (m *Mode) markDrill(b *board.Model) {
	if m.varying() {
		if reply := m.refutation(); !m.found() && reply != engine.NoCell {
			b.Mark(reply).Pointer = "reply"
		}
		return
	}
	size := b.Position.Size()
	if row, _ := size.RowColumn(m.verdicts[m.ply].Values[0].Move); m.drill.hinted {
		for column := range int(size) {
			b.Mark(size.Cell(row, column)).Pointer = "row"
		}
	}
	b.Mark(m.nextPlayed()).Pointer = "slip"
}
