package tournament

import (
	"fmt"
	"strings"
	"unicode"
)

// Elo returns the text of the tournament's .elo file. It leaves out the games that are pending.
func (t Tournament) Elo() string {
	var file strings.Builder
	for _, header := range [][2]string{{"Tournament", t.Name}, {"Country", t.Country}, {"Date", t.Date}, {"Sender", t.Sender}} {
		fmt.Fprintf(&file, "%%%%%s: %s\n", header[0], eloText(header[1], ""))
	}
	file.WriteString("\n%        ID, NAME, Firstname, COUNTRY, score, disc-count\n")
	for _, s := range t.Standings(Brightwell) {
		fmt.Fprintf(&file, "%%_%% %7d, %s, %s, %s, %g, %d\n", s.ID, eloText(s.FamilyName, ","), eloText(s.FirstName, ","), eloText(s.Country, ","), s.Points, s.Discs)
	}
	// The format cannot tell a withdrawal from a round sat out. To other programs this is a comment.
	fmt.Fprintf(&file, "%%Withdrawn after %d rounds:", len(t.Rounds))
	for _, p := range t.Players {
		if p.Withdrawn {
			fmt.Fprintf(&file, " %d", p.ID)
		}
	}
	file.WriteString("\n")
	for i, round := range t.Rounds {
		fmt.Fprintf(&file, "\n%%Round: %d\n\n%s", i+1, eloGames(round.Games))
	}
	fmt.Fprintf(&file, "\n%%%%Added results\n%s", eloGames(t.Finals))
	return file.String()
}

// eloText keeps a text in its field: the format has no way to escape a separator or a line end.
func eloText(text, separators string) string {
	breaks := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(separators, r)
	}
	return strings.Join(strings.FieldsFunc(text, breaks), " ")
}

func eloGames(games []Game) string {
	var lines strings.Builder
	for _, g := range games {
		if g.Outcome == Pending {
			continue
		}
		result := map[Outcome]string{BlackWon: ">", WhiteWon: "<", Drawn: "=", NeitherCame: "="}[g.Outcome]
		if !g.DiscsUnknown {
			result = fmt.Sprintf("(%02d)%s(%02d)", g.BlackDiscs, result, g.WhiteDiscs)
		}
		fmt.Fprintf(&lines, "%6d %s %6d", g.Black, result, g.White)
		if !g.ColoursUnknown {
			lines.WriteString("  B")
		}
		lines.WriteString("\n")
	}
	return lines.String()
}
