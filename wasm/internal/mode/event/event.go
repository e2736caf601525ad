// Package event is a tournament's page, for its organiser, its players and its visitors.
package event

import (
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// Part draws the tournaments of a desk.
type Part struct{ mode.Passive }

// New gives the desk its view of a tournament.
func New(desk *events.Desk) *Part {
	desk.Tournament = func(e *events.Event) []*ui.Node {
		nodes := []*ui.Node{e.Links(), ui.If(e.You.Player == 0, ui.Box("div", "card", e.JoinForm(true, func() {})...))}
		if e.You.Organiser {
			nodes = append(nodes, e.RosterCard(nil), e.Management())
		}
		return nodes
	}
	return &Part{}
}

func (*Part) Frame(*mode.Frame) {}
