package draft

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"reversi/engine/record/internal/scan"
)

var japaneseDate = strings.NewReplacer("年", "-", "月", "-", "日", "")

// ReadDate returns a date in the form of record.Record.Date.
func ReadDate(text string) string {
	text = japaneseDate.Replace(Known(text))
	if strings.Trim(text, "0?.-/ ") == "" {
		return ""
	}
	if seconds, err := strconv.ParseInt(text, 10, 64); err == nil && (len(text) == 9 || len(text) == 10) {
		return time.Unix(seconds, 0).UTC().Format(time.DateOnly)
	}
	if day := spreadsheetDay(text); day != "" {
		return day
	}
	if len(text) == 8 && scan.DigitsLength(text) == 8 {
		text = text[:4] + "-" + text[4:6] + "-" + text[6:]
	}
	if scan.DigitsLength(text) != 4 {
		return readYearLast(text)
	}
	date, rest := text[:4], text[4:]
	for _, highest := range []int{12, 31} {
		if rest == "" || !strings.ContainsAny(rest[:1], ".-/_") {
			break
		}
		digits := scan.DigitsLength(rest[1:])
		n, _ := strconv.Atoi(rest[1 : 1+digits])
		if n < 1 || n > highest {
			break
		}
		date, rest = date+"-"+strconv.Itoa(100 + n)[1:], rest[1+digits:]
	}
	return date
}

// spreadsheetDay reads a date that a spreadsheet saved as its count of days, with
// or without the time as a fraction.
func spreadsheetDay(text string) string {
	const from1954, to2119 = 20_000, 80_000
	days, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if scan.DigitsLength(text) != 5 || err != nil || days < from1954 || days > to2119 {
		return ""
	}
	return time.Date(1899, time.December, 30+int(days), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

// readYearLast keeps a date as written unless it can be only one day.
func readYearLast(text string) string {
	day := ""
	for _, layout := range []string{"2/1/2006", "1/2/2006", "2-1-2006", "1-2-2006", "2.1.2006", "2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006"} {
		if parsed, err := time.Parse(layout, text); err == nil {
			if day != "" && day != parsed.Format(time.DateOnly) {
				return text
			}
			day = parsed.Format(time.DateOnly)
		}
	}
	return cmp.Or(day, text)
}
