package course

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
)

// mostEmpties bounds what is solved, so that the course compiles in a moment.
const mostEmpties = 14

var errTooEarly = fmt.Errorf("perfect play is known from %d empty cells only", mostEmpties)

// play is a step's position, then any moves: the learner's, and what follows it.
type play struct {
	learner engine.Player
	states  []engine.State
	game    engine.Game
}

func newPlay(game engine.Game) *play {
	return &play{game.State().Player(), []engine.State{game.State()}, game}
}

// after returns the position after a number of moves, or the last.
func (p *play) after(moves int) engine.State { return p.states[min(moves, len(p.states)-1)] }

func (p *play) end() engine.State { return p.game.State() }

// add reports whether the move is legal.
func (p *play) add(move engine.Cell) bool {
	next, err := p.game.Play(move)
	if err == nil {
		p.game, p.states = next, append(p.states, next.State())
	}
	return err == nil
}

// follow plays a "then" line, and reports whether all of it could be played.
func (p *play) follow(words string) (bool, error) {
	for word := range strings.FieldsSeq(words) {
		s, times := p.end(), 1
		if word == "to-the-end" {
			word, times = "best", s.Empties()
		}
		for ; times > 0; times-- {
			move, err := chooseMove(word, p.end())
			if err != nil || !p.add(move) {
				return false, err
			}
			if p.end().Over() {
				break
			}
		}
	}
	return true, nil
}

// meets reports whether all claims hold, of a list such as "flips > 2, move in corners".
func (p *play) meets(claims string) (bool, error) {
	for claim := range strings.SplitSeq(claims, ",") {
		words := strings.Fields(claim)
		if len(words) == 0 {
			continue
		}
		if len(words) != 3 {
			return false, fmt.Errorf("%q is not a measure, a sign and a measure", claim)
		}
		left, leftErr := p.measure(words[0])
		right, rightErr := p.measure(words[2])
		shared := len(filter(left.cells, func(c engine.Cell) bool { return slices.Contains(right.cells, c) }))
		holds, known := map[string]bool{
			"=": left.number == right.number, "<": left.number < right.number, ">": left.number > right.number,
			"in": shared > 0 && shared == len(left.cells), "outside": shared == 0,
		}[words[1]]
		if !known {
			return false, fmt.Errorf("%q is none of =, <, >, in and outside", words[1])
		}
		if err := cmp.Or(leftErr, rightErr); err != nil || !holds {
			return false, err
		}
	}
	return true, nil
}

// measure also reads a number, and squares such as "a1" or "a1b1".
func (p *play) measure(name string) (quantity, error) {
	if n, err := strconv.Atoi(name); err == nil {
		return count(n), nil
	}
	if measure := measures[name]; measure != nil && p.states != nil {
		if name == "result" && p.after(1).Empties() > mostEmpties {
			return quantity{}, errTooEarly
		}
		return measure(p), nil
	}
	var cells []engine.Cell
	for pair := range slices.Chunk([]byte(name), len("a1")) {
		c, err := size.ParseSquare(string(pair))
		if err != nil {
			return quantity{}, fmt.Errorf("%q is no measure here", name)
		}
		cells = append(cells, c)
	}
	return named(cells...), nil
}
