package lines

import "reversi/engine"

// Urgency is how much a question needs asking.
type Urgency int

// The urgencies, from the least.
const (
	Asked Urgency = iota + 1
	Unasked
	Due
)

// Sitting chooses the lines of a drill.
type Sitting struct {
	*Repertoire
	Urgency func(*Question) Urgency
	// Seen returns the position in which a question was last missed or practised, or "".
	Seen func(*Question) string
	// Random returns a number that is not negative.
	Random func() int
}

// Begin returns the start of a line, and the way on to one of the most urgent questions. There
// must be one that is due or unasked.
func (s *Sitting) Begin() (game, way engine.Game) {
	var pressing []*Question
	most := Unasked
	for _, q := range s.Questions {
		if urgency := s.Urgency(q); urgency > most {
			most, pressing = urgency, []*Question{q}
		} else if urgency == most {
			pressing = append(pressing, q)
		}
	}
	way = s.turned(pressing[s.Random()%len(pressing)])
	// Where the player has a choice they could steer away from the question, or from its
	// orientation. So the line starts after the last such choice, unless that is still to be asked.
	moves := way.Len()
	for moves > 0 && !s.steers(way.Prefix(moves-1).State(), most) {
		moves--
	}
	return way.Prefix(moves), way
}

func (s *Sitting) steers(position engine.State, urgency Urgency) bool {
	if isUsualStart(position) {
		return true
	}
	q, right := s.QuestionAt(position), 0
	for _, c := range position.LegalMoves(s.Own) {
		if s.Judge(position, c).Right {
			right++
		}
	}
	return q != nil && right > 1 && (urgency == Due || s.Urgency(q) == Asked)
}

// turned returns the way to a question in an orientation that keeps the start, and if possible
// not as it was last seen. A position that was set up may have no such orientation but its own,
// and is then turned in any way.
func (s *Sitting) turned(q *Question) engine.Game {
	all, start, asked := engine.Symmetries(), s.start.Position(), q.Way.State().Position()
	var turns []engine.Symmetry
	for _, turn := range all {
		if start.Transform(turn) == start {
			turns = append(turns, turn)
		}
	}
	if len(turns) == 1 {
		turns = all[:]
	}
	first := s.Random() % len(turns)
	turn := turns[first]
	for i := 1; i < len(turns) && asked.Transform(turn).String() == s.Seen(q); i++ {
		turn = turns[(first+i)%len(turns)]
	}
	way := engine.GameFrom(start.Transform(turn).State())
	for _, c := range q.Way.Moves() {
		way, _ = way.Play(turn.Cell(start.Size(), c)) // the rules are the same in every orientation
	}
	return way
}

// Reply returns the other side's move: along the way while the game is on it, and then
// towards the most urgent question. It is NoCell if no question lies ahead.
func (s *Sitting) Reply(game, way engine.Game) engine.Cell {
	position := game.State()
	if game.Len() < way.Len() && way.Prefix(game.Len()).State() == position {
		return way.Moves()[game.Len()]
	}
	known := map[*place]Urgency{}
	var best []engine.Cell
	most := Asked
	for _, c := range s.Moves(position) {
		after, _ := position.Play(c) // the study has played it
		if urgency := s.ahead(s.at(after), known); urgency > most {
			most, best = urgency, []engine.Cell{c}
		} else if urgency == most {
			best = append(best, c)
		}
	}
	if len(best) == 0 {
		return engine.NoCell
	}
	return best[s.Random()%len(best)]
}

// ahead returns the urgency of the most urgent question at a place or after it, or zero.
func (s *Sitting) ahead(p *place, known map[*place]Urgency) Urgency {
	most, found := known[p]
	if found {
		return most
	}
	if p.question != nil {
		most = s.Urgency(p.question)
	}
	for _, m := range p.moves {
		if !m.bad {
			most = max(most, s.ahead(m.to, known))
		}
	}
	known[p] = most
	return most
}
