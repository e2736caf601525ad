package job

import "reversi/engine"

// Encode returns the request as bytes.
func (r Request) Encode() []byte {
	var c codec
	c.request(&r)
	return c.bytes
}

// DecodeRequest is the inverse of [Request.Encode].
func DecodeRequest(bytes []byte) (r Request) {
	(&codec{bytes, true}).request(&r)
	return r
}

// Encode returns the reply as bytes.
func (r Reply) Encode() []byte {
	var c codec
	c.reply(&r)
	return c.bytes
}

// DecodeReply is the inverse of [Reply.Encode].
func DecodeReply(bytes []byte) (r Reply) {
	(&codec{bytes, true}).reply(&r)
	return r
}

// codec reads or writes. One list of fields serves both ways, so they cannot
// drift apart; encoding/gob and encoding/json are too heavy for the page.
type codec struct {
	bytes   []byte
	reading bool
}

func (c *codec) request(r *Request) {
	c.numbers(&r.ID.Game, &r.ID.Request, (*int)(&r.Move), &r.Level, (*int)(&r.Size), &r.Empties, &r.Depth, &r.Effort, &r.Limit, &r.Seed, &r.Milliseconds)
	c.texts((*string)(&r.Kind), &r.Text)
	c.flags(&r.Official, &r.Imposed)
	c.record(&r.Record)
	c.query(&r.Query)
}

func (c *codec) reply(r *Reply) {
	c.numbers(&r.ID.Game, &r.ID.Request, (*int)(&r.Move), &r.Refused, &r.Width, &r.Megabytes)
	c.flags(&r.Failed, &r.HasTables)
	c.texts(&r.Text)
	list(c, &r.Records, c.record)
	list(c, &r.Refusals, c.sentence)
	c.opened(&r.Opened)
	c.found(&r.Found)
	c.verdict(&r.Verdict)
	list(c, &r.Following, c.verdict)
	list(c, &r.Book, c.value)
	list(c, &r.Figures, c.figure)
}

func (c *codec) record(r *Record) {
	c.numbers(&r.Number, &r.Scores[0], &r.Scores[1], &r.Imposed)
	c.texts(&r.Start, &r.Moves, &r.Names[0], &r.Names[1], &r.Date, &r.Disputed)
	c.texts(&r.Tree, &r.Event, &r.Round, &r.Ratings[0], &r.Ratings[1], &r.CutOff, &r.UnreadFields, &r.UnreadText)
	c.flags(&r.Pruned, &r.Official)
}

func (c *codec) sentence(s *Sentence) {
	c.texts(&s.Key)
	list(c, &s.Blanks, func(blank *string) { c.texts(blank) })
	c.cells(&s.Cells)
}

func (c *codec) cells(cells *[]engine.Cell) {
	list(c, cells, func(cell *engine.Cell) { c.numbers((*int)(cell)) })
}

func list[T any](c *codec, items *[]T, item func(*T)) {
	n := len(*items)
	if c.numbers(&n); c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range n {
		item(&(*items)[i])
	}
}

// numbers are 32 bits each.
func (c *codec) numbers(numbers ...*int) {
	for _, n := range numbers {
		if b := c.bytes; c.reading {
			*n, c.bytes = int(int32(b[0])|int32(b[1])<<8|int32(b[2])<<16|int32(b[3])<<24), b[4:]
		} else {
			c.bytes = append(c.bytes, byte(*n), byte(*n>>8), byte(*n>>16), byte(*n>>24))
		}
	}
}

func (c *codec) flags(flags ...*bool) {
	for _, flag := range flags {
		n := 0
		if *flag {
			n = 1
		}
		if c.numbers(&n); c.reading {
			*flag = n == 1
		}
	}
}

func (c *codec) texts(texts ...*string) {
	for _, text := range texts {
		n := len(*text)
		if c.numbers(&n); c.reading {
			*text, c.bytes = string(c.bytes[:n]), c.bytes[n:]
		} else {
			c.bytes = append(c.bytes, *text...)
		}
	}
}
