package repertoire

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/drill/lines"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// replyTime lets the player see their own move before the other side's.
const replyTime = 600 * ui.Millisecond

// drill is one sitting, which ends once every question of a book has been asked and none is due.
type drill struct {
	*book
	page    *mode.Page
	sitting lines.Sitting
	close   ui.Action
	// studyText goes into the bookmark while nothing else is keeping the study.
	studyText string
	// asked has a "1" for each question that has been answered, and a "0" for the others.
	asked []byte
	// game is the line so far, and way leads to the question that it was chosen for.
	game, way engine.Game
	// missed is set while the answer is shown. tried is then the wrong move, or NoCell.
	missed bool
	tried  engine.Cell
	// reply is played at replyAt, unless that is zero.
	reply   engine.Cell
	replyAt ui.Duration
}

func newDrill(page *mode.Page, b *book, closeMode ui.Action) *drill {
	d := &drill{book: b, page: page, close: closeMode}
	d.sitting = lines.Sitting{Repertoire: b.Repertoire, Urgency: d.urgency, Random: page.RandomInt, Seen: func(q *lines.Question) string {
		miss, _ := d.miss(q)
		return miss.Seen
	}}
	if !page.Keep.On() {
		whole, _ := b.study.Tree() // it has questions
		d.studyText = whole.String()
	}
	return d
}

func (d *drill) miss(q *lines.Question) (keep.Miss, bool) {
	return d.page.Keep.MissedLines.Get(d.ids[q.Index])
}

func (d *drill) urgency(q *lines.Question) lines.Urgency {
	if miss, known := d.miss(q); known && miss.DaysLeft(d.page.Now) == 0 {
		return lines.Due
	}
	if d.asked[q.Index] == '1' {
		return lines.Asked
	}
	return lines.Unasked
}

func (d *drill) isOver() bool {
	for _, q := range d.Questions {
		if d.urgency(q) != lines.Asked {
			return false
		}
	}
	return true
}

// nextLine begins another sitting after the last line of one.
func (d *drill) nextLine() {
	if d.asked == nil || d.isOver() {
		d.asked = []byte(strings.Repeat("0", len(d.Questions)))
	}
	d.show(d.sitting.Begin())
}

func (d *drill) show(game, way engine.Game) {
	d.way = way
	d.page.Restart()
	d.page.Do(ui.Focus{ID: "board"}, ui.ShowBoard{})
	d.goOn(game)
}

// goOn waits for the player's move or plans the other side's. With neither, the line is over.
func (d *drill) goOn(game engine.Game) {
	d.game, d.missed, d.replyAt = game, false, 0
	if d.question() != nil {
		return
	}
	if d.reply = d.sitting.Reply(game, d.way); d.reply != engine.NoCell {
		d.replyAt = d.page.Now + replyTime
	} else {
		d.page.Do(ui.Focus{ID: "repertoire-next"})
	}
}

func (d *drill) replyIfDue() {
	if d.replyAt != 0 && d.page.Now >= d.replyAt {
		game, _ := d.game.Play(d.reply) // the study has played it
		d.goOn(game)
	}
}

func (d *drill) question() *lines.Question { return d.QuestionAt(d.game.State()) }

// try takes NoCell from a player who asks for the answer. Only the first try counts.
func (d *drill) try(c engine.Cell) {
	position, q := d.game.State(), d.question()
	right := d.Judge(position, c).Right
	if d.asked[q.Index] = '1'; !d.missed {
		d.page.Keep.MissedLines.Note(d.ids[q.Index], position.String(), right, d.page.Now)
	}
	if d.missed, d.tried = true, c; right {
		game, _ := d.game.Play(c) // it is legal
		d.goOn(game)
	}
}

func (d *drill) bookmark() mode.Bookmark {
	return mode.NewBookmark(strings.ReplaceAll(d.study.Name(), "\n", " "), d.studyText,
		string(d.asked), tree.New(d.game).String(), tree.New(d.way).String(), mode.Flag(d.missed), d.game.State().Size().Square(d.tried))
}

