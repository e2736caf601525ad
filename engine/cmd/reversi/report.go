package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/record"
	"reversi/engine/report"
)

func init() {
	register(command{
		name:    "report",
		usage:   "[-player NAME] [-json] [-score discs|official] [-games N] FILE",
		summary: "Tell where one player loses discs: by phase, kind of mistake, opening, colour and month",
		define:  defineReport,
	})
}

// playerReport is what -json prints.
type playerReport struct {
	Players []string `json:"players"`
	// Games is how many were reviewed, of the Found that the player has in the file.
	Games    int  `json:"games"`
	Found    int  `json:"found"`
	Official bool `json:"official"`
	report.Report
}

func defineReport(flags *flag.FlagSet) func(context.Context, console) error {
	var names []string
	flags.Func("player", "the player's `name`, or a part of it; repeat it for other spellings", func(name string) error {
		names = append(names, name)
		return nil
	})
	asJSON := flags.Bool("json", false, "print the report as one line of JSON")
	most := flags.Int("games", report.MostGames, "how many of the player's latest games to review")
	var out playerReport
	defineScore(flags, &out.Official)
	flags.Lookup("score").Usage = "the `count`: discs, or official, which gives empty cells to the winner and is the default for a WTHOR file"
	return func(ctx context.Context, c console) error {
		if *most < 1 {
			return usageError("-games takes a number from 1")
		}
		input, err := c.open(flags)
		if err != nil {
			return err
		}
		defer input.Close()
		// A refused game is an error, but the others still get their report.
		games, official, unread := readForReport(ctx, input, c.stderr)
		if len(games) == 0 || ctx.Err() != nil {
			return unread
		}
		flags.Visit(func(given *flag.Flag) { official = official && given.Name != "score" })
		out.Official = out.Official || official

		if out.Players, err = findPlayers(games, names); err != nil {
			return err
		}
		if games, out.Found = report.Choose(games, out.Players, *most); out.Found == 0 {
			return fmt.Errorf("%s has no game against another player with a move to judge", quoted(out.Players))
		}
		if err := judgeAll(ctx, games, out, c.stderr); err != nil {
			return err
		}
		if out.Games, out.Report = len(games), report.New(games); *asJSON {
			err = json.NewEncoder(c.stdout).Encode(out)
		} else {
			_, err = io.WriteString(c.stdout, reportAsText(&out))
		}
		return errors.Join(err, unread)
	}
}

// readForReport names a player who has no name by their colour. It also tells whether the file counts as tournaments do.
func readForReport(ctx context.Context, input io.Reader, stderr io.Writer) (games []report.Game, official bool, err error) {
	err = eachNamedGame(ctx, record.Numbered(), input, stderr, func(r record.Record) error {
		official = official || r.Official
		games = append(games, report.Game{
			Number: r.Number, Names: [2]string{cmp.Or(r.Black, "Black"), cmp.Or(r.White, "White")}, Date: r.Date,
			Start: r.Game.Prefix(0).State().Position(), Moves: r.Game.Transcript(), Imposed: r.Imposed,
		})
		return nil
	})
	return games, official, err
}

// findPlayers returns the file's own spelling of each name, or the file's owner if there is none.
func findPlayers(games []report.Game, names []string) (found []string, err error) {
	players := report.Players(games)
	if len(names) == 0 {
		owner, known := report.Owner(players, len(games))
		if !known {
			return nil, fmt.Errorf("say whose report this is with -player%s", likelyPlayers(players))
		}
		return []string{owner.Name}, nil
	}
	for _, name := range names {
		switch named := report.Named(players, name); len(named) {
		case 0:
			if alike := report.Resembling(players, name); len(alike) > 0 {
				players = alike
			}
			return nil, fmt.Errorf("no player is named %q%s", name, likelyPlayers(players))
		case 1:
			found = append(found, named[0].Name)
		default:
			return nil, fmt.Errorf("%q fits several players: give -player for each that you mean%s", name, likelyPlayers(named))
		}
	}
	return found, nil
}

func likelyPlayers(players []report.Player) string {
	const most = 10
	list := ". The likely ones are:"
	for _, p := range players[:min(len(players), most)] {
		list += fmt.Sprintf("\n  %q, %s", p.Name, gameCount(p.Games))
	}
	return list
}

// quoted also keeps a name's control characters off the terminal.
func quoted(names []string) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = strconv.Quote(name)
	}
	return strings.Join(texts, " or ")
}

func judgeAll(ctx context.Context, games []report.Game, out playerReport, stderr io.Writer) error {
	fmt.Fprintf(stderr, "reviewing %s of %s\n", gameCount(len(games)), quoted(out.Players))
	engines := map[engine.Size]*ai.Engine{}
	for i := range games {
		game, err := games[i].Replay()
		if err != nil {
			return err
		}
		size := game.State().Size()
		if engines[size] == nil {
			k, err := knowledge.For(size)
			if err != nil {
				return err
			}
			engines[size] = ai.New(k)
		}
		if games[i].Judgement, err = report.Judge(ctx, engines[size], game, out.Official); err != nil {
			return err
		}
		if done := i + 1; done%10 == 0 || done == len(games) {
			fmt.Fprintf(stderr, "%d of %d reviewed\n", done, len(games))
		}
	}
	return nil
}
