package tournament

// RoundRobin returns the rounds in which each of the players meets each other once, or
// twice with the colours swapped. In an odd field each has one bye in every cycle.
// Nobody's Blacks and Whites differ by more than one.
func RoundRobin(ids []int, twice bool) (rounds []Round) {
	if len(ids) < 2 {
		return nil
	}
	// An odd number of players sit in a circle. Each round, one of them is at its head, and
	// the others meet across it. In an even field the head meets the player who is left over.
	circle := len(ids) - 1 + len(ids)%2
	for head := range circle {
		var round Round
		if circle == len(ids) {
			round.Byes = []int{ids[head]}
		} else {
			round.Games = []Game{pairing(ids[head], ids[circle], head%2 == 1)}
		}
		for away := 1; away <= circle/2; away++ {
			round.Games = append(round.Games, pairing(ids[(head+away)%circle], ids[(head+circle-away)%circle], away%2 == 0))
		}
		rounds = append(rounds, round)
	}
	if twice {
		for _, first := range rounds[:circle] {
			second := Round{Byes: first.Byes}
			for _, g := range first.Games {
				second.Games = append(second.Games, pairing(g.Black, g.White, true))
			}
			rounds = append(rounds, second)
		}
	}
	return rounds
}

func pairing(black, white int, swapped bool) Game {
	if swapped {
		black, white = white, black
	}
	return Game{Black: black, White: white}
}
