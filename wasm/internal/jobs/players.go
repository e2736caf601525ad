package jobs

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"reversi/relay/protocol"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// This file reads a list of players as people paste it: from a message, a document or a spreadsheet.

var (
	// numbering starts a line: "1.", "2)", "#3", "4 -", or a bullet.
	numbering = regexp.MustCompile(`^(?:\(?#?\d{1,3}(?:[.):]|\s+[-–—])\s+|\(?\d{1,3}[.)]|#\d{1,3}\s+|[-–—*•·]\s+|•)`)
	// A federation's number stands before or after a name. A short one after it is part of the name, as in "Player 2".
	numberFirst = regexp.MustCompile(`^(\d+)\s+(\D.*)$`)
	numberLast  = regexp.MustCompile(`^(.*\D)(?:\s*[(\[#]\s*(\d+)\s*[)\]]?|\s+(?:[-–—:]\s+)?([1-9]\d{2,}))$`)
	// wholeNumber is one as a spreadsheet may write it: 1234, 1 234 or 1234.0.
	wholeNumber = regexp.MustCompile(`^(\d+|\d{1,3}(?:[ ,.'’]\d{3})+)(?:[.,]0{1,2}|\.)?$`)
	// decoration is a line that a chat program or a spreadsheet adds around a table.
	decoration = regexp.MustCompile("(?i)^(?:```|total(?:[\\s,;|:]|$))")
	wideGap    = regexp.MustCompile(` {2,}`)

	nameHeading   = regexp.MustCompile(`(?i)^(?:(?:full|first|last|family|given|player|pupil|student)[ _-]?)?(?:names?|surname|forename|noms?(?: complet| de famille| du joueur| et pr[ée]nom)?|pr[ée]noms?|players?|joueurs?|participants?|pupils?|students?|[ée]l[èe]ves?)$`)
	numberHeading = regexp.MustCompile(`(?i)^(?:.*[ _-])?(?:id|number|num[ée]ro|licen[cs]e|wof|ffo|no\.?|n°|#)(?:[ _-].*)?$`)
	titleWord     = regexp.MustCompile(`(?i)(?:^|\s)(?:players|joueurs|participants|entrants|entries|inscrits|pupils|students|[ée]l[èe]ves|liste?|tournament|tournoi|championship|championnat|classe?)(?:\s|$)|:$|^sep=|^# `)
)

// commandRoom is what a command needs besides its list, in bytes.
const commandRoom = 200

// listRow is a line that is not empty.
type listRow struct {
	line  int
	text  string
	cells []string
	// numbered is set if it began with numbering, and apart if an empty line follows it.
	numbered, apart bool
}

// listedPlayer has the numbers that stood with the name, in their order.
type listedPlayer struct {
	line    int
	name    string
	numbers []string
}

func readPlayers(text string) (reply job.Reply) {
	rows := splitList(text)
	var players []listedPlayer
	var skipped []listRow
	var unread string
	switch at := slices.IndexFunc(rows, isHeader); {
	case at < 0 || at == len(rows)-1:
		skipped = rows[:titleRows(rows)]
		players, unread = playersOf(rows[len(skipped):])
	case len(rows[at].cells) == 1:
		skipped = rows[:at]
		players, unread = playersOf(rows[at+1:])
	default:
		skipped, players = rows[:at], playersUnder(&rows[at], rows[at+1:])
	}
	entrants, refusal := entrantsOf(players)
	if refusal != nil {
		return job.Reply{Refusals: []job.Sentence{*refusal}}
	}
	for _, row := range skipped[:min(len(skipped), toldRefusals)] {
		reply.Refusals = append(reply.Refusals, job.Sentence{Key: "list.left-out", Blanks: []string{ui.Shorten(row.text, protocol.MaxTitleLength)}})
	}
	if unread != "" {
		reply.Refusals = append(reply.Refusals, job.Sentence{Key: "list.columns", Blanks: []string{ui.Shorten(unread, protocol.MaxTitleLength)}})
	}
	reply.Text = string(protocol.Reply{Verb: protocol.EventRoster, Event: &protocol.EventReply{Event: protocol.Event{Roster: entrants}}}.Append(nil))
	if len(reply.Text) > protocol.MaxEventCommandSize-commandRoom {
		return job.Reply{Refusals: []job.Sentence{{Key: "list.too-large"}}}
	}
	return reply
}

