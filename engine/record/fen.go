package record

import (
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// startOnFEN reads a position as Edax writes it: rows from the last to the
// first, p for Black, P for White, a digit for a run of empty cells.
func startOnFEN(d *draft.Draft, fen string, line int) {
	rows, rest, _ := strings.Cut(strings.TrimSpace(fen), " ")
	if strings.Contains(rows, "k") && strings.Contains(rows, "K") {
		d.NameChess()
		return
	}
	if draft.LooksLikeBoard(fen) {
		d.StartOnPosition(fen, line)
		return
	}
	var board []engine.Player
	ranks := strings.Split(rows, "/")
	for done, rank := range slices.Backward(ranks) {
		for rank != "" && len(board) < draft.WidestNamed*draft.WidestNamed {
			digits := scan.DigitsLength(rank)
			empty, _ := strconv.Atoi(rank[:digits])
			if digits > 0 && empty <= draft.WidestNamed {
				board, rank = append(board, slices.Repeat([]engine.Player{engine.Nobody}, empty)...), rank[digits:]
			} else if owner := strings.IndexByte("pP", rank[0]); owner >= 0 {
				board, rank = append(board, engine.Player(owner)), rank[1:]
			} else {
				break
			}
		}
		if rank != "" || len(board) != (len(ranks)-done)*len(ranks) {
			d.Refuse(draft.BadPosition, line, "")
			return
		}
	}
	side, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	d.StartOnBoard(board, draft.SideNamed(side), line)
}

func fenText(s engine.State) string {
	var ranks []string
	for row := range slices.Chunk(s.Board(), int(s.Size())) {
		rank := draft.CellsText(row, "-pP")
		for run := len(row); run > 0; run-- {
			rank = strings.ReplaceAll(rank, strings.Repeat("-", run), strconv.Itoa(run))
		}
		ranks = append(ranks, rank)
	}
	slices.Reverse(ranks)
	return strings.Join(ranks, "/") + " " + string("bw"[s.Player()]) + " - - 0 1"
}
