package report

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/review"
)

// Effort is that of [Judge]. It is a depth and not a time, so every device reaches the same judgement.
const Effort = review.Fair

// Judgement is what a report needs of a game's review. It has an item for each move.
type Judgement []Loss

// Loss is what one move gave away.
type Loss struct {
	// Discs is zero for a loss that the review finds doubtful.
	Discs int
	// Reason is the more telling reason for a mistake, if the review has one.
	Reason review.Kind
}

// Judge reviews a game for a report. With official set, empty cells go to the winner.
// It judges imposed moves too, so that the result depends on the moves and the count
// alone. [New] leaves them out.
func Judge(ctx context.Context, e *ai.Engine, game engine.Game, official bool) (Judgement, error) {
	moves, err := review.Options{Official: official}.Game(ctx, e, game, Effort, Effort, nil)
	return JudgementOf(moves), err
}

// JudgementOf sums up a review of any effort.
func JudgementOf(moves []review.Move) Judgement {
	j := make(Judgement, len(moves))
	for i, m := range moves {
		if !m.Doubtful {
			j[i].Discs = m.Loss
		}
		if len(m.Reasons) > 0 {
			j[i].Reason = m.Reasons[0].Kind
		}
	}
	return j
}

// String returns a text such as "..2.12gives-corner.", in which a full stop ends each move.
func (j Judgement) String() string {
	var text strings.Builder
	for _, loss := range j {
		if loss.Discs > 0 {
			text.WriteString(strconv.Itoa(loss.Discs) + string(loss.Reason))
		}
		text.WriteByte('.')
	}
	return text.String()
}

var errNoJudgement = errors.New("the text is not a game's judgement")

// ParseJudgement is the inverse of [Judgement.String].
func ParseJudgement(text string) (Judgement, error) {
	moves := strings.Split(text, ".")
	if moves[len(moves)-1] != "" {
		return nil, errNoJudgement
	}
	j := make(Judgement, len(moves)-1)
	for i, move := range moves[:len(j)] {
		if move == "" {
			continue
		}
		reason := strings.TrimLeft(move, "0123456789")
		discs, err := strconv.ParseUint(strings.TrimSuffix(move, reason), 10, 8)
		if err != nil {
			return nil, errNoJudgement
		}
		j[i] = Loss{int(discs), review.Kind(reason)}
	}
	return j, nil
}