func splitList(text string) (rows []listRow) {
	text = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ").Replace(width.Fold.String(text))
	if !strings.Contains(strings.TrimSpace(text), "\n") { // a single line is no table
		text = strings.NewReplacer("\t", ",", ";", ",", "|", ",").Replace(text)
	}
	separator := separatorOf(text)
	for i, line := range strings.Split(text, "\n") {
		row := listRow{line: i + 1, text: strings.Trim(line, " \t,;|")}
		if !strings.ContainsFunc(line, isWritten) || decoration.MatchString(row.text) {
			if len(rows) > 0 {
				rows[len(rows)-1].apart = true
			}
			continue
		}
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		row.cells, _ = reader.Read() // with lazy quotes, a line that is not empty cannot fail
		if !strings.ContainsRune(text, separator) && wideGap.MatchString(strings.TrimSpace(line)) && strings.ContainsAny(line, "0123456789") {
			row.cells = wideGap.Split(strings.TrimSpace(line), -1)
		}
		for c, cell := range row.cells {
			if row.cells[c] = strings.TrimSpace(cell); !wholeNumber.MatchString(row.cells[c]) {
				bare := numbering.ReplaceAllString(row.cells[c], "")
				row.numbered, row.cells[c] = row.numbered || bare != row.cells[c], bare
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// separatorOf returns the one that is on the most lines. A comma comes last, since names have them too.
func separatorOf(text string) rune {
	best, most := ',', 0
	for _, separator := range "\t;|," {
		lines := 0
		for line := range strings.Lines(text) {
			if strings.ContainsRune(line, separator) {
				lines++
			}
		}
		if lines > most {
			best, most = separator, lines
		}
	}
	return best
}

func isWritten(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.So, r)
}

func isHeader(row listRow) bool {
	return !row.numbered && slices.ContainsFunc(row.cells, nameHeading.MatchString)
}

// titleRows counts the first rows that speak of the list, or that are unlike all the others.
func titleRows(rows []listRow) (count int) {
	const longestTitle = 3
	for count < len(rows)-1 && !rows[count].numbered && titleWord.MatchString(rows[count].text) {
		count++
	}
	for end := count + 1; end <= longestTitle && end < len(rows)-1; end++ {
		if isTitleOf(rows[count:end], rows[end:]) {
			return end
		}
	}
	return count
}

func isTitleOf(title, list []listRow) bool {
	onlyInList := func(is func(listRow) bool) bool {
		return !slices.ContainsFunc(title, is) && !slices.ContainsFunc(list, func(row listRow) bool { return !is(row) })
	}
	hasNumber := func(row listRow) bool { return slices.ContainsFunc(row.cells, wholeNumber.MatchString) }
	isApart := func(row listRow) bool { return row.apart }
	last := title[len(title)-1]
	isSentence := len(strings.Fields(title[0].text)) > 2 && !slices.ContainsFunc(list[:len(list)-1], isApart)
	return onlyInList(func(row listRow) bool { return row.numbered }) || last.apart && (isSentence || onlyInList(hasNumber))
}

// playersUnder reads the columns that a header names, and passes over the others, such as a club or a rating.
func playersUnder(header *listRow, rows []listRow) (players []listedPlayer) {
	for _, row := range rows {
		player := listedPlayer{line: row.line}
		for c, cell := range row.cells[:min(len(row.cells), len(header.cells))] {
			switch heading := header.cells[c]; {
			case nameHeading.MatchString(heading):
				player.name = ui.Join(" ", player.name, cell)
			case numberHeading.MatchString(heading) && strings.ContainsAny(cell, "0123456789"):
				player.numbers = append(player.numbers, cell)
			}
		}
		if !slices.Equal(row.cells, header.cells) {
			players = append(players, player)
		}
	}
	return players
}

// nameCells returns how many of a row's texts make one player's name, if the rows are a table with
// a player in each. It is zero if each text is a player, as in names typed with commas between them.
func nameCells(rows []listRow) int {
	width, wholeNames, typed := len(rows[0].texts()), 0, true
	for _, row := range rows {
		texts := row.texts()
		if len(texts) != width || len(rows) == 1 {
			return 0
		}
		if width > 0 && strings.Contains(texts[0], " ") {
			wholeNames++
		}
		typed = typed && !strings.ContainsAny(row.text, "\t;|0123456789")
	}
	switch splitNames := 2*wholeNames <= len(rows); {
	case typed && (width > 2 || !splitNames):
		return 0
	case splitNames: // a surname and a first name
		return 2
	}
	return 1
}

func (r listRow) texts() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" || wholeNumber.MatchString(cell) })
}

// playersOf reads rows that no header explains. It also returns a text that it has passed over, if any.
func playersOf(rows []listRow) (players []listedPlayer, unread string) {
	if len(rows) == 0 {
		return nil, ""
	}
	inName := nameCells(rows)
	for _, row := range rows {
		texts := 0
		players = append(players, listedPlayer{line: row.line})
		for _, cell := range row.cells {
			switch last := &players[len(players)-1]; {
			case cell == "":
				continue
			case wholeNumber.MatchString(cell):
				last.numbers = append(last.numbers, cell)
				continue
			case texts == 0 || texts < inName:
				last.name = ui.Join(" ", last.name, cell)
			case inName == 0:
				players = append(players, listedPlayer{line: row.line, name: cell})
			default:
				unread = cmp.Or(unread, cell)
			}
			texts++
		}
	}
	takeNumbersFromNames(players)
	return players, unread
}

func takeNumbersFromNames(players []listedPlayer) {
	// In "Player 99, Player 100" the numbers tell the names apart.
	counted := map[string]bool{}
	for _, p := range players {
		if stem := strings.TrimRight(p.name, "0123456789"); stem != p.name && !numberLast.MatchString(p.name) {
			counted[strings.TrimSpace(stem)] = true
		}
	}
	for i := range players {
		p := &players[i]
		if found := numberFirst.FindStringSubmatch(p.name); found != nil {
			p.name, p.numbers = found[2], append([]string{found[1]}, p.numbers...)
		}
		if found := numberLast.FindStringSubmatch(p.name); found != nil && (found[2] != "" || !counted[found[1]]) {
			p.name, p.numbers = strings.TrimRight(found[1], " -–—:"), append(p.numbers, found[2]+found[3])
		}
	}
}

// entrantsOf checks the players, and drops a first column of numbers that only counts the rows.
func entrantsOf(players []listedPlayer) (entrants []protocol.Entrant, refusal *job.Sentence) {
	refuse := func(key string, p listedPlayer, what string) ([]protocol.Entrant, *job.Sentence) {
		return nil, &job.Sentence{Key: key, Blanks: []string{strconv.Itoa(p.line), ui.Shorten(what, protocol.MaxTitleLength), strconv.Itoa(protocol.MaxNameLength)}}
	}
	countsRows := true
	for i, p := range players {
		countsRows = countsRows && len(p.numbers) > 0 && numberIn(p.numbers[0]) == i+1
	}
	for _, p := range players {
		if countsRows {
			p.numbers = p.numbers[1:]
		}
		name, fits := protocol.CleanName(p.name)
		entrant := protocol.Entrant{Name: name}
		switch {
		case name == "" && len(p.numbers) == 0:
			continue
		case name == "":
			return refuse("list.no-name", p, p.numbers[0])
		case !fits:
			return refuse("list.long-name", p, name)
		case len(p.numbers) > 1:
			return refuse("list.two-numbers", p, strings.Join(p.numbers, ", "))
		case len(p.numbers) == 1:
			entrant.Number = numberIn(p.numbers[0])
			if entrant.Number == 0 || entrant.Number > protocol.MaxFederationNumber {
				return refuse("list.bad-number", p, p.numbers[0])
			}
			if slices.ContainsFunc(entrants, func(other protocol.Entrant) bool { return other.Number == entrant.Number }) {
				return refuse("list.same-number", p, p.numbers[0])
			}
		}
		if entrants = append(entrants, entrant); len(entrants) > protocol.MaxEntrants {
			return refuse("list.too-many", p, strconv.Itoa(protocol.MaxEntrants))
		}
	}
	return entrants, nil
}

// numberIn returns zero for a cell that is no whole number.
func numberIn(cell string) int {
	found := wholeNumber.FindStringSubmatch(cell)
	if found == nil {
		return 0
	}
	return ui.Number(strings.Join(strings.FieldsFunc(found[1], func(r rune) bool { return r < '0' || r > '9' }), ""))
}
