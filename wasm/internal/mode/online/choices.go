package online

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/protocol"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

// The values of the lists that are not paces themselves.
const (
	typedPace     = "typed"
	standardStart = "standard"
	balancedStart = "balanced"
	positionStart = "position"
)

var presets = [...]string{"casual", "1+0", "3+2", "5+3", "10+5", "25+0", "1d", "3d", "7d"}

// choices are the host's, for the room to be created.
type choices struct {
	// pace and start are the lists' values, and empty until chosen.
	pace, start string
	// typed is the text of a pace that is no preset.
	typed string
	// position is the one that "Play from here" brought, if it did.
	position engine.State
	// creating is set while Create room waits for its opening.
	creating bool
}

func (c *choices) control() (clock.Control, bool) {
	if c.pace == "" {
		return clock.Control{}, true
	}
	return clock.ParseControl(ui.Either(c.pace == typedPace, c.typed, c.pace))
}

// playFrom opens the lobby for a room that starts from a position.
func (m *Mode) playFrom(position engine.State) {
	if m.binding() {
		m.page.Say(m.page.Text("room.other-position"))
		return
	}
	standard := protocol.StartAt(position) == protocol.StartAt(mode.Start(position.Size()).State())
	form := lobby{choices: choices{position: position, start: ui.Either(standard, "", positionStart)}}
	m.startLobby(form)
}

// nextSize is the board of the room to be created.
func (m *Mode) nextSize() engine.Size {
	if size := m.lobby.position.Size(); size.Valid() {
		return size
	}
	return m.size
}

func (m *Mode) create() {
	c := &m.lobby.choices
	pace, valid := c.control()
	command := protocol.Command{Verb: protocol.Create, Size: m.nextSize(), Aid: m.page.Aid, Pace: pace}
	if c.start == positionStart {
		command.Start = protocol.StartAt(c.position)
	} else if c.start == balancedStart {
		command.Start = m.opening.of(command.Size)
	}
	switch c.creating = valid && c.start == balancedStart && command.Start == ""; {
	case !valid:
		m.complain(string(protocol.BadPace), false)
	case c.creating:
		m.page.StartWorker()
	default:
		m.requestSeat(command)
	}
}

func (m *Mode) choiceFields() *ui.Node {
	p, c := m.page, &m.lobby.choices
	paces := &ui.Node{Tag: "select", Change: func(value string) { c.pace, c.creating = value, false }}
	for _, preset := range presets {
		control, _ := clock.ParseControl(preset)
		paces.Add(ui.Line("option", "", roomview.Pace(p, control)).Set("value", preset))
	}
	paces.Add(ui.Line("option", "", p.Text("pace.typed")).Set("value", typedPace)).Set("value", ui.Either(c.pace == "", presets[0], c.pace))
	starts := []string{standardStart, balancedStart}
	if c.position.Size().Valid() {
		starts = append(starts, positionStart)
	}
	typed := ui.Input(c.typed, func(text string) { c.typed = text }).Set("maxlength", "20").Set("placeholder", "15+10")
	typed.Press = m.create
	fields := ui.Box("div", "choices",
		p.Labelled("room.pace", paces),
		p.Select("room.start", starts, ui.Either(c.start == "", standardStart, c.start), func(value string) { c.start, c.creating = value, false }),
		ui.If(c.pace == typedPace, p.Labelled("room.typed-pace", typed)))
	control, _ := c.control()
	hint := ui.Line("p", "hint", ui.Join(" ", ui.Either(control.Casual(), "", m.paceHint(control)), ui.Either(c.start == balancedStart, p.Text("start-hint.balanced"), "")))
	if c.start != positionStart {
		return fields.Add(hint)
	}
	voice := p.Voice(news.Players{})
	return fields.Add(ui.Box("div", "preview", roomview.Diagram(c.position), ui.Box("div", "", p.Paragraph("hint", "start-hint.position", voice.Colour(engine.Black), voice.Colour(c.position.Player())), hint)))
}

// paceHint says what a pace means.
func (m *Mode) paceHint(pace clock.Control) string {
	if pace.Timed() {
		return m.page.Text(ui.Either(pace.Increment == 0, "pace-hint.timed", "pace-hint.increment"), strconv.Itoa(int(pace.Increment/clock.Second)))
	}
	return ui.Either(pace.Slow(), m.page.Text("pace-hint.slow"), "")
}

// opening is a balanced one that waits for the next game.
type opening struct {
	size  engine.Size
	start protocol.Start
	// seed is that of the one being drawn.
	seed int
}

func (o opening) of(size engine.Size) protocol.Start {
	if o.size != size {
		return ""
	}
	return o.start
}

// frameOpening has one ready for a room that is being created, and for a balanced room's next game.
func (m *Mode) frameOpening(f *mode.Frame) {
	size, wanted := m.nextSize(), m.page.IsOpen(m.lobby.dialog) && m.lobby.start == balancedStart
	if m.playing() {
		size, wanted = m.snapshot().Size, m.snapshot().Start.Imposed() > 0 && (m.outcome().Over() || m.page.IsOpen(m.proposal))
	}
	if wanted && m.opening.of(size) == "" {
		if m.opening.seed == 0 {
			m.opening.seed = m.page.RandomInt()
		}
		f.Want(job.Request{Kind: job.Balanced, Effort: int(size), Seed: m.opening.seed}, "opening.failed", func(reply *job.Reply) {
			if m.opening = (opening{size: size, start: protocol.StartAfter(reply.Text)}); !m.playing() && m.lobby.creating {
				m.create()
			}
		})
	}
}
