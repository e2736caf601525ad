package record

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"reversi/engine"
)

// claim is a stated result: it reports whether a final score bears it out.
type claim func(black, white int) bool

// fits tries both countings: the discs alone, and the tournament's, where empty
// cells go to the winner and are split in a draw.
func (c claim) fits(end engine.State) bool {
	black, white := end.Scores()[engine.Black], end.Scores()[engine.White]
	blackShare := end.Empties() * (1 + cmp.Compare(black, white)) / 2
	return c(black, white) || c(black+blackShare, white+end.Empties()-blackShare)
}

// winnerClaim takes 1 for Black, -1 for White and 0 for a draw.
func winnerClaim(sign int) claim {
	return func(black, white int) bool { return cmp.Compare(black, white) == sign }
}

// marginClaim takes Black's lead as a decimal, from which komi was subtracted.
func marginClaim(lead, komi string) claim {
	stated, err := strconv.ParseFloat(strings.TrimSpace(lead), 64)
	if err != nil {
		return nil
	}
	handicap, _ := strconv.ParseFloat(strings.TrimSpace(komi), 64)
	return func(black, white int) bool { return math.Abs(float64(black-white)-handicap-stated) < 0.5 }
}

// scoreClaim reads "47-17", "1-0" or "1/2-1/2", and returns nil for anything else.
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
		return nil
	}
	return func(black, white int) bool { return black == statedBlack && white == statedWhite }
}

func (d *draft) state(result string, c claim) {
	if result = known(result); result != "*" {
		d.Stated, d.claim = excerpt(result), c
	}
}

func blackLead(s engine.State) int { return s.Scores()[engine.Black] - s.Scores()[engine.White] }
