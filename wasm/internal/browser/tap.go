//go:build js && wasm

package browser

import (
	"strconv"
	"syscall/js"

	"reversi/wasm/internal/app"
)

// A whole move does not fit in one frame of a slow phone. So a tap or a click on
// a cell first slides a spare disc there, which is already painted and needs no
// layout. The focus and the move itself follow once that frame is out.

// tap is a tap that has yet to take effect.
type tap struct {
	square string
	cell   js.Value
	// focused is what had the focus at the time.
	focused js.Value
}

func (p *page) listenForTaps(board js.Value) {
	p.spareDisc = byID("spare-disc").Get("style")
	// These two are made of the browser's own functions, since each call into Go
	// costs a slow phone a tenth of a frame.
	p.finishTapSoon = window.Get("setTimeout").Call("bind", window, callback(func(js.Value) { p.finishTap() }), 0)
	preventDefault := window.Get("Event").Get("prototype").Get("preventDefault")
	keepFocus := preventDefault.Get("call").Call("bind", preventDefault)
	board.Call("addEventListener", "mousedown", keepFocus)
}

func (p *page) startTap(cell js.Value, square string) {
	p.finishTap()
	p.tap = tap{square, cell, document.Get("activeElement")}
	row, column, places := p.state.Places(square)
	// A hidden page gets no frames.
	if !places || p.state.Hidden {
		p.finishTap()
		return
	}
	p.spareDisc.Set("transform", "translate("+strconv.Itoa(100*column)+"%,"+strconv.Itoa(100*row)+"%)")
	// A timer that is set at the start of a frame runs after its paint.
	window.Call("requestAnimationFrame", p.finishTapSoon)
}

// finishTap reports whether a tap was waiting. It also goes before any other
// event, so that they all take effect in order.
func (p *page) finishTap() bool {
	waiting := p.tap
	if waiting.square == "" {
		return false
	}
	p.tap = tap{}
	p.spareDisc.Set("transform", "")
	p.dispatch(app.Pressed{Action: "cell", Value: waiting.square})
	// The move, or the player, may have sent the focus elsewhere.
	if document.Get("activeElement").Equal(waiting.focused) {
		waiting.cell.Call("focus", object{"preventScroll": true, "focusVisible": false})
	}
	return true
}
