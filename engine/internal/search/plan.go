package search

const (
	// A midgame search that stops this many empties short of the end is a good
	// enough guess for the searches that reach it.
	endingLead = 10
	// With fewer empties than this, a proof is too quick to gain from selective searches.
	selectiveEmpties = 16
)

// iteration is one search of the root's moves.
type iteration struct {
	depth int
	// selectivity is 0 in the midgame. At the end of the game it indexes
	// selectivities, or is noCuts.
	selectivity int
}

const noCuts = len(selectivities)

func (it iteration) exact() bool { return it.selectivity == noCuts }

func (it iteration) certainty() int {
	if it.exact() {
		return Proven
	}
	return selectivities[it.selectivity].percent
}

// plan lists the iterations that follow the first, which is one move deep.
func (r *root) plan() (plan []iteration) {
	limits := r.limits
	toTheEnd := limits.Depth <= 0 || r.empties <= max(limits.Depth, limits.ExactFrom)
	last, step := limits.Depth, 1
	selective := toTheEnd && r.empties >= selectiveEmpties && r.margins.selective
	if toTheEnd {
		last = r.empties - endingLead
	}
	// Where only the last iteration counts, the others merely order its moves.
	if limits.Repeatable || limits.Depth > 0 && limits.Time == 0 && limits.Nodes == 0 {
		step = 2
	}
	for depth := 2 + last%step; depth <= last; depth += step {
		plan = append(plan, iteration{depth: depth})
	}
	if !toTheEnd {
		return plan
	}
	for selectivity := 1; selective && selectivity < noCuts; selectivity++ {
		it := iteration{r.empties, selectivity}
		if plan = append(plan, it); limits.Certainty > 0 && it.certainty() >= limits.Certainty {
			return plan
		}
	}
	return append(plan, iteration{r.empties, noCuts})
}

// clearEstimates drops what earlier searches would bring to these iterations.
func (r *root) clearEstimates(plan []iteration) {
	deepest := 0
	for _, it := range plan {
		if it.selectivity == 0 {
			deepest = it.depth
		} else if !it.exact() {
			// The last moves are solved without the table.
			deepest = it.depth - selectivities[it.selectivity].solveFrom + it.selectivity
		}
	}
	r.table.shrinkAndClear(deepest)
	r.workers[0].killers = [65]uint64{}
}
