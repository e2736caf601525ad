package record

import (
	"bytes"
	"encoding/binary"
	"io"
	"strconv"

	"reversi/engine"
)

// WTHOR is the binary base of the Fédération Française d'Othello. Players and
// tournaments are numbers into other files, so its games come without names.

const (
	wthorHeaderBytes = 16
	wthorGameBytes   = 68
)

// isWTHOR looks for the date that a header begins with. Its century, 19 or 20,
// is a control character that begins no text.
func isWTHOR(header []byte) bool {
	return len(header) == wthorHeaderBytes && (header[0] == 19 || header[0] == 20) && header[2] <= 12 && header[3] <= 31
}

func readWTHOR(in io.Reader, out *output) {
	var header [wthorHeaderBytes]byte
	if _, err := io.ReadFull(in, header[:]); err != nil {
		return
	}
	if otherEntries := binary.LittleEndian.Uint16(header[8:]); otherEntries != 0 {
		out.refuseInput(NotText) // a file of names or of puzzles
		return
	}
	if size := header[12]; size != 0 && size != 8 {
		d := newDraft(0)
		d.refuse(OtherSize, 0, strconv.Itoa(int(size))+" × "+strconv.Itoa(int(size)))
		out.send(&d)
		return
	}
	promised := int64(binary.LittleEndian.Uint32(header[4:]))
	year := readDate(strconv.Itoa(int(binary.LittleEndian.Uint16(header[10:]))))

	var game [wthorGameBytes]byte
	for read := int64(0); !out.stopped; read++ {
		d := newDraft(0)
		if n, err := io.ReadFull(in, game[:]); err != nil {
			if n > 0 || read < promised {
				d.refuse(Truncated, 0, "")
				out.send(&d)
			}
			return
		}
		d.Date = year
		d.readWTHORGame(game[:])
		out.send(&d)
	}
}

func (d *draft) readWTHORGame(game []byte) {
	d.Game, _ = engine.NewGame(engine.Size8)
	score := int(game[6])
	d.state(strconv.Itoa(score), func(black, _ int) bool { return black == score })
	for _, code := range bytes.TrimRight(game[8:], "\x00") {
		square := engine.Size8.Square(engine.Size8.Cell(int(code/10)-1, int(code%10)-1))
		if square == "" {
			square = strconv.Itoa(int(code))
		}
		d.play(move{text: square, player: engine.Nobody})
	}
}
