//go:build purego || !(amd64 || (wasm && goexperiment.simd && go1.27))

package solver

func (w *worker) searchFew(own, opp, moves, odd uint64, empties, beta int) int {
	return w.few(own, opp, moves, odd, empties, beta)
}

func (g *geometry) listChildren(list *children, own, opp, moves, odd uint64) {
	g.expand(list, own, opp, moves, odd)
}
