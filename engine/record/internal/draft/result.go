package draft

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/scan"
)

// Result is what a record says of how its game ended.
type Result struct {
	// Stated is the result as written.
	Stated string
	claim  Claim
	// Ending is how the game ended, if off the board. Forfeit also has the winner, once that is known.
	Ending  engine.Ending
	Forfeit engine.Outcome
	// Closed is set if the record marks its own end, so that no move can be missing.
	Closed bool
	// verdicts wait until the players' names are known.
	verdicts []verdict
}

// State takes a result as written, and what it claims.
func (r *Result) State(written string, c Claim) {
	if written = Known(written); written != "*" {
		r.Stated, r.claim = scan.Excerpt(written, longestQuote), c
	}
}

// Lose records that a player resigned or ran out of time, unless the game was over by then.
func (r *Result) Lose(loser engine.Player, ending engine.Ending, end engine.State) {
	if !end.Over() {
		r.Forfeit = engine.Outcome{Winner: loser.Opponent(), Ending: ending}
	}
}

// settle is [Draft.SettleResult], once the verdicts have been read.
func (r *Result) settle(end engine.State) (disagrees, cutOff bool) {
	switch winner := r.claim.winner(); {
	case r.Forfeit.Over():
	case r.Ending != engine.Unfinished && winner != engine.Nobody:
		r.Forfeit = engine.Outcome{Winner: winner, Ending: r.Ending}
	case r.Ending != engine.Unfinished && !r.claim.Stated():
		r.Lose(end.Player(), r.Ending, end)
	case !r.claim.Stated():
	case end.Over():
		disagrees = !r.claim.fits(end)
	case r.claim.counted || !r.Closed || winner == engine.Nobody:
		cutOff = end.Moves() > 0
	default:
		// A whole record that names a winner before the end: PGN's way to write a resignation.
		r.Forfeit = engine.Outcome{Winner: winner, Ending: engine.Resignation}
	}
	return disagrees, cutOff
}

// Claim is a stated result. The zero claim states nothing.
type Claim struct {
	// holds reports whether a final score bears the result out.
	holds func(black, white int) bool
	// Sign is 1 if Black won, -1 if White did, and 0 in a draw.
	Sign int
	// counted is set if it tells of discs, and not only of the winner.
	counted bool
}

func (c Claim) Stated() bool { return c.holds != nil }

// fits tries both countings: the discs alone, and the tournament's.
func (c Claim) fits(end engine.State) bool {
	discs, official := end.Scores(), end.OfficialScores()
	return c.holds(discs[engine.Black], discs[engine.White]) || c.holds(official[engine.Black], official[engine.White])
}

func (c Claim) winner() engine.Player {
	return [...]engine.Player{engine.White, engine.Nobody, engine.Black}[c.Sign+1]
}

func WinnerClaim(sign int) Claim {
	return Claim{holds: func(black, white int) bool { return cmp.Compare(black, white) == sign }, Sign: sign}
}

// winOf states that a player won, and nothing for Nobody.
func winOf(winner engine.Player) Claim {
	if winner == engine.Nobody {
		return Claim{}
	}
	return WinnerClaim(1 - 2*int(winner))
}

// DiscsClaim states Black's final count.
func DiscsClaim(discs int) Claim {
	return Claim{holds: func(black, _ int) bool { return black == discs }, counted: true}
}

// MarginClaim takes Black's lead as a decimal, from which komi was subtracted.
func MarginClaim(lead, komi string) Claim {
	stated, err := strconv.ParseFloat(strings.TrimSpace(lead), 64)
	if err != nil {
		return Claim{}
	}
	handicap, _ := strconv.ParseFloat(strings.TrimSpace(komi), 64)
	holds := func(black, white int) bool { return math.Abs(float64(black-white)-handicap-stated) < 0.5 }
	return Claim{holds, cmp.Compare(stated, 0), true}
}

// ScoreClaim reads "47-17", "1-0" or "1/2-1/2", and states nothing for anything else.
func ScoreClaim(text string) Claim {
	text = strings.ReplaceAll(text, " ", "")
	switch text {
	case "1-0":
		return WinnerClaim(1)
	case "0-1":
		return WinnerClaim(-1)
	case "1/2-1/2", "½-½", "0.5-0.5":
		return WinnerClaim(0)
	}
	left, right, _ := strings.Cut(text, "-")
	statedBlack, errLeft := strconv.Atoi(left)
	statedWhite, errRight := strconv.Atoi(right)
	if errLeft != nil || errRight != nil {
		return Claim{}
	}
	holds := func(black, white int) bool { return black == statedBlack && white == statedWhite }
	return Claim{holds, cmp.Compare(statedBlack, statedWhite), true}
}

// ReadSigned takes a result as SGF writes it, such as "B+4", "W+R" or "0", and reports whether it is one.
func (r *Result) ReadSigned(result, komi string) bool {
	winner, margin, _ := strings.Cut(strings.ToUpper(result), "+")
	ending := EndingMarked(margin)
	var claim Claim
	switch {
	case winner == "0" || winner == "DRAW":
		claim = MarginClaim("0", komi)
	case winner != "B" && winner != "W":
	case margin == "" || ending != engine.Unfinished:
		claim = winOf(SideNamed(winner))
	case winner == "B":
		claim = MarginClaim(margin, komi)
	default:
		claim = MarginClaim("-"+margin, komi)
	}
	if claim.Stated() {
		r.State(result, claim)
		r.Ending = cmp.Or(ending, r.Ending)
	}
	return claim.Stated()
}

// EndingMarked reads the letter or word by which GGF and SGF mark a result.
func EndingMarked(mark string) engine.Ending {
	switch strings.ToLower(strings.TrimSpace(mark)) {
	case "r", "resign":
		return engine.Resignation
	case "t", "time":
		return engine.OutOfTime
	}
	return engine.Unfinished
}
