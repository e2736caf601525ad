// Package jobs does the work that the page hands to its worker: searching,
// judging, reading and writing records, and drawing QR codes. It touches no
// JavaScript, so its tests run natively.
package jobs

import (
	"context"
	"errors"
	"time"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/tree"
	"reversi/wasm/internal/drill/ending"
	"reversi/wasm/internal/job"
)

// hintTime is long enough for a strong move, and short enough to wait for.
const hintTime = 700 * time.Millisecond

// Run answers a request of a [job.Kind.Quick] kind that needs no [Library].
func Run(request job.Request) (reply job.Reply) {
	err := errors.ErrUnsupported
	switch request.Kind {
	case job.Read:
		reply, err = read(request.Text), nil
	case job.Write:
		reply.Text, err = write(&request)
	case job.Rejudge:
		reply.Verdict, err = rejudge(&request)
	case job.ReadPlayers:
		reply, err = readPlayers(request.Text), nil
	case job.WriteGames:
		reply.Text, err = writeGames(request.Text)
	case job.WriteStandings:
		reply.Text, err = writeStandings(request.Text)
	case job.WriteTable:
		reply.Text, err = writeTable(request.Text)
	case job.DealEnding:
		reply.Text, err = tree.New(ending.Deal(uint64(request.Seed), request.Empties)).String(), nil
	case job.Report:
		reply.Figures, err = reportFigures(job.UnpackJudged(request.Text)), nil
	case job.QRCode:
		reply.Text, reply.Width, err = drawQRCode(request.Text)
	}
	reply.ID, reply.Failed = request.ID, err != nil
	return reply
}

// Searcher keeps what its searches have loaded and learnt. It serves one search at
// a time.
type Searcher struct {
	// Load fetches a board's knowledge, on the first search there.
	Load func(engine.Size) (*ai.Knowledge, error)
	// Openings fetches the balanced openings of 8 × 8.
	Openings func() ([]string, error)
	// There is one engine at a time, for the board of that size: a phone has no memory to spare.
	current   *ai.Engine
	size      engine.Size
	knowledge *ai.Knowledge
	// spare holds the tables while there is none.
	spare ai.Memory
}

// Search answers a request of any kind that searches. If ctx ends first it
// returns ctx's error, and nobody waits for a reply.
func (s *Searcher) Search(ctx context.Context, request job.Request) (job.Reply, error) {
	reply, err := s.search(ctx, &request)
	reply.ID, reply.Failed = request.ID, err != nil
	return reply, ctx.Err()
}

func (s *Searcher) search(ctx context.Context, request *job.Request) (reply job.Reply, err error) {
	if request.Kind == job.Balanced {
		reply.Text, err = s.drawOpening(ctx, request.Size, request.Seed)
		return reply, err
	}
	game, err := request.Record.Game()
	if err != nil {
		return reply, err
	}
	position := game.State()
	searcher, err := s.engine(position.Size())
	if err != nil {
		return reply, err
	}
	var chosen ai.Value
	switch request.Kind {
	case job.Choose:
		chosen, err = searcher.Choose(ctx, position, ai.Level(request.Level), time.Duration(request.Milliseconds)*time.Millisecond, uint64(request.Seed))
	case job.Hint:
		chosen, err = searcher.Choose(ctx, position, ai.MaxLevel, hintTime, 0)
		reply.Verdict.Merit = merit(position, chosen)
	case job.Analyse:
		reply.Verdict.Values, err = analyse(ctx, searcher, position, request)
		reply.Book = bookValues(s.knowledge, position)
	case job.Judge:
		reply.Verdict, reply.Following, err = judgeRun(ctx, searcher, position, request)
	case job.JudgeGame:
		reply.Text, err = judgeGame(ctx, searcher, game, request.Official)
	case job.Answer:
		reply.Verdict, err = judgeAnswer(ctx, searcher, position, request)
	default:
		err = errors.ErrUnsupported
	}
	reply.Move = chosen.Move
	return reply, err
}

// HasTables reports whether a search has made them. They are never given up.
func (s *Searcher) HasTables() bool { return s.current != nil || s.spare != ai.Memory{} }

func (s *Searcher) engine(size engine.Size) (*ai.Engine, error) {
	if s.current != nil && s.size != size {
		s.spare, s.current, s.knowledge = s.current.Release(), nil, nil
	}
	if s.current == nil {
		knowledge, err := s.Load(size)
		if err != nil {
			return nil, err
		}
		s.current, s.size, s.knowledge = ai.NewIn(knowledge, s.spare), size, knowledge
	}
	return s.current, nil
}
