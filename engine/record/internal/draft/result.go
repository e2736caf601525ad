package draft

import (
	"cmp"
	"math"
	"slices"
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

// Settle compares what the record states with the position that its moves give, and
// completes Forfeit. It reports a result that the final discs do not bear out, and a
// final result for moves that stop short of one.
func (r *Result) Settle(end engine.State) (disagrees, cutOff bool) {
	switch winner := r.claim.winner(); {
	case r.Forfeit.Over():
	case r.Ending != engine.Unfinished && winner != engine.Nobody:
		r.Forfeit = engine.Outcome{Winner: winner, Ending: r.Ending}
	case r.Ending != engine.Unfinished && !r.claim.Stated():
		r.Lose(end.Player(), r.Ending, end)
	case !r.claim.Stated():
	case end.Over():
		disagrees = !r.claim.fits(end)
	case r.claim.counted || !r.Closed:
		cutOff = end.Moves() > 0
	case winner != engine.Nobody:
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

// EndingNamed reads a way to lose in a tag or a sentence, such as "time forfeit"
// or "Blanc abandonne".
func EndingNamed(text string) engine.Ending {
	if len(text) <= len("a1") { // it is asked of every move of some formats
		return engine.Unfinished
	}
	text = strings.ToLower(text)
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
	}
	switch {
	case has("resign", "abandon", "投了"):
		return engine.Resignation
	case text == "time", has("on time", "out of time", "time forfeit", "timeout", "time out", "timeup", "time up", "au temps", "時間切れ"):
		return engine.OutOfTime
	}
	return engine.Unfinished
}

// ReadEnding takes words such as "White resigns" or "Black wins on time", and
// reports whether they are such.
func (r *Result) ReadEnding(words []scan.Word, end engine.State) bool {
	texts := make([]string, len(words))
	side, wins := engine.Nobody, false
	for i, w := range words {
		texts[i] = w.Text
		if side == engine.Nobody && w.Kind == scan.Label {
			side = SideNamed(w.Text)
		}
		wins = wins || i == 1 && slices.Contains([]string{"wins", "won", "gagne"}, strings.ToLower(w.Text))
	}
	ending := EndingNamed(strings.Join(texts, " "))
	if ending == engine.Unfinished || len(words) > 8 || end.Over() {
		return ending != engine.Unfinished
	}
	// Without a colour, the stated result or the side to move tells who lost.
	if r.Ending = ending; !wins {
		side = side.Opponent()
	}
	if side != engine.Nobody {
		r.Forfeit = engine.Outcome{Winner: side, Ending: ending}
	}
	return true
}

func namedWinnerClaim(winner string) Claim {
	switch strings.ToLower(winner) {
	case "1", "b", "black", "noir":
		return WinnerClaim(1)
	case "-1", "w", "white", "blanc":
		return WinnerClaim(-1)
	case "0", "draw", "nulle":
		return WinnerClaim(0)
	}
	return Claim{}
}
