package main

import (
	"encoding/binary"
	"fmt"
	"os"

	"reversi/engine"
	"reversi/engine/record"
)

// readGames returns the positions of each game in a file of records.
func readGames(path string, size engine.Size) ([][]board, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var games [][]board
	for r, err := range record.Read(file) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if r.Game.State().Size() != size || r.Game.Len() == 0 {
			return nil, fmt.Errorf("%s: game %d has no move on a %d × %[3]d board", path, r.Number, size)
		}
		var boards []board
		for played := range r.Game.Len() {
			boards = append(boards, boardOf(r.Game.Prefix(played).State()))
		}
		games = append(games, boards)
	}
	return games, nil
}

const plyBytes = 19

func encodePlies(plies []ply) []byte {
	file := make([]byte, 0, len(plies)*plyBytes)
	for _, p := range plies {
		file = binary.LittleEndian.AppendUint64(file, p.own)
		file = binary.LittleEndian.AppendUint64(file, p.opp)
		file = binary.LittleEndian.AppendUint16(file, uint16(p.score))
		file = append(file, byte(p.link))
	}
	return file
}

func decodePly(b []byte) ply {
	order := binary.LittleEndian
	return ply{board{order.Uint64(b), order.Uint64(b[8:])}, int16(order.Uint16(b[16:])), int8(b[18])}
}

// readSamples returns those of some rounds, and how many the last one gave.
func (t *trainer) readSamples(first, last int) (samples []sample, latest int, err error) {
	// They take gigabytes, so their room is made once.
	var bytes int64
	for number := first; number <= last; number++ {
		info, err := os.Stat(t.path(number, "games"))
		if err != nil {
			return nil, 0, err
		}
		bytes += info.Size()
	}
	samples = make([]sample, 0, bytes/plyBytes)
	for number := first; number <= last; number++ {
		file, err := readChecked(t.path(number, "games"))
		if err != nil {
			return nil, 0, err
		}
		samples, latest = appendSamples(samples, file), len(file)/plyBytes
	}
	return samples, latest, nil
}
