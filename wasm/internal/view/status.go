package view

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/app"
)

// status fills the page's one live region. Each part is an element of its own,
// so that a screen reader speaks only the part that is new.
func (p *page) status() {
	story, passed := &p.Story, p.position.Passed() != engine.Nobody
	// The scores show whose turn it is, and the coach needs the room.
	plainTurnInReview := p.Review.Open && !passed && !p.position.Over()
	parts := []Node{
		tag("span", class("history")).saying(spaced(p.history())).keyed(story.Chapter),
		tag("strong", flag("data-pass", passed), optional("class", either(plainTurnInReview, "unseen", ""))).saying(spaced(p.outlook())).keyed(story.Chapter),
	}
	parts = append(parts, tag("span", class("unseen")).saying(spaced(p.commentary())).keyed(story.Chapter))
	for _, note := range story.Notes {
		parts = append(parts, tag("span", class(either(note.Unseen, "unseen", "note"))).saying(spaced(p.note(note))).keyed(story.Edition))
	}
	p.add(root("status", flag("data-over", p.position.Over() && !p.Review.Open), flag("data-review", p.Review.Open)).holding(parts...))
}

func spaced(text string) string { return either(text == "", "", text+" ") }

// history tells the moves that came with the latest change of the board.
func (p *page) history() string {
	switch {
	case p.Review.Open && p.game.Len() == 0:
		return p.Text("review.start")
	case p.Review.Open:
		return p.Text(either(p.Review.Varying(), "review.variation-move", "review.move"), strconv.Itoa(p.game.Len())) + " " + p.played(p.position)
	case p.Story.Undone:
		return p.Text("undone")
	}
	var sentences []string
	for n := p.game.Len() - p.Story.Fresh + 1; n <= p.game.Len(); n++ {
		position := p.game.Prefix(n).State()
		sentences = append(sentences, p.played(position))
		if n < p.game.Len() && position.Passed() != engine.Nobody {
			sentences = append(sentences, p.pass(position))
		}
	}
	return strings.Join(sentences, " ")
}

func (p *page) played(position engine.State) string {
	return p.about(app.Mover(position), "played", position.Size().Square(position.Last()))
}

func (p *page) pass(position engine.State) string {
	return p.about(position.Passed(), "passed", p.name(position.Player()))
}

// outlook tells whose turn it is, or how the game ended.
func (p *page) outlook() string {
	switch {
	case p.position.Over():
		return p.result()
	case p.Room.Entered && !p.Room.Playing() && !p.Review.Open, p.Lesson.Done && p.position.Passed() == engine.Nobody:
		return ""
	case p.Room.Entered && !p.Room.Known():
		return p.Text("room.returning")
	case p.Room.Inviting():
		return p.Text("room.inviting")
	case p.position.Passed() != engine.Nobody:
		return p.pass(p.position)
	default:
		return p.about(p.position.Player(), "turn")
	}
}

func (p *page) result() string {
	scores := p.position.Scores()
	most, least := strconv.Itoa(max(scores[0], scores[1])), strconv.Itoa(min(scores[0], scores[1]))
	if winner := p.position.Winner(); winner != engine.Nobody {
		return p.about(winner, "won", most, least)
	}
	return p.Text("draw", most, least)
}

// commentary speaks what the lesson's or the coach's card shows.
func (p *page) commentary() string {
	switch {
	case p.Lesson.Open:
		return p.lessonText()
	case p.Review.Drill.Active:
		return strings.Join(p.drillSentences(), " ")
	case p.Review.Open && p.Review.Behind().Final:
		return strings.Join(p.coachSentences(), " ")
	default:
		return ""
	}
}

func (p *page) note(note app.Note) string {
	switch note.Key {
	case app.ColourNote:
		return p.colour()
	case app.RequestNote:
		return p.request()
	case app.ScoreNote, app.LastNote, app.LegalNote, app.RowNote, app.ColumnNote:
		return p.answer(note)
	default:
		return p.reason(note.Key, note.Value)
	}
}

// reason is Text for a key that ends in a name from the wire, which a later
// relay may have added.
func (p *page) reason(key string, values ...string) string {
	if key == "" {
		return ""
	}
	if !p.Has(key) {
		family, _, _ := strings.Cut(key, ".")
		key = family + ".other"
	}
	return p.Text(key, values...)
}
