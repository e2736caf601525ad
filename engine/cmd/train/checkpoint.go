package main

import (
	"encoding/binary"
	"errors"
	"io/fs"
)

// lastCheckpoint returns how many of the rounds are done, and what they learned.
func (t *trainer) lastCheckpoint(rounds int) (int, *learner, error) {
	state := newLearner(t.area, t.random(0, -2))
	if t.refined != nil {
		state.goOnFrom(t.refined)
	}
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
