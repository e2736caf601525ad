package tournament

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
)

// The limits of an .elo file.
const (
	maxPlayers = 1024
	maxRounds  = 100
)

var (
	eloHeader = regexp.MustCompile(`(?i)^%%\s*(tournament|country|date|sender)\s*:(.*)$`)
	eloPlayer = regexp.MustCompile(`^%_%\s*\+?\s*(\d{1,9})\s*(?:([,;\t])(.*))?$`)
	// Points are "5", "4.5", "4,5", or "5+2" for five and two more in the finals.
	eloPoints    = regexp.MustCompile(`^(\d{1,3})(?:[.,](\d+))?(?:\+.*)?$`)
	eloRound     = regexp.MustCompile(`(?i)^%+\s*(?:round|ronde)\s*:?\s*(\d{1,9})\s*:?$`)
	eloWithdrawn = regexp.MustCompile(`^%Withdrawn after (\d{1,3}) rounds:([ \d]*)$`)
	eloAdded     = regexp.MustCompile(`(?i)^%%\s*added results`)
	eloPlayOff   = regexp.MustCompile(`(?i)final|play.?off|3/4|3rd|third|^%+\s*round\W*[a-z]`)
	eloGame      = regexp.MustCompile(`(?i)^\+?(\d{1,9})\s*(?:\(\s*(\d{1,3})\s*\))?\s*([<=>])\s*(?:\(\s*(\d{1,3})\s*\))?\s*\+?(\d{1,9})\s*([BW])?\s*(?:%.*)?$`)
)

// eloReader is what the lines so far have said.
type eloReader struct {
	Tournament
	// stated holds the points of the players' own lines, where they have any.
	stated map[int]float64
	listed map[int]bool
	// inRound holds the players of the latest round.
	inRound map[int]bool
	// headed is whether the file marks its rounds, and added whether they have ended.
	headed, added bool
	// playOff is whether a comment since the round began speaks of a final.
	playOff bool
	// mostDiscs is the largest sum of a game's scores, which tells the board.
	mostDiscs int
}

