package draft

import (
	"math"
	"strconv"
	"strings"

	"reversi/engine/record/internal/scan"
)

// Details are what a record says of its game besides the moves and the result.
type Details struct {
	Black, White, Event, Round, Date string
	Ratings                          [2]float64
	// Imposed counts the first moves that were set for the players.
	Imposed int
	// Official is set if the file's format counts as tournaments do.
	Official bool
}

// set reports whether a field is one of the details, with a value that it can hold.
// It also returns a different value that the field had before.
func (d *Details) set(f Field, value string) (replaced string, ok bool) {
	var text *string
	switch f {
	case BlackField:
		text = &d.Black
	case WhiteField:
		text = &d.White
	case EventField:
		text = &d.Event
	case RoundField:
		text = &d.Round
	case DateField:
		if text, value = &d.Date, ReadDate(value); strings.HasPrefix(d.Date, value) {
			return "", true // a year beside a full date
		}
	case BlackRatingField, WhiteRatingField:
		rating, err := strconv.ParseFloat(value, 64)
		if ok = err == nil && math.Abs(rating) < 1e6; ok {
			d.Ratings[f-BlackRatingField] = rating
		}
		return "", ok
	case ImposedField:
		imposed, err := strconv.Atoi(value)
		d.Imposed = imposed
		return "", err == nil
	default:
		return "", false
	}
	if value = Known(value); !strings.HasPrefix(value, *text) {
		replaced = *text
	}
	*text = value
	return replaced, true
}

// Known drops the marks that programs write for a missing name.
func Known(text string) string {
	if text = scan.OneLine(text); text == "?" || text == "-" {
		return ""
	}
	return text
}

// IsPlaceholder reports whether a value only says that nothing is known, as "??:??" does.
func IsPlaceholder(value string) bool { return strings.Trim(value, "?*-:. ") == "" }
