package record

import (
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
)

// This file reads a game as Egaroucid saves it: an object with each position under its
// number of discs. A position is two bitboards, with a1 as the highest bit.

// snapshotNumbers returns the keys of an object's positions in order, or nil if it has none.
func snapshotNumbers(object map[string]any) (keys []string) {
	for discs := range engine.Size8.Cells() + 1 {
		key := strconv.Itoa(discs)
		if snapshot, _ := object[key].(map[string]any); snapshot["board_player"] != nil || snapshot["board_opponent"] != nil {
			keys = append(keys, key)
		}
	}
	return keys
}

// snapshotOf returns a position's cells and side to move, or no cells if it is damaged.
func snapshotOf(value any) (board []engine.Player, side engine.Player) {
	snapshot, _ := value.(map[string]any)
	own, errOwn := strconv.ParseUint(scalarText(snapshot["board_player"]), 10, 64)
	other, errOther := strconv.ParseUint(scalarText(snapshot["board_opponent"]), 10, 64)
	side = engine.Player(slices.Index([]string{"0", "1"}, scalarText(snapshot["player"])))
	if errOwn != nil || errOther != nil || own&other != 0 || side == engine.Nobody {
		return nil, side
	}
	board = slices.Repeat([]engine.Player{engine.Nobody}, engine.Size8.Cells())
	for cell := range board {
		if bit := uint64(1) << (len(board) - 1 - cell); own&bit != 0 {
			board[cell] = side
		} else if other&bit != 0 {
			board[cell] = side.Opponent()
		}
	}
	return board, side
}

// readSnapshots starts at the first position. Each later one must be the one before it
// after a legal move, which is the cell that has been filled.
func readSnapshots(object map[string]any, keys []string, outer []jsonValue, line int) *draft.Draft {
	d := draft.New(line)
	board, side := snapshotOf(object[keys[0]])
	d.StartOnBoard(board, side, line)
	for _, key := range keys[1:] {
		board, _ = snapshotOf(object[key])
		before := d.Game.State()
		for cell, owner := range board {
			if d.Fault == nil && owner != engine.Nobody && before.At(engine.Cell(cell)) == engine.Nobody {
				d.Play(draft.Move{Text: engine.Size8.Square(engine.Cell(cell)), Player: engine.Nobody, Line: line})
				break
			}
		}
		if d.Fault == nil && !slices.Equal(d.Game.State().Board(), board) {
			d.Refuse(draft.BadPosition, line, "")
		}
	}
	for _, key := range keys {
		snapshot, _ := object[key].(map[string]any)
		for _, name := range sortedKeys(snapshot) {
			// The two policies are the moves into and out of the position, which the boards tell too.
			if !slices.Contains([]string{"board_player", "board_opponent", "player", "policy", "next_policy"}, name) {
				d.Unread.AddField(name)
			}
		}
	}
	readJSONValues(&d, object, outer, keys...)
	return &d
}
