package draft

import (
	"slices"
	"strings"

	"reversi/engine/record/internal/scan"
)

// Field is something that a record says of its game, whether in a tag, a column,
// a key of JSON or a line such as "Black: Ann".
type Field int

// The fields.
const (
	OtherField Field = iota
	MovesField
	BlackField
	WhiteField
	EventField
	RoundField
	DateField
	BlackRatingField
	WhiteRatingField
	ImposedField
	StartField
	OpeningField
	// ResultField and those after it tell of the end, so they may follow a game whose other fields come first.
	ResultField
	WinnerField
	EndingField
	NotesField
)

var fieldNames = func() map[string]Field {
	fields := map[string]Field{}
	for f, names := range map[Field]string{
		MovesField:       "game record partie kifu 棋譜",
		BlackField:       "black noir noirs 黒 黒番",
		WhiteField:       "white blanc blancs 白 白番",
		EventField:       "event tournament tournoi competition compétition championship 大会",
		RoundField:       "round ronde tour",
		DateField:        "date year année annee created createdat playedat playedon datetime 日付",
		BlackRatingField: "blackelo blackrating eloblack ratingblack elonoir blackoldr",
		WhiteRatingField: "whiteelo whiterating elowhite ratingwhite eloblanc whiteoldr",
		ImposedField:     "imposed",
		StartField:       "start startpos startposition startingposition initialposition",
		OpeningField:     "opening ouverture 定石",
		ResultField:      "result score résultat resultat 結果",
		WinnerField:      "winner vainqueur gagnant",
		EndingField:      "termination ending endreason",
		NotesField:       "note notes comment comments remark remarks memo commentaire commentaires remarque remarques メモ 備考",
	} {
		for name := range strings.FieldsSeq(names) {
			fields[name] = f
		}
	}
	return fields
}()

// fillers are words around a field's name that add nothing to it, as in "Nom du tournoi".
var fillers = strings.Fields("players player joueur username name nom du de la game title number")

// suggestions begin the names of moves that were not played, such as "legal_moves".
var suggestions = strings.Fields("legal valid possible available best candidate next")

// FieldNamed returns the field that a name stands for, whatever its case and separators.
func FieldNamed(name string) Field {
	if f, plain := fieldNames[name]; plain {
		return f
	}
	name = strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' && r < 0xc0 {
			return -1
		}
		return r
	}, strings.ToLower(scan.Normalise(name)))
	for _, ending := range []string{"moves", "transcript", "transcription", "coups", "movelist", "movehistory", "sequence"} {
		if strings.HasSuffix(name, ending) && !slices.ContainsFunc(suggestions, func(word string) bool { return strings.HasPrefix(name, word) }) {
			return MovesField
		}
	}
	// Fillers go from the two ends only: "tournament" has "name" inside it.
	for shortened := true; shortened && fieldNames[name] == OtherField; {
		shortened = false
		for _, filler := range fillers {
			if rest := strings.TrimSuffix(strings.TrimPrefix(name, filler), filler); rest != name {
				name, shortened = rest, true
				break
			}
		}
	}
	return fieldNames[name]
}
