package jobs

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
	wideGap     = regexp.MustCompile(` {2,}`)

	nameHeading   = regexp.MustCompile(`(?i)^(?:(?:full|first|last|family|given|player|pupil|student)[ _-]?)?(?:names?|surname|forename|noms?(?: complet| de famille| du joueur| et pr[ée]nom)?|pr[ée]noms?|players?|joueurs?|participants?|pupils?|students?|[ée]l[èe]ves?)$`)
	numberHeading = regexp.MustCompile(`(?i)^(?:.*[ _-])?(?:id|number|num[ée]ro|licen[cs]e|wof|ffo|no\.?|n°|#)(?:[ _-].*)?$`)
	titleWord     = regexp.MustCompile(`(?i)(?:^|\s)(?:players|joueurs|participants|entrants|entries|inscrits|pupils|students|[ée]l[èe]ves|liste?|tournament|tournoi|championship|championnat|classe?)(?:\s|$)|:$|^sep=`)
)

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
	var header *listRow
	var players []listedPlayer
	skipped := rows[:titleRows(rows)]
	if at := slices.IndexFunc(rows, isHeader); at >= 0 && at < len(rows)-1 {
		header, skipped = &rows[at], rows[:at]
		players = playersUnder(header, rows[at+1:])
	} else {
		players = playersOf(rows[len(skipped):])
	}
	entrants, refusal := entrantsOf(players)
	if refusal != nil {
		return job.Reply{Refusals: []job.Sentence{*refusal}}
	}
	for _, row := range skipped[:min(len(skipped), toldRefusals)] {
		reply.Refusals = append(reply.Refusals, job.Sentence{Key: "list.left-out", Blanks: []string{ui.Shorten(row.text, protocol.MaxTitleLength)}})
	}
	reply.Text = string(protocol.Reply{Verb: protocol.EventRoster, Event: &protocol.EventReply{Event: protocol.Event{Roster: entrants}}}.Append(nil))
	return reply
}

func splitList(text string) (rows []listRow) {
	text = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ").Replace(text)
	separator := ','
	if at := slices.IndexFunc([]rune("\t;|"), func(r rune) bool { return strings.ContainsRune(text, r) }); at >= 0 {
		separator = []rune("\t;|")[at]
	}
	for i, line := range strings.Split(text, "\n") {
		row := listRow{line: i + 1, text: strings.Trim(line, " \t,;|")}
		if !strings.ContainsFunc(line, isWritten) { // empty, or the rule under a table's header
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

func isWritten(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.So, r)
}

func isHeader(row listRow) bool {
	return !row.numbered && slices.ContainsFunc(row.cells, nameHeading.MatchString)
}

// titleRows counts the first rows that are unlike the others, or speak of the list.
func titleRows(rows []listRow) (count int) {
	for ; count < len(rows)-1; count++ {
		row, rest := rows[count], rows[count+1:]
		others := func(is func(listRow) bool) bool {
			return len(rest) > 1 && !slices.ContainsFunc(rest, func(r listRow) bool { return !is(r) })
		}
		unnumbered := !row.numbered && others(func(r listRow) bool { return r.numbered })
		standsApart := row.apart && !row.numbered && len(strings.Fields(row.text)) > 2 && others(func(r listRow) bool { return !r.apart || r.line == rest[len(rest)-1].line })
		if !unnumbered && !standsApart && (row.numbered || !titleWord.MatchString(row.text)) {
			break
		}
	}
	return count
}

// playersUnder reads the columns that a header names, and passes over the others, such as a club or a rating.
func playersUnder(header *listRow, rows []listRow) (players []listedPlayer) {
	if len(header.cells) == 1 {
		return playersOf(rows)
	}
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

// playersOf reads rows with no header. Those of a table are one player each, whose name is its first
// text, or its first two if these look like a surname and a first name. Otherwise each text is a player.
func playersOf(rows []listRow) (players []listedPlayer) {
	isTable, splitNames := len(rows) > 1, true
	var texts [][]string
	for i, row := range rows {
		texts = append(texts, slices.DeleteFunc(slices.Clone(row.cells), func(cell string) bool { return cell == "" || wholeNumber.MatchString(cell) }))
		isTable = isTable && len(texts[i]) == len(texts[0])
	}
	if whole := slices.DeleteFunc(slices.Clone(texts), func(t []string) bool { return len(t) == 0 || !strings.Contains(t[0], " ") }); 2*len(whole) > len(rows) {
		splitNames = false
	}
	for _, row := range rows {
		first, names := len(players), 0
		players = append(players, listedPlayer{line: row.line})
		for _, cell := range row.cells {
			switch last := &players[len(players)-1]; {
			case cell == "":
				continue
			case wholeNumber.MatchString(cell):
				last.numbers = append(last.numbers, cell)
				continue
			case names == 0:
				last.name = cell
			case !isTable:
				players = append(players, listedPlayer{line: row.line, name: cell})
			case names == 1 && splitNames:
				players[first].name += " " + cell
			}
			names++
		}
	}
	takeNumbersFromNames(players)
	return players
}

func takeNumbersFromNames(players []listedPlayer) {
	// In "Player 99, Player 100" the numbers tell the names apart.
	counted := slices.ContainsFunc(players, func(p listedPlayer) bool {
		return !numberLast.MatchString(p.name) && strings.TrimRight(p.name, "0123456789") != p.name
	})
	for i := range players {
		p := &players[i]
		if found := numberFirst.FindStringSubmatch(p.name); found != nil {
			p.name, p.numbers = found[2], append([]string{found[1]}, p.numbers...)
		}
		if found := numberLast.FindStringSubmatch(p.name); found != nil && (found[2] != "" || !counted) {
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
