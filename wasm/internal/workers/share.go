package workers

import "reversi/wasm/internal/job"

// share returns the search that each worker is to run.
func (p *Pool) share(tasks []Task) (searches [Most]Task) {
	var waiting []*Task
	for i := range tasks {
		switch task := &tasks[i]; {
		case task.Request.Kind.Quick():
		case task.Rank == 0:
			searches[0] = *task
			return searches
		default:
			waiting = append(waiting, task)
		}
	}
	usable := searches[:1]
	if p.loaded {
		usable = searches[:p.budget.workers()]
	}
	for i := range usable {
		for at, task := range waiting {
			if task != nil && p.workers[i].search.is(task) {
				usable[i], waiting[at] = *task, nil
			}
		}
	}
	for range usable {
		free := leastUrgent(usable)
		at := p.next(waiting, free)
		// A search under way gives way only to one of a lower rank.
		if at < 0 || usable[free].Done != nil && usable[free].Rank <= waiting[at].Rank {
			break
		}
		usable[free], waiting[at] = *waiting[at], nil
	}
	return searches
}

// leastUrgent returns the first worker with no search, or else one of the highest rank.
func leastUrgent(searches []Task) (index int) {
	for i := range searches {
		if searches[i].Done == nil {
			return i
		}
		if searches[i].Rank > searches[index].Rank {
			index = i
		}
	}
	return index
}

// next picks the first task of the lowest rank for a worker, or returns -1. Among
// those that would start soon anyway, it prefers one that the worker's tables know.
// A review's order already sees to that.
func (p *Pool) next(waiting []*Task, worker int) int {
	first := -1
	for at, task := range waiting {
		if task != nil && (first < 0 || task.Rank < waiting[first].Rank) {
			first = at
		}
	}
	for at, left := max(first, 0), p.budget.workers(); at < len(waiting) && left > 0; at++ {
		if task := waiting[at]; task != nil && task.Rank == waiting[first].Rank {
			if home, known := p.homes[subjectOf(&task.Request)]; !known || home == worker || task.Request.Kind == job.Judge {
				return at
			}
			left--
		}
	}
	return first
}

// homes tells which worker last searched each subject: a request, whatever its effort.
type homes map[job.Request]int

func subjectOf(request *job.Request) job.Request {
	return job.Request{Record: request.Record, Move: request.Move}
}

func (h *homes) set(request *job.Request, worker int) {
	const most = 256 // by then, the tables have forgotten too
	if *h == nil || len(*h) > most {
		*h = homes{}
	}
	(*h)[subjectOf(request)] = worker
}
