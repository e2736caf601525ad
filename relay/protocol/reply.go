package protocol

// Reply is a message from the relay.
type Reply struct {
	Verb Verb
	// Reason and ID tell why which command was Refused. ID is zero for an
	// opening command, and for one that could not be read. Preview and Left
	// repeat their command's ID too.
	Reason Refusal
	ID     int64
	// Snapshot goes with Room, Preview and View, and with Refused if the
	// connection has a seat. Otherwise its Revision is zero, and it holds at
	// most the Token of a room that cannot be watched.
	Snapshot Snapshot
	// Phrase and By go with Said.
	Phrase Phrase
	By     Seat
	// PublicKey goes with the answer to PushKey.
	PublicKey string
	// Queue goes with a verb that is [Verb.OfQueue], and with no other.
	Queue *QueueReply
	// Event goes with a verb that is [Verb.OfEvent], and with no other.
	Event *EventReply
}

// Refuse returns the reply that refuses a command. The relay adds a seat's snapshot to a [Refused].
func (c *Command) Refuse(reason Refusal) Reply {
	reply := Reply{Verb: c.Verb.Refusal(), Reason: reason, ID: c.ID}
	switch {
	case c.Verb.OfEvent():
		reply.Event = new(EventReply)
		reply.Event.Code = c.Code
	case c.Verb == Watch:
		reply.Snapshot.Token = c.Token
	}
	return reply
}

// Append appends the wire form of r to buffer.
func (r Reply) Append(buffer []byte) []byte {
	l := line(append(buffer, r.Verb...)).word("reason", string(r.Reason)).number("id", r.ID)
	switch {
	case r.Event != nil:
		return r.Event.append(l)
	case r.Queue != nil:
		return r.Queue.append(l)
	case r.Verb == Said:
		return l.word("phrase", string(r.Phrase)).word("by", r.By.String())
	case r.Verb == PushDone:
		return l.word("key", r.PublicKey)
	}
	s := &r.Snapshot
	if s.Revision == 0 {
		return l.word("token", s.Token)
	}
	return s.append(l, s.Claim > 0 || r.Verb != Preview && r.Verb != View)
}

// ParseReply reads the relay's message. The error is [UnknownCommand] for a
// verb from a later release, which a client skips, or [Malformed].
func ParseReply(message string) (Reply, error) {
	verb, f := split(message)
	r := Reply{Verb: verb}
	switch {
	case verb.OfEvent():
		r.Event = new(EventReply)
	case verb.OfQueue():
		r.Queue = new(QueueReply)
	}
	for f.next() {
		switch {
		case f.name == "reason":
			r.Reason = Refusal(f.value)
		case f.name == "id":
			r.ID = f.number()
		case r.Event != nil:
			r.Event.read(&f)
		case r.Queue != nil:
			r.Queue.read(&f)
		case verb == Said && f.name == "phrase":
			r.Phrase = Phrase(f.value)
		case verb == Said && f.name == "by":
			r.By = f.seat()
		case verb == PushDone && f.name == "key":
			r.PublicKey = f.value
		default:
			r.Snapshot.read(&f)
		}
	}
	switch verb {
	case Ping, Pong, Left, Said, PushDone, QueueWaiting, QueueCall:
	case QueueMatched:
		f.require(isCode(r.Queue.Room))
	case Room, Preview, View:
		f.require(r.Snapshot.Revision > 0)
	case Refused, Unsaid, PushRefused, QueueRefused:
		f.require(r.Reason != "")
	default:
		complete, known := r.Event.complete(verb)
		if !known {
			return Reply{}, UnknownCommand
		}
		f.require(complete)
	}
	if f.malformed || f.refusal != "" || r.Snapshot.Revision > 0 && !r.Snapshot.Size.Valid() {
		return Reply{}, Malformed
	}
	return r, nil
}
