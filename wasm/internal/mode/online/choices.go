package online

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

// The values of the choices that are not paces themselves.
const (
	typedPace     = "typed"
	standardStart = "standard"
	balancedStart = "balanced"
	positionStart = "position"
)

var presets = [...]string{"casual", "1+0", "3+2", "5+3", "10+5", "25+0", "1d", "3d", "7d"}

// choices are the host's, for the room to be created.
type choices struct {
	// pace and start are the choices' values, and empty until chosen.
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

func choicesFrom(position engine.State) choices {
	standard := protocol.StartAt(position) == protocol.StartAt(mode.Start(position.Size()).State())
	return choices{position: position, start: ui.Either(standard, "", positionStart)}
}

// size is the board of the room to be created, given the one on screen.
func (c *choices) size(onScreen engine.Size) engine.Size {
	if size := c.position.Size(); size.Valid() {
		return size
	}
	return onScreen
}

// command returns the one that creates the room, and whether the pace is valid. It lacks a
// balanced opening that is not drawn yet.
func (c *choices) command(onScreen engine.Size, openings *openings) (create protocol.Command, valid bool) {
	create = protocol.Command{Verb: protocol.Create, Size: c.size(onScreen)}
	if c.start == positionStart {
		create.Start = protocol.StartAt(c.position)
	} else if c.start == balancedStart {
		create.Start = openings.ready(create.Size)
	}
	create.Pace, valid = c.control()
	return create, valid
}

func (c *choices) fields(p *mode.Page, create ui.Action) *ui.Node {
	var paces []ui.Option
	for _, preset := range presets {
		control, _ := clock.ParseControl(preset)
		paces = append(paces, mode.PaceOption(preset, roomview.Pace(p, control)))
	}
	paces = append(paces, ui.Option{Value: typedPace, Label: p.Text("pace.typed")})
	starts := []string{standardStart, balancedStart}
	if c.position.Size().Valid() {
		starts = append(starts, positionStart)
	}
	typed := ui.Input(c.typed, func(text string) { c.typed = text }).Set("maxlength", "20").Set("placeholder", "15+10")
	typed.Press = create
	fields := ui.Box("div", "choices",
		p.ChoiceOf("room.pace", paces, ui.Either(c.pace == "", presets[0], c.pace), func(value string) { c.pace, c.creating = value, false }),
		ui.If(c.pace == typedPace, p.Labelled("room.typed-pace", typed)),
		p.Choice("room.start", starts, ui.Either(c.start == "", standardStart, c.start), func(value string) { c.start, c.creating = value, false }))
	control, _ := c.control()
	hint := ui.Line("p", "hint", ui.Join(" ", ui.Either(control.Casual(), "", paceHint(p, control)), ui.Either(c.start == balancedStart, p.Text("start-hint.balanced"), "")))
	if c.start != positionStart {
		return fields.Add(hint)
	}
	voice := p.Voice(news.Players{})
	return fields.Add(ui.Box("div", "preview", ui.SmallBoard(c.position), ui.Box("div", "", p.Paragraph("hint", "start-hint.position", voice.Colour(engine.Black), voice.Colour(c.position.Player())), hint)))
}

// paceHint says what a pace means.
func paceHint(p *mode.Page, pace clock.Control) string {
	if pace.Timed() {
		return p.Text(ui.Either(pace.Increment == 0, "pace-hint.timed", "pace-hint.increment"), strconv.Itoa(int(pace.Increment/clock.Second)))
	}
	return ui.Either(pace.Slow(), p.Text("pace-hint.slow"), "")
}
