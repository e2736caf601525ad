package book

import (
	"context"
	"errors"
	"math/bits"
	"strconv"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/search"
	"reversi/engine/internal/solver"
)

const (
	// Lead is the second player's margin when both sides play perfectly.
	Lead = 4
	// Reach is the most empty cells at which a claim is left to the solver.
	Reach = 22
	// maxLiveNodes is the most that such a proof may cost when the book is made.
	// A costlier position gets an entry.
	maxLiveNodes = 500_000

	proposalDepth = 12
)

// Claim says that a side ends at least Floor discs ahead, whatever the opponent
// does.
type Claim struct {
	Side  string
	Floor int

	starts    []position // where the side makes its first move
	reach     int
	liveNodes uint64
	depth     int // of the search that proposes each move
}

// Claims returns that of the second player, then that of the first.
func Claims() []Claim {
	start := position{bitboard.StartBlack, bitboard.StartWhite}
	return []Claim{
		{"second", Lead, start.replies(), Reach, maxLiveNodes, proposalDepth},
		{"first", -Lead, []position{start}, Reach, maxLiveNodes, proposalDepth},
	}
}

// Prover makes and checks books.
type Prover struct {
	// Weights choose among the moves that keep a claim, and speed up its proof.
	Weights *eval.Weights
	// Progress, if not nil, is told after each position what share of the claim
	// is done, from 0 to 1.
	Progress func(done float64) error
}

// Report tells what a check went through.
type Report struct {
	Entries   int    // positions answered by the book
	Proofs    int    // positions where it ends, each proven afresh
	Nodes     uint64 // of all those proofs
	MostNodes uint64 // of the costliest
}

// Extend adds to b the entries that a claim needs. After an error b is still
// sound, and another call goes on from there.
func (pr Prover) Extend(ctx context.Context, b *Book, claim Claim) error {
	searcher := search.New(pr.Weights, 32<<20, 256<<20)
	exact := searcher.Solver(false, 1)
	return pr.walk(claim, func(p position) (Entry, bool, error) {
		if entry, found := b.Find(p.own, p.opp); found {
			return entry, true, nil
		}
		if p.empties() <= claim.reach {
			if nodes, err := pr.prove(ctx, p, claim.Floor); err != nil || nodes <= claim.liveNodes {
				return Entry{}, false, err
			}
		}
		proposal, err := searcher.Search(ctx, p.own, p.opp, search.Limits{Depth: claim.depth}, nil)
		if err != nil {
			return Entry{}, false, err
		}
		entry, err := provenEntry(ctx, exact, p, proposal.Values[0], claim.Floor)
		if err == nil {
			b.put(p, entry)
		}
		return entry, true, err
	})
}

// provenEntry takes the proposed move if it keeps the claim, and else one that does.
// Left to itself the solver would take the easiest to prove, not the strongest.
func provenEntry(ctx context.Context, exact *solver.Solver, p position, proposal search.Value, floor int) (Entry, error) {
	next := p.play(proposal.Move)
	reply, err := exact.Value(ctx, next.own, next.opp, -floor, 1-floor)
	if err != nil || -reply >= floor {
		return Entry{proposal.Move, max(-reply, proposal.Score/eval.Disc)}, err
	}
	move, value, err := exact.Best(ctx, p.own, p.opp, floor-1, floor)
	if err == nil && value < floor {
		err = claimFails(p, floor)
	}
	return Entry{move, value}, err
}

// Check proves a claim by following b against every reply, and solving each
// position where it ends. The proof rests on nothing but the book's moves.
func (pr Prover) Check(ctx context.Context, b *Book, claim Claim) (report Report, err error) {
	err = pr.walk(claim, func(p position) (Entry, bool, error) {
		if entry, found := b.Find(p.own, p.opp); found {
			report.Entries++
			return entry, true, nil
		}
		if p.empties() > claim.reach {
			return Entry{}, false, errors.New("the book has no move for " + p.String())
		}
		nodes, err := pr.prove(ctx, p, claim.Floor)
		report.Proofs++
		report.Nodes += nodes
		report.MostNodes = max(report.MostNodes, nodes)
		return Entry{}, false, err
	})
	return report, err
}

// prove does what a player does where the book ends, and starts with an empty
// table so that the cost owes nothing to earlier proofs.
func (pr Prover) prove(ctx context.Context, p position, floor int) (nodes uint64, err error) {
	live := solver.New(solver.Options{Area: area, Weights: pr.Weights, TableBytes: 1 << 20})
	_, value, err := live.Best(ctx, p.own, p.opp, floor-1, floor)
	if err == nil && value < floor {
		err = claimFails(p, floor)
	}
	return live.Nodes(), err
}

func claimFails(p position, floor int) error {
	return errors.New("the claim fails: " + p.String() + " is worth less than " + strconv.Itoa(floor))
}

// walker visits once each position that the claim's side can meet.
type walker struct {
	Prover
	floor int
	// visit returns the entry to follow, or false where the book ends.
	visit func(position) (Entry, bool, error)
	seen  map[uint64]bool
	done  float64
}

func (pr Prover) walk(claim Claim, visit func(position) (Entry, bool, error)) error {
	w := walker{Prover: pr, floor: claim.Floor, visit: visit, seen: map[uint64]bool{}}
	return w.each(claim.starts, 1)
}

// each divides a share of the work evenly among the positions not yet seen.
func (w *walker) each(positions []position, share float64) error {
	var fresh []position
	for _, p := range positions {
		if key, _ := p.key(); !w.seen[key] {
			w.seen[key], fresh = true, append(fresh, p)
		}
	}
	for _, p := range fresh {
		if err := w.one(p, share/float64(len(fresh))); err != nil {
			return err
		}
	}
	if len(fresh) == 0 {
		w.done += share
	}
	if w.Progress == nil {
		return nil
	}
	return w.Progress(min(1, w.done))
}

func (w *walker) one(p position, share float64) error {
	if p.moves() == 0 {
		if bits.OnesCount64(p.own)-bits.OnesCount64(p.opp) < w.floor {
			return claimFails(p, w.floor)
		}
		return w.each(nil, share)
	}
	entry, goesOn, err := w.visit(p)
	if err != nil {
		return err
	}
	if !goesOn {
		return w.each(nil, share)
	}
	return w.each(p.play(entry.Move).replies(), share)
}
