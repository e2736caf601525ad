package main

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strconv"
	"time"

	"reversi/engine"
	"reversi/engine/ai"
)

// contestant is one side of a match. It is asked to move only when it can.
type contestant interface {
	// move returns errResigned if the player gives up.
	move(ctx context.Context, game engine.Game, seed uint64) (engine.Cell, error)
	// finish releases the player, and returns its processor time if that is known.
	finish() time.Duration
}

var errResigned = errors.New("resigned")

func (m *match) newContestant(name string, stderr io.Writer) (contestant, error) {
	if name == "random" {
		return randomPlayer{}, nil
	}
	level, err := strconv.Atoi(name)
	if err != nil {
		return startProgram(name, m.timeout, stderr)
	}
	if !ai.Level(level).Valid() {
		return nil, usageError(ai.ErrLevel.Error())
	}
	k, err := loadKnowledge(m.size, m.noBook)
	if err != nil {
		return nil, err
	}
	return levelPlayer{ai.New(k), ai.Level(level), m.limit}, nil
}

type randomPlayer struct{}

func (randomPlayer) move(ctx context.Context, game engine.Game, seed uint64) (engine.Cell, error) {
	return anyMove(game, rand.New(rand.NewPCG(seed, uint64(game.Len())))), ctx.Err()
}

func (randomPlayer) finish() time.Duration { return 0 }

func anyMove(game engine.Game, random *rand.Rand) engine.Cell {
	moves := game.State().LegalMoves(game.State().Player())
	return moves[random.IntN(len(moves))]
}

type levelPlayer struct {
	engine *ai.Engine
	level  ai.Level
	limit  time.Duration
}

func (p levelPlayer) move(ctx context.Context, game engine.Game, seed uint64) (engine.Cell, error) {
	value, err := p.engine.Choose(ctx, game.State(), p.level, p.limit, seed)
	return value.Move, err
}

func (levelPlayer) finish() time.Duration { return 0 }
