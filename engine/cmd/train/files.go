package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"

	"reversi/engine"
	"reversi/engine/record"
)

func (t *trainer) path(number int, kind string) string {
	return filepath.Join(t.work, fmt.Sprintf("round-%02d.%s", number+1, kind))
}

// claimFolder refuses to mix the rounds of runs with different settings.
func (t *trainer) claimFolder() error {
	if err := os.MkdirAll(t.work, 0o755); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Dir(t.out)); err != nil {
		return fmt.Errorf("-out: %w", err)
	}
	settings := fmt.Sprintf("size %d, seed %d, scale %g, %d games with checksum %08x, first weights with checksum %08x",
		t.size, t.seed, t.scale, len(t.openings), crc32.ChecksumIEEE(fmt.Append(nil, t.openings)), t.firstChecksum)
	path := filepath.Join(t.work, "settings.txt")
	earlier, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return writeWhole(path, []byte(settings))
	}
	if err == nil && string(earlier) != settings {
		return fmt.Errorf("%s holds a run with %s, and this one has %s: name another -work folder", t.work, earlier, settings)
	}
	return err
}

// writeWhole leaves no half of a file behind if the run is cut short.
func writeWhole(path string, content []byte) error {
	if err := os.WriteFile(path+".part", content, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}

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

func writeChecked(path string, content []byte) error {
	return writeWhole(path, binary.LittleEndian.AppendUint32(content, crc32.ChecksumIEEE(content)))
}

func readChecked(path string) ([]byte, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	end := len(file) - crc32.Size
	if end < 0 || binary.LittleEndian.Uint32(file[end:]) != crc32.ChecksumIEEE(file[:end]) {
		return nil, fmt.Errorf("%s is damaged: delete it and the later rounds to play them again", path)
	}
	return file[:end], nil
}

// lastCheckpoint returns how many of the rounds are done, and what they learned.
func (t *trainer) lastCheckpoint(rounds int) (int, *learner, error) {
	state := newLearner(t.area, t.random(0, -2))
	for done := rounds; done > 0; done-- {
		file, err := readChecked(t.path(done-1, "weights"))
		if err == nil {
			err = state.decode(file)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return done, state, err
		}
	}
	return 0, state, nil
}

func (l *learner) encode() []byte {
	// Append fails only for a type without a fixed size.
	file, _ := binary.Append(nil, binary.LittleEndian, &l.calibration)
	file, _ = binary.Append(file, binary.LittleEndian, &l.outputs)
	file, _ = binary.Append(file, binary.LittleEndian, l.embedding)
	return file
}

func (l *learner) decode(file []byte) error {
	for _, part := range []any{&l.calibration, &l.outputs, l.embedding} {
		read, err := binary.Decode(file, binary.LittleEndian, part)
		if err != nil {
			return err
		}
		file = file[read:]
	}
	return nil
}
