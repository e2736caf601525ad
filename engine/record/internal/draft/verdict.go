package draft

import (
	"cmp"
	"slices"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/scan"
)

// This file reads the end of a game where it is told in words.

// verdict is a result, a winner or a termination in words, such as "Bob won on time".
type verdict struct {
	field       Field
	name, value string
}

// mostVerdicts is more than any game has. It bounds what a file of nothing but results can hold.
const mostVerdicts = 8

// readResult takes a result, a winner or a termination. It reports false if there is no room for it.
func (r *Result) readResult(f Field, name, value string) bool {
	if f == ResultField {
		if claim := ScoreClaim(value); claim.Stated() {
			r.State(value, claim)
			return true
		}
		if strings.Contains(value, "+") && r.ReadSigned(value, "") {
			return true
		}
	}
	if len(r.verdicts) == mostVerdicts {
		return false
	}
	r.verdicts = append(r.verdicts, verdict{f, name, value})
	return true
}

// SettleResult compares what the record states with the position that its moves give, and
// completes Result.Forfeit. It reports a result that the final discs do not bear out, and a
// final result for moves that stop short of one. A verdict that it cannot use is noted as unread.
func (d *Draft) SettleResult(end engine.State) (disagrees, cutOff bool) {
	r, unknownWinner := &d.Result, false
	for _, v := range r.verdicts {
		claim, ending, namesWinner := v.read(&d.Details)
		r.Ending = cmp.Or(ending, r.Ending)
		switch {
		case claim.Stated() && !r.claim.Stated():
			r.State(v.value, claim)
		case claim.Stated(), strings.EqualFold(v.value, "normal"):
		case namesWinner || ending == engine.Unfinished:
			d.Unread.AddField(v.name)
			unknownWinner = unknownWinner || namesWinner
		}
	}
	if unknownWinner && !r.claim.Stated() {
		r.Ending = engine.Unfinished // to take the side to move for the loser might contradict the file
	}
	return r.settle(end)
}

// read returns who won and how, as far as the verdict tells. namesWinner is set if it
// speaks of a winner, even one who cannot be told.
func (v verdict) read(players *Details) (claim Claim, ending engine.Ending, namesWinner bool) {
	// As a result, 1 or 0 may be a count of discs, of points or of anything else.
	if claim = namedWinnerClaim(v.value); claim.Stated() && (v.field == WinnerField || scan.IsLetter(v.value[0])) {
		return claim, engine.Unfinished, true
	}
	side, rest := players.cutPlayer(v.value)
	if side != engine.Nobody && rest == "" && v.field != EndingField {
		return winOf(side), engine.Unfinished, true
	}
	ending = EndingNamed(rest)
	winner, wins := winnerIn(scan.AppendWords(nil, rest), side)
	if !wins && ending == engine.Unfinished {
		return Claim{}, ending, v.field != EndingField
	}
	return winOf(winner), ending, wins
}

// cutPlayer parts text from the player's name that it begins with, if any. Of two names that fit, the longer is meant.
func (d *Details) cutPlayer(text string) (side engine.Player, rest string) {
	side, rest = engine.Nobody, text
	for player, name := range [...]string{d.Black, d.White} {
		after, found := strings.CutPrefix(text+" ", name+" ")
		if after = strings.TrimSpace(after); found && d.Black != d.White && len(after) < len(rest) {
			side, rest = engine.Player(player), after
		}
	}
	return side, rest
}

// winnerIn reads a sentence about the end of a game. Its subject is side, or else the first colour
// in it. The subject has lost, unless a word for winning comes before it or just after it.
func winnerIn(words []scan.Word, side engine.Player) (winner engine.Player, wins bool) {
	for _, w := range words {
		wins = wins || slices.Contains([]string{"win", "wins", "won", "gagne", "victoire"}, strings.ToLower(w.Text))
		if side != engine.Nobody {
			break
		}
		if w.Kind == scan.Label {
			side = SideNamed(w.Text)
		}
	}
	if !wins {
		side = side.Opponent()
	}
	return side, wins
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
	case text == "abandoned": // PGN's word for a game that was broken off, which nobody need have lost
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
	for i, w := range words {
		texts[i] = w.Text
	}
	ending := EndingNamed(strings.Join(texts, " "))
	if ending == engine.Unfinished || len(words) > 8 || end.Over() {
		return ending != engine.Unfinished
	}
	// Without a colour, the stated result or the side to move tells who lost.
	r.Ending = ending
	if winner, _ := winnerIn(words, engine.Nobody); winner != engine.Nobody {
		r.Forfeit = engine.Outcome{Winner: winner, Ending: ending}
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
