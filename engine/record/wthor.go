package record

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/engine/internal/charset"
	"reversi/engine/record/internal/draft"
)

// WTHOR is the binary base of the Fédération Française d'Othello. Players and
// tournaments are numbers into two other files.

const (
	wthorHeaderBytes = 16
	wthorGameBytes   = 68
	wthorPlayerBytes = 20
	wthorEventBytes  = 26
)

// Names holds the players of WTHOR.JOU and the tournaments of WTHOR.TRN. The zero
// value has none.
type Names struct {
	players, events []string
	numbered        bool
}

// Numbered returns names that give each player and tournament its number, as "#12".
func Numbered() *Names { return &Names{numbered: true} }

// Players returns the names of WTHOR.JOU, by their numbers.
func (n *Names) Players() []string { return slices.Clone(n.players) }

// Events returns the names of WTHOR.TRN, by their numbers.
func (n *Names) Events() []string { return slices.Clone(n.events) }

// WTHORGames returns how many games a WTHOR file has room for, or zero for any other file.
func WTHORGames(file []byte) int {
	if len(file) < wthorHeaderBytes || !isWTHOR(file[:wthorHeaderBytes]) {
		return 0
	}
	return (len(file) - wthorHeaderBytes) / wthorGameBytes
}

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
	for entry := range slices.Chunk(entries, len(entries)/count) {
		entry, _, _ = bytes.Cut(entry, []byte{0})
		*list = append(*list, draft.Known(charset.Decode(entry)))
	}
	return true
}

func (n *Names) nameAt(names []string, index []byte) string {
	if i := int(binary.LittleEndian.Uint16(index)); i < len(names) {
		return names[i]
	} else if n.numbered {
		return "#" + strconv.Itoa(i)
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
		out.send(draft.Refused(draft.OtherSize, 0, strconv.Itoa(int(size))+" × "+strconv.Itoa(int(size))))
		return
	}
	promised := int64(binary.LittleEndian.Uint32(header[4:]))
	year := draft.ReadDate(strconv.Itoa(int(binary.LittleEndian.Uint16(header[10:]))))

	var game [wthorGameBytes]byte
	for read := int64(0); !out.stopped; read++ {
		d := draft.New(0)
		if got, err := io.ReadFull(in, game[:]); err != nil {
			if got > 0 || read < promised {
				d.Refuse(draft.Truncated, 0, "")
				out.send(&d)
			}
			return
		}
		d.Details = draft.Details{
			Date: year, Official: true,
			Event: n.nameAt(n.events, game[0:]), Black: n.nameAt(n.players, game[2:]), White: n.nameAt(n.players, game[4:]),
		}
		readWTHORGame(&d, game[:])
		out.send(&d)
	}
}

func readWTHORGame(d *draft.Draft, game []byte) {
	d.Game, _ = engine.NewGame(engine.Size8)
	score := int(game[6])
	d.Result.State(strconv.Itoa(score), draft.DiscsClaim(score))
	for _, code := range bytes.TrimRight(game[8:], "\x00") {
		square := engine.Size8.Square(engine.Size8.Cell(int(code/10)-1, int(code%10)-1))
		if square == "" {
			square = strconv.Itoa(int(code))
		}
		d.Play(draft.Move{Text: square, Player: engine.Nobody})
	}
}
