package analysis

import "reversi/wasm/internal/job"

// In empty cells: from about where the last effort takes long, and is a proof.
const endingEmpties, provenEmpties = 26, 22

// run is the plies from first to last, which one request judges at their next effort.
type run struct{ first, last int }

// runs groups the moves that lack a final verdict, but for one, from the end of the game. Most
// are judged in less time than the page takes to draw a reply, so several share one. The groups
// lie on a fixed grid, so that a request under way stays the same as others are answered.
func (v *verdicts) runs(except int) (runs []run) {
	verdicts := v.all()
	for ply := len(verdicts) - 1; ply >= 0; ply-- {
		if verdicts[ply].Final || ply == except {
			continue
		}
		next, n := ply+1, len(runs)
		if n > 0 && runs[n-1].first == next && verdicts[next].Effort == verdicts[ply].Effort && next%v.runLength(next) != 0 && next != v.imposed {
			runs[n-1].first = ply
		} else {
			runs = append(runs, run{ply, ply})
		}
	}
	return runs
}

func (v *verdicts) runLength(ply int) int {
	switch effort := v.on(ply).Effort + 1; {
	case effort == job.Glance:
		return 16
	case effort == job.Thorough && v.played[ply].before.Empties() <= endingEmpties:
		return 1
	}
	return 4
}

// order lists the runs an effort at a time, and backwards.
//
// A proof is much shorter for the worker that has proven the next position. So only the latest
// goes ahead of the estimates, and its worker comes free just as the one before takes its place.
// Workers with nothing else to do take the others from the far end.
func (v *verdicts) order(except int) (ordered []run) {
	var byEffort [job.Thorough][]run
	var proofs []run
	for _, r := range v.runs(except) {
		if effort := v.on(r.first).Effort; effort == job.Confirm && v.played[r.first].before.Empties() <= provenEmpties {
			proofs = append(proofs, r)
		} else {
			byEffort[effort] = append(byEffort[effort], r)
		}
	}
	for effort, runs := range &byEffort {
		if effort == job.Confirm && len(proofs) > 0 {
			ordered = append(ordered, proofs[0])
		}
		ordered = append(ordered, runs...)
	}
	for i := len(proofs) - 1; i > 0; i-- {
		ordered = append(ordered, proofs[i])
	}
	return ordered
}
