package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"reversi/engine"
	"reversi/engine/record"
)

// readOpenings reads each line by itself: in a whole record, a line that could
// continue the one before is taken to do so.
func (m *match) readOpenings(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	for number := 1; lines.Scan(); number++ {
		if err := m.addOpening(lines.Text()); err != nil {
			return fmt.Errorf("%s, line %d: %w", path, number, err)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if len(m.openings) == 0 {
		return fmt.Errorf("%s holds no opening, such as f5d6c3", path)
	}
	rand.New(rand.NewPCG(m.seed, 0)).Shuffle(len(m.openings), func(i, j int) {
		m.openings[i], m.openings[j] = m.openings[j], m.openings[i]
	})
	return nil
}

// addOpening passes over a line without moves, such as a title.
func (m *match) addOpening(line string) error {
	initial, _ := engine.Initial(m.size)
	for r, err := range record.Read(strings.NewReader(line)) {
		if refusal, ok := errors.AsType[*record.Refusal](err); ok {
			if refusal.Kind == record.NoGame {
				return nil
			}
			refusal.Game, refusal.Line = 0, 0
		}
		if err != nil {
			return err
		}
		// GTP has no way to set up a position.
		if r.Game.Prefix(0).State() != initial || r.Game.State().Over() {
			return fmt.Errorf("this is not an unfinished game from the standard %d × %[1]d start", m.size)
		}
		m.openings = append(m.openings, r.Game)
	}
	return nil
}

func (m *match) opening(pair int) engine.Game {
	if len(m.openings) > 0 {
		return m.openings[pair%len(m.openings)]
	}
	game, _ := engine.NewGame(m.size)
	random := rand.New(rand.NewPCG(m.seed, uint64(pair)))
	for range 4 {
		game, _ = game.Play(anyMove(game, random))
	}
	return game
}
