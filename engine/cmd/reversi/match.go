package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"reversi/engine"
)

func init() {
	register(command{
		name: "match", usage: "[flags] PLAYER PLAYER", define: defineMatch,
		summary: "Play a match; a PLAYER is a level from 1 to 10, random, or a quoted GTP command",
	})
}

const maxMatchGames = 1_000_000

type match struct {
	size           engine.Size
	games          int
	limit, timeout time.Duration
	seed           uint64
	noBook         bool
	names          []string
	openings       []engine.Game
	players        [2]contestant
	thinking       [2]time.Duration
	moves          [2]int
}

func defineMatch(flags *flag.FlagSet) func(context.Context, console) error {
	var m match
	flags.IntVar((*int)(&m.size), "size", 8, "board size, 8 or 6")
	flags.IntVar(&m.games, "games", 100, "an even number of games: each opening is played with both colours")
	flags.DurationVar(&m.limit, "time", 100*time.Millisecond, "longest time for a move of a built-in level; 0 is the level's own")
	flags.DurationVar(&m.timeout, "timeout", 5*time.Minute, "how long to wait for a GTP reply")
	flags.Uint64Var(&m.seed, "seed", 1, "picks the openings and the built-in players' choices")
	flags.BoolVar(&m.noBook, "no-book", false, "the built-in levels play without their book")
	openings := flags.String("openings", "", "`file` of openings, one line of moves each (default four random moves)")
	log := flags.String("log", "", "`file` that keeps the games; the same command resumes from it")
	return func(ctx context.Context, c console) error {
		switch m.names = flags.Args(); {
		case len(m.names) != 2:
			return usageError("name two players, after the flags; quote a command that has arguments")
		case !m.size.Valid():
			return usageError(engine.ErrSize.Error())
		case m.games < 2 || m.games > maxMatchGames || m.games%2 != 0:
			return usageError(fmt.Sprintf("-games must be an even number from 2 to %d", maxMatchGames))
		case m.limit < 0 || m.timeout <= 0:
			return usageError("-time cannot be negative, and -timeout must be above 0")
		}
		if *openings != "" {
			if err := m.readOpenings(*openings); err != nil {
				return err
			}
		}
		return m.run(ctx, c, *log)
	}
}

func (m *match) title() string {
	openings := crc32.NewIEEE()
	for _, game := range m.openings {
		fmt.Fprintln(openings, game.Transcript())
	}
	title := fmt.Sprintf("# %q against %q, size %d, time %s, seed %d, openings %08x",
		m.names[0], m.names[1], m.size, m.limit, m.seed, openings.Sum32())
	if m.noBook {
		title += ", no book"
	}
	return title + "\n"
}

func (m *match) run(ctx context.Context, c console, logPath string) (err error) {
	var total tally
	games := c.stdout
	defer func() { m.finish(c.stdout, &total) }()
	for i, name := range m.names {
		player, err := m.newContestant(name, c.stderr)
		if err != nil {
			return err
		}
		m.players[i] = player
	}
	if logPath != "" {
		log, before, err := resumeLog(logPath, m.title())
		if err != nil {
			return err
		}
		defer log.Close()
		games, total = io.MultiWriter(log, c.stdout), before
	}
	fmt.Fprint(c.stdout, m.title())
	bar := progressbar.NewOptions(m.games, progressbar.OptionSetWriter(c.stderr),
		progressbar.OptionShowCount(), progressbar.OptionSetWidth(10), progressbar.OptionThrottle(time.Second))
	for total.games() < m.games {
		o, err := m.play(ctx, total.games()+1)
		_ = bar.Clear() // a bar that cannot be drawn must not stop the match
		if err != nil {
			return err
		}
		if _, err := fmt.Fprint(games, o); err != nil {
			return err
		}
		total.add(o)
		bar.Describe(fmt.Sprintf("+%d =%d -%d", total.wins, total.draws, total.losses))
		_ = bar.Set(total.games())
	}
	_ = bar.Clear()
	return nil
}

// finish reports whatever was played, even if the match was cut short.
func (m *match) finish(stdout io.Writer, total *tally) {
	for i, player := range m.players {
		if player == nil {
			continue
		}
		processor, moves := player.finish(), time.Duration(m.moves[i])
		if moves == 0 {
			continue
		}
		fmt.Fprintf(stdout, "# %q: %d moves, %s each", m.names[i], m.moves[i], (m.thinking[i] / moves).Round(10*time.Microsecond))
		if processor > 0 {
			fmt.Fprintf(stdout, ", %s of processor time in all", processor.Round(time.Millisecond))
		}
		fmt.Fprintln(stdout)
	}
	if total.games() > 0 {
		fmt.Fprintf(stdout, "# %q: %s\n", m.names[0], total)
	}
}

func (m *match) play(ctx context.Context, number int) (outcome, error) {
	game, ours := m.opening((number-1)/2), engine.Player((number-1)%2)
	seed, winner := m.seed*(maxMatchGames+1)+uint64(number), engine.Nobody
	for !game.State().Over() {
		mover := game.State().Player()
		side, start := int(mover^ours), time.Now()
		cell, err := m.players[side].move(ctx, game, seed)
		m.thinking[side] += time.Since(start)
		m.moves[side]++
		if errors.Is(err, errResigned) {
			winner = mover.Opponent()
			break
		}
		if err == nil {
			if game, err = game.Play(cell); err != nil {
				err = fmt.Errorf("played %s: %w", m.size.Square(cell), err)
			}
		}
		if err != nil {
			return outcome{}, fmt.Errorf("game %d, after %s: %q %w", number, game.Transcript(), m.names[side], err)
		}
		winner = game.State().Winner()
	}
	points := map[engine.Player]float64{ours: 1, engine.Nobody: 0.5}[winner]
	discs := game.State().Scores()
	return outcome{number, points, discs[ours], discs[ours.Opponent()], game.Transcript()}, nil
}
