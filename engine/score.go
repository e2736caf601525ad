package engine

// OfficialScores returns the scores as tournaments count them: once the game is
// over its empty cells go to the winner, or half to each in a draw.
func (s State) OfficialScores() [2]int {
	scores := s.Scores()
	switch winner := s.Winner(); {
	case winner != Nobody:
		scores[winner] += s.Empties()
	case s.over:
		scores = [2]int{s.Size().Cells() / 2, s.Size().Cells() / 2}
	}
	return scores
}
