package ui

import "strings"

// KeepCountWhole sets apart a count such as "46–18" that ends a node's text, since a line may break after its dash.
func (n *Node) KeepCountWhole() *Node {
	if upToDash := strings.TrimRight(n.Text, "0123456789.! \u00a0\u202f"); strings.HasSuffix(upToDash, "–") {
		count := strings.LastIndexByte(upToDash, ' ') + 1
		n.Add(Line("span", "", n.Text[:count]), Line("span", "final-count", n.Text[count:])).Text = ""
	}
	return n
}