// resume takes a bookmark without its study. If that no longer fits, a sitting begins.
func (d *drill) resume(at mode.Bookmark) {
	var asked, line, way, missed, tried string
	at.Read(&asked, &line, &way, &missed, &tried)
	parsed, err := tree.Parse(line)
	planned, _ := tree.Parse(way) // without it, the other side chooses freely
	if err != nil || len(asked) != len(d.Questions) || !d.Reaches(parsed.Game().State()) {
		d.nextLine()
		return
	}
	d.asked = []byte(asked)
	d.show(parsed.Game(), planned.Game())
	d.missed = missed != "" && d.question() != nil
	if d.tried, err = d.game.State().Size().ParseSquare(tried); err != nil {
		d.tried = engine.NoCell
	}
}

func (d *drill) screen() *mode.Screen {
	p, q := d.page, d.question()
	s := p.NewScreen(d.game, news.Against(news.Opponent, d.Own))
	s.Link, s.Bookmark, s.Words.Quiet = linkName+"="+d.key, d.bookmark(), true
	lineOver := q == nil && d.replyAt == 0
	next := p.Button("repertoire.next", d.nextLine)
	text, outcome := d.praise(), ""
	switch {
	case d.missed:
		text, outcome = d.correct(&s.Board), "missed"
	case q != nil:
		text = ui.Join(" ", text, p.Text(ui.Either(d.urgency(q) == lines.Due, "repertoire.task.again", "repertoire.task")))
	case !lineOver:
		s.Board.Busy, s.Board.Locked, text = true, p.Text("turn.opponent"), ui.Either(text == "", p.Text("turn.opponent"), text)
	case d.isOver():
		text, outcome, next = ui.Join(" ", text, p.Text("repertoire.over")), "done", p.Button("repertoire.again", d.nextLine)
	default:
		text, outcome = ui.Join(" ", text, p.Text("repertoire.line-over")), "done"
	}
	if s.Board.ShowLegal = p.Aid && q != nil; q != nil {
		s.Board.Play = d.try
	} else if s.Halted = lineOver; lineOver {
		s.Board.Locked = p.Text("repertoire.line-over")
	}
	title := p.Text("repertoire.title", d.study.Name(), strconv.Itoa(strings.Count(string(d.asked), "1")), strconv.Itoa(len(d.asked)))
	s.Words.Commentary, s.Panel = ui.Either(s.Board.Busy, "", text), []*ui.Node{mode.TaskCard(title, text, outcome).Set("data-study-words", "")}
	s.Bar = []*ui.Node{
		p.Button("practice.stop", d.close).Icon("close"),
		p.Button("practice.reveal", func() { d.try(engine.NoCell) }).Icon("eye").Idle(q == nil || d.missed),
		next.Icon("next").Lead(lineOver).Idle(!lineOver).Set("id", "repertoire-next"),
	}
	return s
}

// praise gives the study's comment on the player's last move.
func (d *drill) praise() string {
	before, played := mode.BeforeLastMoveOf(d.Own, d.game)
	if !played {
		return ""
	}
	return d.commented(before.State(), d.game.Prefix(before.Len()+1).State().Last())
}

func (d *drill) commented(position engine.State, c engine.Cell) string {
	comment := d.Judge(position, c).Comment
	return ui.Either(comment == "", "", d.page.Text("repertoire.comment", position.Size().Square(c), comment))
}

// correct marks and words the study's moves, with its comments.
func (d *drill) correct(b *board.Model) (text string) {
	p, position := d.page, d.game.State()
	if d.tried != engine.NoCell {
		b.Mark(d.tried).Pointer = "tried"
		text = p.Text(ui.Either(d.Judge(position, d.tried).Bad, "repertoire.bad", "repertoire.wrong"), position.Size().Square(d.tried))
	}
	moves := d.Moves(position)
	text = ui.Join(" ", text, p.Text("repertoire.answer", board.Squares(position.Size(), moves, ", ")), d.commented(position, d.tried))
	for _, c := range moves {
		b.Mark(c).Pointer = "hint"
		text = ui.Join(" ", text, d.commented(position, c))
	}
	return text
}
