package jobs

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/relay/protocol"
)

// listAsRead writes the players of a pasted list, and then the keys and blanks of its remarks.
func listAsRead(text string) string {
	reply := readPlayers(text)
	var parts []string
	if roster, err := protocol.ParseReply(reply.Text); err == nil {
		for _, entrant := range roster.Event.Roster {
			parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%s=%d", entrant.Name, entrant.Number), "=0"))
		}
	}
	for _, remark := range reply.Refusals {
		parts = append(parts, fmt.Sprint(remark.Key, remark.Blanks[:min(2, len(remark.Blanks))]))
	}
	return strings.Join(parts, " / ")
}

func TestAPastedListIsReadHoweverItIsWritten(t *testing.T) {
	for text, want := range map[string]string{
		"Ann\nBob\n":                               "Ann / Bob",
		"\ufeff Ann \r\n\r\n\r\nBob\rZoé":          "Ann / Bob / Zoé",
		"1. Ann\n2) Bob\n3 - Cy\n#4 Di\n- Ed\n•Fa": "Ann / Bob / Cy / Di / Ed / Fa",
		"1 Ann\n2 Bob":                             "Ann / Bob",
		"1\tAnn\t1234\n2\tBob\t\n\t\t":             "Ann=1234 / Bob",
		"Ann, Bob; Cy":                             "Ann / Bob / Cy",
		"Ann Lee, Bob Ray, Cy Fox\nDi Orr, Ed Poe": "Ann Lee / Bob Ray / Cy Fox / Di Orr / Ed Poe",
		"Ann Lee, Bob Ray\nDi Orr, Ed Poe":         "Ann Lee / Bob Ray / Di Orr / Ed Poe",
		"Ann|Bob|":                                 "Ann / Bob",
		"Ann 1234\n567 Bob\nCy (89)\nDi #7":        "Ann=1234 / Bob=567 / Cy=89 / Di=7",
		"Player 99\nPlayer 100":                    "Player 99 / Player 100",
		"Dupont, Jean\nMartin, Zoé":                "Dupont Jean / Martin Zoé",
		"\"Dupont, Jean\",12\n\"Martin, Zoé\",34":  "Dupont, Jean=12 / Martin, Zoé=34",
		"Ann Lee\tParis\nBob Ray\tLyon":            "Ann Lee / Bob Ray / list.columns[Paris]",
		"```csv\nAnn,１２\nBob,3\nTotal,15\n```":     "Ann=12 / Bob=3",
		"Spring cup\nMay\n\nAnn;12\nBob;3":         "Ann=12 / Bob=3 / list.left-out[Spring cup] / list.left-out[May]",
		"Name,ID\nAnn;Lee,12\nBob,3":               "Ann;Lee=12 / Bob=3",
		"Name\nAnn\nBob":                           "Ann / Bob",
		"Name\tClub\tRating\tWOF id\nAnn\tParis\t1800\t1 234\nBob\tLyon\t1500\t": "Ann=1234 / Bob",
		"Open 2026\n\nN°;Nom;Prénom;Licence\n1;Roy;Zoé;55.0\n2;Gal;Léo;66":       "Roy Zoé=55 / Gal Léo=66 / list.left-out[Open 2026]",
		"| Name | ID |\n|---|---|\n| Ann | 12 |":                                 "Ann=12",
		"Spring cup\n1. Ann\n2. Bob":                                             "Ann / Bob / list.left-out[Spring cup]",
		"Liste des inscrits\nAnn\nBob":                                           "Ann / Bob / list.left-out[Liste des inscrits]",
		"Ann Mary Lee\n\nBob\n\nCy":                                              "Ann Mary Lee / Bob / Cy",
		"Player\nPlayer 2":                                                       "Player 2",
		"=1+1\n<b>x</b>\n山田":                                                     "=1+1 / <b>x</b> / 山田",
		"\n \n":                                                                  "",
	} {
		assert.Equal(t, want, listAsRead(text), "%q", text)
	}
}

func TestAListWithAnErrorGivesItsLineAndNobody(t *testing.T) {
	for text, want := range map[string]string{
		"Ann\n\nAbcdefghijklmnopqrstuvwxyz": "list.long-name[3 Abcdefghijklmnopqrstuvwxyz]",
		"Ann;12\nBob;12":                    "list.same-number[2 12]",
		"Ann;12;1800\nBob;13;1500":          "list.two-numbers[1 12, 1800]",
		"Name;ID\nAnn;A12":                  "list.bad-number[2 A12]",
		"Ann;12345678901":                   "list.bad-number[1 12345678901]",
		"Ann;12\n;13":                       "list.no-name[2 13]",
		strings.Repeat(strings.Repeat("山", 24)+"\n", 512): "list.too-large[]",
		strings.Repeat("Ann\n", 513):                      "list.too-many[513 512]",
	} {
		assert.Equal(t, want, listAsRead(text), "%q", text)
	}
}

func TestASpreadsheetTakesNoNameForAFormula(t *testing.T) {
	for name, want := range map[string]string{"=1+1": "'=1+1", "@a": "'@a", "-2": "'-2", "a;=1": "a;'=1", "Jean-Luc": "Jean-Luc"} {
		assert.Equal(t, want, asText(name))
	}
}
