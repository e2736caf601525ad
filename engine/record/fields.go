package record

import (
	"math"
	"strconv"
	"strings"
)

// field is something that a record says of its game, whether in a tag, a column,
// a key of JSON or a line such as "Black: Ann".
type field int

const (
	otherField field = iota
	movesField
	blackField
	whiteField
	eventField
	roundField
	dateField
	blackRatingField
	whiteRatingField
	imposedField
	startField
	openingField
	// These tell of the end, so they may follow a game whose other fields come first.
	resultField
	winnerField
	notesField
)

var fieldNames = func() map[string]field {
	fields := map[string]field{}
	for f, names := range map[field]string{
		movesField:       "game record partie kifu 棋譜",
		blackField:       "black noir noirs 黒 黒番",
		whiteField:       "white blanc blancs 白 白番",
		eventField:       "event tournament tournoi 大会",
		roundField:       "round ronde",
		dateField:        "date year année annee 日付",
		blackRatingField: "blackelo blackrating elonoir",
		whiteRatingField: "whiteelo whiterating eloblanc",
		imposedField:     "imposed",
		startField:       "start",
		openingField:     "opening ouverture 定石",
		resultField:      "result score résultat resultat r\ufffdsultat 結果",
		winnerField:      "winner vainqueur gagnant",
		notesField:       "note notes comment comments remark remarks memo commentaire commentaires remarque remarques メモ 備考",
	} {
		for name := range strings.FieldsSeq(names) {
			fields[name] = f
		}
	}
	return fields
}()

var fieldFillers = strings.NewReplacer("player", "", "joueur", "", "name", "")

func fieldNamed(name string) field {
	name = strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' && r < 0xc0 {
			return -1
		}
		return r
	}, strings.ToLower(normalise(name)))
	for _, ending := range []string{"moves", "transcript", "transcription", "coups", "movelist", "sequence"} {
		if strings.HasSuffix(name, ending) {
			return movesField
		}
	}
	return fieldNames[fieldFillers.Replace(name)]
}

// readField takes any field but the moves.
func (d *draft) readField(f field, value string) {
	if value = strings.TrimSpace(value); value == "" {
		return
	}
	switch f {
	case blackField:
		d.Black = known(value)
	case whiteField:
		d.White = known(value)
	case eventField:
		d.Event = known(value)
	case roundField:
		d.Round = known(value)
	case dateField:
		d.Date = readDate(value)
	case blackRatingField, whiteRatingField:
		if rating, _ := strconv.ParseFloat(value, 64); math.Abs(rating) < 1e6 {
			d.Ratings[f-blackRatingField] = rating
		}
	case imposedField:
		d.Imposed, _ = strconv.Atoi(value)
	case startField:
		if looksLikeBoard(value) && !d.started() {
			d.startOnPosition(value, d.Line)
		}
	case resultField:
		d.state(value, scoreClaim(value))
	case winnerField:
		if !d.claim.stated() {
			d.state(value, namedWinnerClaim(value))
		}
	case notesField:
		d.note(d.Game.Prefix(0), value)
	}
}

func namedWinnerClaim(winner string) claim {
	switch strings.ToLower(winner) {
	case "1", "b", "black", "noir":
		return winnerClaim(1)
	case "-1", "w", "white", "blanc":
		return winnerClaim(-1)
	case "0", "draw", "nulle":
		return winnerClaim(0)
	}
	return claim{}
}