// ReadElo reads the text of an .elo file. An error names the first line that is wrong, and why.
func ReadElo(text string) (Tournament, error) {
	r := eloReader{stated: map[int]float64{}, listed: map[int]bool{}}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(text), "\n")
	// Players come first, because some programs list them after the games.
	for _, read := range []func(string) error{r.readPlayer, r.readRounds} {
		for i, line := range lines {
			if err := read(strings.TrimSpace(line)); err != nil {
				return Tournament{}, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
	}
	if len(r.Players) == 0 {
		return Tournament{}, errors.New("there are no players and no games: this is not an .elo file")
	}
	r.Rounds = slices.DeleteFunc(r.Rounds, func(round Round) bool { return len(round.Games) == 0 })
	if !r.headed && !r.roundsAreFull() {
		return Tournament{}, errors.New(`the games are not in the order of their rounds: put a line such as "%Round: 1" before each round`)
	}
	if r.Size = engine.Size8; r.mostDiscs == int(engine.Size6*engine.Size6) {
		r.Size = engine.Size6
	}
	r.findByes()
	r.readWithdrawn(lines)
	return r.Tournament, nil
}

// readWithdrawn prefers the list that [Tournament.Elo] writes to a guess, unless rounds have been added since.
func (r *eloReader) readWithdrawn(lines []string) {
	for _, line := range lines {
		if match := eloWithdrawn.FindStringSubmatch(line); match != nil && number(match[1]) == len(r.Rounds) {
			ids := strings.Fields(match[2])
			for i, p := range r.Players {
				r.Players[i].Withdrawn = slices.Contains(ids, strconv.Itoa(p.ID))
			}
		}
	}
}

func (r *eloReader) readPlayer(line string) error {
	match := eloPlayer.FindStringSubmatch(line)
	if match == nil {
		if rest, isPlayer := strings.CutPrefix(line, "%_%"); isPlayer && strings.ContainsAny(rest, "0123456789") && strings.ContainsAny(rest, ",;\t") {
			return errors.New("a player's line must start with their number and a comma")
		}
		return nil // not a player, or a note, or the titles of the columns
	}
	id := number(match[1])
	if r.listed[id] {
		return fmt.Errorf("player %d is listed twice", id)
	}
	r.listed[id] = true
	fields := strings.Split(match[3], match[2])
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	// Some programs write no country.
	if len(fields) == 4 && eloPoints.MatchString(fields[2]) {
		fields = slices.Insert(fields, 2, "")
	}
	fields = append(fields, "", "", "", "")
	if points := eloPoints.FindStringSubmatch(fields[3]); points != nil {
		r.stated[id], _ = strconv.ParseFloat(points[1]+"."+points[2], 64) // the pattern has checked it
	}
	return r.add(Player{ID: id, FamilyName: fields[0], FirstName: fields[1], Country: fields[2]})
}

func (r *eloReader) add(p Player) error {
	if len(r.Players) == maxPlayers {
		return fmt.Errorf("there are more than %d players", maxPlayers)
	}
	r.Players = append(r.Players, p)
	return nil
}

func (r *eloReader) readRounds(line string) error {
	if match := eloHeader.FindStringSubmatch(line); match != nil {
		headers := map[string]*string{"tournament": &r.Name, "country": &r.Country, "date": &r.Date, "sender": &r.Sender}
		*headers[strings.ToLower(match[1])] = strings.TrimSpace(match[2])
		return nil
	}
	switch {
	case eloAdded.MatchString(line):
		r.added = true
	case eloRound.MatchString(line) && !r.added:
		r.headed = true
		return r.startRound()
	case strings.HasPrefix(line, "%"):
		r.playOff = r.playOff || len(r.inRound) > 0 && eloPlayOff.MatchString(line)
	case eloGame.MatchString(line):
		return r.readGame(eloGame.FindStringSubmatch(line))
	case strings.ContainsAny(line, "<=>") || len(r.Rounds) > 0 && strings.ContainsAny(line, "0123456789"):
		return fmt.Errorf("%.60q is not a game: write it as in \"103 (27)<(37) 119 B\"", line)
	}
	return nil // also for an empty row or a title
}

func (r *eloReader) startRound() error {
	if len(r.Rounds) == maxRounds {
		return fmt.Errorf("there are more than %d rounds", maxRounds)
	}
	r.Rounds, r.inRound, r.playOff = append(r.Rounds, Round{}), map[int]bool{}, false
	return nil
}

func (r *eloReader) readGame(match []string) error {
	game, err := r.parseGame(match)
	if err = errors.Join(err, r.meet(game.Black), r.meet(game.White)); err != nil {
		return err
	}
	again := r.inRound[game.Black] || r.inRound[game.White]
	switch {
	case r.added || again && r.playOff:
		r.added, r.Finals = true, append(r.Finals, game)
		return nil
	case again && r.headed:
		return fmt.Errorf("a player has a second game in round %d: finals go after a line \"%%%%Added results\"", len(r.Rounds))
	case again || len(r.Rounds) == 0:
		if err := r.startRound(); err != nil {
			return err
		}
	}
	round := &r.Rounds[len(r.Rounds)-1]
	round.Games, r.inRound[game.Black], r.inRound[game.White] = append(round.Games, game), true, true
	return nil
}

// meet checks a game's player. In a file that lists nobody, the games bring the players.
func (r *eloReader) meet(id int) error {
	switch {
	case r.listed[id]:
		return nil
	case len(r.listed) > 0:
		return fmt.Errorf("player %d is not in the list of players", id)
	case slices.Contains(r.Players, Player{ID: id}):
		return nil
	}
	return r.add(Player{ID: id})
}

func (r *eloReader) parseGame(match []string) (Game, error) {
	first, firstDiscs, sign, secondDiscs, second, colour := match[1], match[2], match[3], match[4], match[5], strings.ToUpper(match[6])
	outcome := map[string]Outcome{">": BlackWon, "<": WhiteWon, "=": Drawn}[sign]
	if colour == "W" {
		first, firstDiscs, secondDiscs, second = second, secondDiscs, firstDiscs, first
		outcome = map[string]Outcome{">": WhiteWon, "<": BlackWon, "=": Drawn}[sign]
	}
	g := Game{number(first), number(second), outcome, number(firstDiscs), number(secondDiscs), firstDiscs+secondDiscs == "", colour == ""}
	total := g.BlackDiscs + g.WhiteDiscs
	switch {
	case g.Black == g.White:
		return g, fmt.Errorf("player %d plays both sides", g.Black)
	case g.DiscsUnknown:
		return g, nil
	case firstDiscs == "" || secondDiscs == "":
		return g, errors.New("one of the two scores is missing")
	case total == 0 && outcome == Drawn:
		g.Outcome = NeitherCame
		return g, nil
	case total > r.cells():
		return g, fmt.Errorf("the scores add up to %d, and a board has %d cells", total, r.cells())
	// Equal discs go with any sign: in Japan one player has the right to win a drawn game.
	case g.BlackDiscs > g.WhiteDiscs && outcome != BlackWon, g.BlackDiscs < g.WhiteDiscs && outcome != WhiteWon:
		return g, fmt.Errorf("the sign %s contradicts the scores", sign)
	}
	r.mostDiscs = max(r.mostDiscs, total)
	return g, nil
}

// roundsAreFull reports whether the rounds, as guessed from the order of the games, can be the real
// ones: someone has played in all of them, or in all but one, as in a round robin with byes.
func (r *eloReader) roundsAreFull() bool {
	most := 0
	for _, h := range r.histories() {
		most = max(most, len(h.games))
	}
	return most+1 >= len(r.Rounds)
}

// number returns the value of digits that a pattern has matched, or 0 for none.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
