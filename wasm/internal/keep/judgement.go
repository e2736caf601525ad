package keep

import (
	"hash/fnv"
	"strconv"

	"reversi/wasm/internal/ui"
)

// Judgement is what a report needs of a game's review, under its [JudgementID]. Only the
// worker can read it.
type Judgement string

// JudgementID is a digest of all that a judgement depends on. So a game that is in two files is
// searched once, and one that the player removes leaves no moves behind.
func JudgementID(start, moves string, imposed int, official bool) string {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(start + moves + ui.Either(imposed > 0, strconv.Itoa(imposed), ""))) // a hash cannot fail
	return strconv.FormatUint(sum.Sum64(), 36) + ui.Either(official, "-official", "")
}

// Merge has nothing to choose, unless the copies come from different releases, or differ on imposed moves, which no report counts.
func (j Judgement) Merge(other Judgement) Judgement { return max(j, other) }

func (j Judgement) archived() bool { return true }

func (j Judgement) fields() fields { return fields("").with("losses", string(j)) }

func decodeJudgement(f fields) Judgement { return Judgement(f.text("losses")) }
