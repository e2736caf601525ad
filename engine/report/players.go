package report

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"reversi/engine/library"
)

// Player is a name, with all the spellings that differ from it only in case, accents,
// punctuation or the order of its words.
type Player struct {
	// Name is the first of those spellings.
	Name  string
	Games int
	key   string
}

// Players lists who played some games, from the one who played most.
func Players(games []Game) (players []Player) {
	keys, places := nameKeys{}, map[string]int{}
	for i := range games {
		for _, name := range games[i].Names {
			key := keys.of(name)
			if _, known := places[key]; !known {
				places[key], players = len(players), append(players, Player{Name: name, key: key})
			}
			players[places[key]].Games++
		}
	}
	players = slices.DeleteFunc(players, func(p Player) bool { return p.key == "" })
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(b.Games, a.Games) })
	return players
}

// Owner returns the player whose collection some games seem to be: one who is in at least
// half of them, and in more than anyone else. The players are those that [Players] gave.
func Owner(players []Player, games int) (owner Player, found bool) {
	if len(players) == 0 || 2*players[0].Games < games || len(players) > 1 && players[1].Games == players[0].Games {
		return Player{}, false
	}
	return players[0], true
}

// Is reports whether a name is one of the player's spellings.
func (p Player) Is(name string) bool { return p.key == nameKey(name) }

// Named returns the player of that name or, failing that, all whose names hold each of its words.
func Named(players []Player, name string) []Player {
	key := nameKey(name)
	if at := slices.IndexFunc(players, func(p Player) bool { return p.key == key }); at >= 0 {
		return players[at : at+1 : at+1]
	}
	words := strings.Fields(key)
	return slices.DeleteFunc(slices.Clone(players), func(p Player) bool {
		return len(words) == 0 || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(p.key, word) })
	})
}

// Resembling returns the players whose names have a word that begins as a word of this one does.
func Resembling(players []Player, name string) []Player {
	const telling = 3
	words := strings.Fields(nameKey(name))
	return slices.DeleteFunc(slices.Clone(players), func(p Player) bool {
		return !slices.ContainsFunc(words, func(word string) bool {
			return len(word) >= telling && strings.Contains(" "+p.key, " "+word[:telling])
		})
	})
}

func nameKey(name string) string {
	words := strings.FieldsFunc(library.Fold(name), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",.#", r) })
	slices.Sort(words)
	return strings.Join(words, " ")
}

// nameKeys works out each name's key once, since a large file has few names.
type nameKeys map[string]string

func (k nameKeys) of(name string) string {
	key, known := k[name]
	if !known {
		key = nameKey(name)
		k[name] = key
	}
	return key
}
