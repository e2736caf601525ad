package library

import (
	"strconv"
	"strings"
	"time"
)

// KnownDate returns what a date tells for sure, as "2024-03-17", "2024-03", "2024" or "". These
// sort as texts. One that could be two days, such as "01/02/2024", still has its year.
func KnownDate(date string) string {
	if len(date) == len("2006-01") || len(date) == len(time.DateOnly) {
		if _, err := time.Parse(time.DateOnly[:len(date)], date); err == nil {
			return date
		}
	}
	if year := yearOf(date); year >= 1000 {
		return strconv.Itoa(int(year))
	}
	return ""
}

// yearOf returns the first number of four digits in a date, or zero.
func yearOf(date string) int16 {
	for digits := range strings.FieldsFuncSeq(date, func(r rune) bool { return r < '0' || r > '9' }) {
		if year, _ := strconv.Atoi(digits); len(digits) == 4 {
			return int16(year)
		}
	}
	return 0
}
