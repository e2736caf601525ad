package record

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
)

// claim is a stated result. The zero claim states nothing.
type claim struct {
	// holds reports whether a final score bears the result out.
	holds func(black, white int) bool
	// sign is 1 if Black won, -1 if White did, and 0 in a draw.
	sign int
	// counted is set if it tells of discs, and not only of the winner.
	counted bool
}

func (c claim) stated() bool { return c.holds != nil }

// fits tries both countings: the discs alone, and the tournament's.
func (c claim) fits(end engine.State) bool {
	discs, official := end.Scores(), end.OfficialScores()
	return c.holds(discs[engine.Black], discs[engine.White]) || c.holds(official[engine.Black], official[engine.White])
}

func (c claim) winner() engine.Player {
	return [...]engine.Player{engine.White, engine.Nobody, engine.Black}[c.sign+1]
}

func winnerClaim(sign int) claim {
	return claim{holds: func(black, white int) bool { return cmp.Compare(black, white) == sign }, sign: sign}
}

// marginClaim takes Black's lead as a decimal, from which komi was subtracted.
func marginClaim(lead, komi string) claim {
	stated, err := strconv.ParseFloat(strings.TrimSpace(lead), 64)
	if err != nil {
		return claim{}
	}
	handicap, _ := strconv.ParseFloat(strings.TrimSpace(komi), 64)
	holds := func(black, white int) bool { return math.Abs(float64(black-white)-handicap-stated) < 0.5 }
	return claim{holds, cmp.Compare(stated, 0), true}
}

// scoreClaim reads "47-17", "1-0" or "1/2-1/2", and states nothing for anything else.
func scoreClaim(text string) claim {
	text = strings.ReplaceAll(text, " ", "")
	switch text {
	case "1-0":
		return winnerClaim(1)
	case "0-1":
		return winnerClaim(-1)
	case "1/2-1/2", "½-½", "0.5-0.5":
		return winnerClaim(0)
	}
	left, right, _ := strings.Cut(text, "-")
	statedBlack, errLeft := strconv.Atoi(left)
	statedWhite, errRight := strconv.Atoi(right)
	if errLeft != nil || errRight != nil {
		return claim{}
	}
	holds := func(black, white int) bool { return black == statedBlack && white == statedWhite }
	return claim{holds, cmp.Compare(statedBlack, statedWhite), true}
}

func (d *draft) state(result string, c claim) {
	if result = known(result); result != "*" {
		d.Stated, d.claim = excerpt(result), c
	}
}

// settleResult compares what the record states with what its moves give.
func (d *draft) settleResult() {
	end, winner := d.Game.State(), d.claim.winner()
	switch {
	case d.Forfeit.Over():
	case d.ending != engine.Unfinished && winner != engine.Nobody:
		d.Forfeit = engine.Outcome{Winner: winner, Ending: d.ending}
	case d.ending != engine.Unfinished && !d.claim.stated() && !end.Over():
		d.Forfeit = engine.Outcome{Winner: end.Player().Opponent(), Ending: d.ending}
	case !d.claim.stated():
	case end.Over():
		d.Disagrees = !d.claim.fits(end)
	case d.claim.counted || !d.closed:
		d.CutOff = d.moves() > 0
	case winner != engine.Nobody:
		// A whole record that names a winner before the end: PGN's way to write a resignation.
		d.Forfeit = engine.Outcome{Winner: winner, Ending: engine.Resignation}
	}
}

// endingNamed reads a way to lose in a tag or a sentence, such as "time forfeit"
// or "Blanc abandonne".
func endingNamed(text string) engine.Ending {
	text = strings.ToLower(text)
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
	}
	switch {
	case has("resign", "abandon", "投了"):
		return engine.Resignation
	case text == "time", has("on time", "out of time", "time forfeit", "timeout", "time out", "au temps", "時間切れ"):
		return engine.OutOfTime
	}
	return engine.Unfinished
}

// readEnding takes words such as "White resigns" or "Black wins on time", and
// reports whether they are such.
func (d *draft) readEnding(words []word) bool {
	texts := make([]string, len(words))
	side, wins := engine.Nobody, false
	for i, w := range words {
		texts[i] = w.text
		if side == engine.Nobody && w.kind == label {
			side = sideNamed(w.text)
		}
		wins = wins || i == 1 && slices.Contains([]string{"wins", "won", "gagne"}, strings.ToLower(w.text))
	}
	ending := endingNamed(strings.Join(texts, " "))
	if ending == engine.Unfinished || len(words) > 8 || d.Game.State().Over() {
		return ending != engine.Unfinished
	}
	// Without a colour, the stated result or the side to move tells who lost.
	if d.ending = ending; !wins {
		side = side.Opponent()
	}
	if side != engine.Nobody {
		d.Forfeit = engine.Outcome{Winner: side, Ending: ending}
	}
	return true
}
