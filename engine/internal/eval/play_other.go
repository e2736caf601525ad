//go:build purego || !(amd64 || (wasm && goexperiment.simd && go1.27))

package eval

// Play makes next the position after a legal move in p. The opponent is to move
// in next, even if they must pass.
func (w *Weights) Play(next, p *Position, move int) { w.playPlain(next, p, move) }
