package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"reversi/engine/internal/charset"
	"reversi/engine/tournament"
)

func init() {
	register(command{
		name:    "standings",
		usage:   "[-tiebreak brightwell|discs] [-json] FILE",
		summary: "Rank the players of a tournament's .elo file",
		define:  defineStandings,
	})
	register(command{
		name:    "pair",
		usage:   "[-round N] [-json] FILE",
		summary: "Pair a Swiss round from the earlier rounds of a tournament's .elo file",
		define:  definePair,
	})
}

// The largest tournament that ReadElo takes is a third of this.
const maxEloMB = 4

func readTournament(c console, flags *flag.FlagSet) (tournament.Tournament, error) {
	file, err := c.open(flags)
	if err != nil {
		return tournament.Tournament{}, err
	}
	defer file.Close()
	encoded, err := io.ReadAll(io.LimitReader(file, maxEloMB<<20+1))
	switch {
	case err != nil:
		return tournament.Tournament{}, err
	case len(encoded) > maxEloMB<<20:
		return tournament.Tournament{}, fmt.Errorf("the file is over %d MB", maxEloMB)
	}
	return tournament.ReadElo(charset.Decode(encoded))
}

func defineStandings(flags *flag.FlagSet) func(context.Context, console) error {
	tiebreak := tournament.Brightwell
	flags.Func("tiebreak", "the `rule` among equal points: brightwell (the default), or discs", func(rule string) error {
		chosen, known := map[string]tournament.Tiebreak{"brightwell": tournament.Brightwell, "discs": tournament.Discs}[strings.ToLower(rule)]
		if tiebreak = chosen; !known {
			return errors.New("-tiebreak takes brightwell or discs")
		}
		return nil
	})
	asJSON := flags.Bool("json", false, "print a line of JSON for each player")
	return func(_ context.Context, c console) error {
		event, err := readTournament(c, flags)
		if err != nil {
			return err
		}
		if anyGame(event, func(g tournament.Game) bool { return g.DiscsUnknown }) {
			fmt.Fprintln(c.stderr, "Games without a score count as half the board for each player.")
		}
		table := listing{columns: "Place\tNumber\tName\tPoints\tQuotient\tDiscs"}
		for _, s := range event.Standings(tiebreak) {
			table.add(standing{s.ID, s.Name(), s.Points, s.Discs, s.Quotient}, "%d\t%d\t%s\t%g\t%d\t%d", s.Place, s.ID, s.Name(), s.Points, s.Quotient, s.Discs)
		}
		return table.write(c.stdout, *asJSON)
	}
}

// standing is the line that standings -json prints.
type standing struct {
	ID       int     `json:"id"`
	Name     string  `json:"name"`
	Points   float64 `json:"points"`
	Discs    int     `json:"discs"`
	Quotient int     `json:"quotient"`
}

func definePair(flags *flag.FlagSet) func(context.Context, console) error {
	number := flags.Int("round", 0, "the `number` of the round to pair (default: the next)")
	asJSON := flags.Bool("json", false, "print a line of JSON for each game, and one for the bye")
	return func(_ context.Context, c console) error {
		event, err := readTournament(c, flags)
		if err != nil {
			return err
		}
		next, chosen := len(event.Rounds)+1, false
		flags.Visit(func(f *flag.Flag) { chosen = chosen || f.Name == "round" })
		if chosen {
			if *number < 1 || *number > next {
				return fmt.Errorf("cannot pair round %d: this file allows rounds 1 to %d", *number, next)
			}
			event = event.Before(*number)
		}
		return printPairing(c, event, *asJSON)
	}
}

func printPairing(c console, event tournament.Tournament, asJSON bool) error {
	names := map[int]string{}
	for _, p := range event.Players {
		if names[p.ID] = strings.TrimSpace(fmt.Sprint(p.ID, " ", p.Name())); p.Withdrawn {
			fmt.Fprintf(c.stderr, "%s is absent, and is not paired.\n", names[p.ID])
		}
	}
	if anyGame(event, func(g tournament.Game) bool { return g.ColoursUnknown }) {
		fmt.Fprintln(c.stderr, "Games without a final B or W do not count towards even colours.")
	}
	round, table := event.Swiss(), listing{columns: "Board\tBlack\tWhite"}
	for i, g := range round.Games {
		table.add(map[string]int{"black": g.Black, "white": g.White}, "%d\t%s\t%s", i+1, names[g.Black], names[g.White])
	}
	for _, id := range round.Byes {
		table.add(map[string]int{"bye": id}, "Bye\t%s", names[id])
	}
	return table.write(c.stdout, asJSON)
}

func anyGame(event tournament.Tournament, is func(tournament.Game) bool) bool {
	return slices.ContainsFunc(event.Rounds, func(round tournament.Round) bool { return slices.ContainsFunc(round.Games, is) })
}

// listing is a table that can also be printed as a line of JSON for each row.
type listing struct {
	columns string
	rows    []string
	values  []any
}

func (r *listing) add(value any, format string, cells ...any) {
	r.rows, r.values = append(r.rows, fmt.Sprintf(format, cells...)), append(r.values, value)
}

func (r *listing) write(w io.Writer, asJSON bool) error {
	if !asJSON {
		table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, strings.Join(append([]string{r.columns}, r.rows...), "\n"))
		return table.Flush()
	}
	for _, value := range r.values {
		if err := json.NewEncoder(w).Encode(value); err != nil {
			return err
		}
	}
	return nil
}
