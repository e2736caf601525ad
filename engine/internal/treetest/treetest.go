// Package treetest makes seeded game trees for tests.
package treetest

import (
	"math/rand/v2"

	"reversi/engine"
	"reversi/engine/tree"
)

// comments hold the delimiters of every format that carries a tree.
var comments = []string{
	"good", "très fort, 悪手", "a}b{c", "(f5) d6 )", `back\slash] [x`, "&#125; &amp; &", "two\nlines", "gap\n\n[Event \"x\"]\n 1-0",
	"<b>bold</b>", "; % #", "\n(;GM[2])\n%a", "~p.", "White resigns", "1-0", "ｆ５",
}

// Random returns a tree on either board, from the usual start or another, with
// variations, marks and comments, and sometimes a promoted line, a forfeit or imposed moves.
func Random(seed uint64) tree.Tree {
	random := rand.New(rand.NewPCG(seed, 12))
	playOn := func(game engine.Game, moves int) engine.Game {
		for ; moves > 0 && !game.State().Over(); moves-- {
			legal := game.State().LegalMoves(game.State().Player())
			game, _ = game.Play(legal[random.IntN(len(legal))])
		}
		return game
	}
	game, _ := engine.NewGame([]engine.Size{engine.Size8, engine.Size6}[random.IntN(2)])
	if random.IntN(4) == 0 {
		s := playOn(game, 1+random.IntN(7)).State()
		start, _ := engine.Setup(s.Size(), s.Board(), s.Player())
		game = engine.GameFrom(start)
	}
	game = playOn(game, 1+random.IntN(90))
	t := tree.New(game)
	lines := []tree.Path{t.Played()}
	for range random.IntN(25) {
		line := lines[random.IntN(len(lines))]
		at := line.Prefix(random.IntN(line.Len() + 1))
		switch random.IntN(10) {
		case 0:
			t = t.Promote(line)
		case 1, 2:
			t, _ = t.WithComment(at, comments[random.IntN(len(comments))])
		case 3, 4:
			t, _ = t.WithMark(at, tree.Mark(random.IntN(int(tree.Doubtful)+1)))
		default:
			line = tree.PathOf(playOn(t.At(at).Game(), 1+random.IntN(20)))
			t, _ = t.Add(line)
			lines = append(lines, line)
		}
	}
	if !game.State().Over() && random.IntN(2) == 0 {
		ending := []engine.Ending{engine.Resignation, engine.OutOfTime}[random.IntN(2)]
		t = t.WithOutcome(engine.Outcome{Winner: engine.Player(random.IntN(2)), Ending: ending})
	}
	return t.WithImposed(random.IntN(20) - 10)
}

// Lines lists every node in order, with its mark and comment: two trees have the same
// moves, marks and comments exactly when their lists are equal.
func Lines(t tree.Tree) (lines []string) {
	var visit func(*tree.Node)
	visit = func(n *tree.Node) {
		lines = append(lines, n.Game().Transcript()+n.Mark().String()+" "+n.Game().State().String()+" "+n.Comment())
		for _, child := range n.Children() {
			visit(child)
		}
	}
	visit(t.Root())
	return lines
}
