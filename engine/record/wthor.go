package record

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/engine/internal/charset"
)

// WTHOR is the binary base of the Fédération Française d'Othello. Players and
// tournaments are numbers into two other files.

const (
	wthorHeaderBytes = 16
	wthorGameBytes   = 68
	wthorPlayerBytes = 20
	wthorEventBytes  = 26
)

// Names holds the players of WTH.JOU and the tournaments of WTH.TRN. The zero
// value has none.
type Names struct{ players, events []string }

// Add takes the content of either file, and reports whether it is one. The two
// have the same header, so only a whole file tells which it is.
func (n *Names) Add(file []byte) bool {
	if len(file) <= wthorHeaderBytes || !isWTHOR(file[:wthorHeaderBytes]) {
		return false
	}
	count, entries := int(binary.LittleEndian.Uint16(file[8:])), file[wthorHeaderBytes:]
	list := &n.players
	if len(entries) == count*wthorEventBytes {
		list = &n.events
	} else if len(entries) != count*wthorPlayerBytes {
		return false
	}
	*list = make([]string, 0, count)
	latin1 := charset.Named("latin1")
	for entry := range slices.Chunk(entries, len(entries)/count) {
		entry, _, _ = bytes.Cut(entry, []byte{0})
		*list = append(*list, known(latin1(entry)))
	}
	return true
}

func nameAt(names []string, index []byte) string {
	if i := int(binary.LittleEndian.Uint16(index)); i < len(names) {
		return names[i]
	}
	return ""
}

// isWTHOR looks for the date that a header begins with. Its century, 19 or 20,
// is a control character that begins no text.
func isWTHOR(header []byte) bool {
	return len(header) == wthorHeaderBytes && (header[0] == 19 || header[0] == 20) && header[2] <= 12 && header[3] <= 31
}

func (n *Names) readWTHOR(in io.Reader, out *output) {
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
		if got, err := io.ReadFull(in, game[:]); err != nil {
			if got > 0 || read < promised {
				d.refuse(Truncated, 0, "")
				out.send(&d)
			}
			return
		}
		d.Date, d.Official = year, true
		d.Event, d.Black, d.White = nameAt(n.events, game[0:]), nameAt(n.players, game[2:]), nameAt(n.players, game[4:])
		d.readWTHORGame(game[:])
		out.send(&d)
	}
}

func (d *draft) readWTHORGame(game []byte) {
	d.Game, _ = engine.NewGame(engine.Size8)
	score := int(game[6])
	d.state(strconv.Itoa(score), claim{holds: func(black, _ int) bool { return black == score }, counted: true})
	for _, code := range bytes.TrimRight(game[8:], "\x00") {
		square := engine.Size8.Square(engine.Size8.Cell(int(code/10)-1, int(code%10)-1))
		if square == "" {
			square = strconv.Itoa(int(code))
		}
		d.play(move{text: square, player: engine.Nobody})
	}
}
