package protocol

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A list is one field for each item, all of one name. An item is a row of cells with commas
// between them. An empty cell is zero, and the empty ones at the end are left out.

func (l line) count(name string, n int) line { return l.number(name, int64(n)) }

func (l line) row(name string, cells ...string) line {
	return l.word(name, strings.TrimRight(strings.Join(cells, ","), ","))
}

func cell(n int) string {
	if n <= 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func flagCell(on bool) string {
	if on {
		return "1"
	}
	return ""
}

func textCell(text string) string {
	return strings.ReplaceAll(string(line(nil).escaped(text)), ",", "%2C")
}

func (f *fields) count() int {
	n := f.number()
	f.require(n <= math.MaxInt32)
	return int(min(n, math.MaxInt32))
}

// cells reads a row from left to right. Those that a later release adds stay unread.
type cells struct {
	*fields
	rest string
}

func (f *fields) row() *cells { return &cells{f, f.value} }

func (c *cells) word() string {
	c.value, c.rest, _ = strings.Cut(c.rest, ",")
	return c.value
}

func (c *cells) count() int {
	if c.word() == "" {
		return 0
	}
	return c.fields.count()
}

func (r Result) cells() []string { return []string{string(r.Conclusion), cell(r.Black), cell(r.White)} }

func (c *cells) result() Result { return Result{Conclusion(c.word()), c.count(), c.count()} }

func (l line) entrants(list []Entrant) line {
	for _, e := range list {
		// An ID of "0" keeps the row of an entrant without a name from being left out.
		l = l.row("entrant", strconv.Itoa(e.ID), textCell(e.Name), cell(e.Number), string(e.Status), flagCell(e.Claimed), cell(e.Namesake))
	}
	return l
}

func (f *fields) entrant() (e Entrant) {
	c := f.row()
	e.ID = c.count()
	c.word()
	e.Name, e.Number, e.Status, e.Claimed, e.Namesake = c.personName(), c.count(), Status(c.word()), c.count() == 1, c.count()
	return e
}

func (l line) tasks(list []Task) line {
	for _, t := range list {
		l = l.row("homework", cell(t.ID), string(t.Kind), textCell(t.Reference), textCell(t.Title))
	}
	return l
}

func (f *fields) task() (t Task) {
	c := f.row()
	t.ID, t.Kind = c.count(), TaskKind(c.word())
	c.word()
	t.Reference = c.text()
	c.word()
	t.Title = c.title()
	f.require(t.Reference != "" && len(t.Reference) <= maxTaskReferenceLength)
	return t
}

func (l line) work(list []Work) line {
	for _, w := range list {
		l = l.row("work", cell(w.Player), cell(w.Task), cell(int(w.Mark)))
	}
	return l
}

func (f *fields) work() Work {
	c := f.row()
	w := Work{c.count(), c.count(), Mark(c.count())}
	f.require(w.Mark <= SolvedAtOnce)
	return w
}

// CleanTitle is [CleanName] for the name of an event or a task, which may be as long as [MaxTitleLength].
func CleanTitle(typed string) (title string, ok bool) {
	title, _ = CleanName(typed)
	return title, utf8.RuneCountInString(title) <= MaxTitleLength
}

func (f *fields) title() string {
	title, ok := CleanTitle(f.text())
	if !ok {
		f.refusal = NameTooLong
	}
	return title
}

func (l line) settings(s *Settings) line {
	l = l.text("title", s.Name).word("system", string(s.System)).count("rounds", s.Rounds).
		number("size", int64(s.Size)).pace("pace", s.Pace).flag("otb", s.OverTheBoard).
		flag("unattended", s.Unattended).flag("closed", s.EntriesClosed).flag("bydiscs", s.ByDiscs)
	for _, start := range s.Starts {
		l = l.word("start", string(start))
	}
	return l
}

// read reports whether the field was one of its own.
func (s *Settings) read(f *fields) bool {
	switch f.name {
	case "title":
		s.Name = f.title()
	case "system":
		s.System = System(f.value)
	case "rounds":
		s.Rounds = f.count()
	case "size":
		s.Size = f.size()
	case "pace":
		s.Pace = f.pace()
	case "otb":
		s.OverTheBoard = f.flag()
	case "start":
		s.Starts = append(s.Starts, Start(f.value))
	case "unattended":
		s.Unattended = f.flag()
	case "closed":
		s.EntriesClosed = f.flag()
	case "bydiscs":
		s.ByDiscs = f.flag()
	default:
		return false
	}
	return true
}
