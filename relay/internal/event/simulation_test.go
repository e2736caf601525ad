package event_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"reversi/relay/internal/event"
	"reversi/relay/internal/letter"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// world is an event and its real rooms, with a post between them that cannot be trusted.
type world struct {
	t       *rapid.T
	event   *event.Event
	rooms   map[string]room.Room
	post    []letter.Letter
	at      room.Moment
	players int
	// keys holds each player's present key, by ID.
	keys map[int]string
	// sent counts the commands to rooms, and so numbers them.
	sent int64
	// reported holds what each room has said, by its code. If the post fails for longer than a
	// finished room lasts, a reminder makes the room again, and it may then say something else.
	reported map[string][]protocol.Result
	// roomOf holds the code of each board's latest room, by the numbers of its round and itself.
	roomOf map[[2]int]string
	seen   protocol.Event
	viewer event.Follower
}

func TestEachResultCountsOnceAndNoRoundIsStuckWhateverThePostDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWorld(t)
		actions := []func(){w.deliver, w.deliver, w.deliver, w.deliverAll, w.duplicate, w.lose, w.move, w.move, w.wait, w.organise}
		for range rapid.IntRange(20, 120).Draw(t, "steps") {
			actions[w.draw("action", len(actions))]()
		}
		w.finish()
	})
}

func newWorld(t *rapid.T) *world {
	delays := room.DefaultDelays()
	w := &world{
		t: t, event: new(event.Event), at: room.Moment{Now: time.Second, Delays: &delays}, players: rapid.IntRange(3, 6).Draw(t, "players"),
		rooms: map[string]room.Room{}, keys: map[int]string{}, reported: map[string][]protocol.Result{}, roomOf: map[[2]int]string{},
	}
	system := rapid.SampledFrom([]string{"system=swiss", "system=round-robin"}).Draw(t, "system")
	pace := rapid.SampledFrom([]string{"pace=3+2", "pace=1d"}).Draw(t, "pace")
	require.NoError(t, w.command("org", "create", "title=Open rounds=3 size=6 unattended=1", system, pace))
	for id := 1; id <= w.players; id++ {
		w.keys[id] = fmt.Sprint("player", id)
		require.NoError(t, w.command(w.keys[id], "enter", "name=Kim"))
	}
	require.NoError(t, w.command("org", "start", "round=1"))
	return w
}

func (w *world) draw(label string, n int) int { return rapid.IntRange(0, n-1).Draw(w.t, label) }

func (w *world) moment() event.Moment { return event.Moment{Now: w.at.Now} }

func (w *world) command(name, verb string, arguments ...string) error {
	cmd, err := protocol.ParseCommand(compose(name, verb, arguments))
	require.NoError(w.t, err)
	next, err := w.event.Apply(&cmd, w.moment())
	w.saveEvent(next, cmd.Verb)
	return err
}

// saveEvent checks that only the organiser changes a result, and that any other is its room's.
func (w *world) saveEvent(next *event.Event, cause protocol.Verb) {
	if next == w.event {
		return
	}
	for _, l := range next.Letters(w.event) {
		w.post, w.roomOf[[2]int{l.Order.Round, l.Order.Board}] = append(w.post, l), l.To
	}
	w.event = reloaded(w.t, next)
	before := w.seen
	for _, message := range w.viewer.Update(w.event.Bulletin(keyOf), w.at.Now) {
		reply, err := protocol.ParseReply(string(message))
		require.NoError(w.t, err)
		w.seen.Take(&reply)
	}
	for r, round := range w.seen.Rounds[:min(len(w.seen.Rounds), len(before.Rounds))] {
		for i, b := range round.Boards {
			if was := before.Rounds[r].Boards[i]; b.Result != was.Result && cause != protocol.Score {
				require.Zero(w.t, was.Result, "a result was replaced")
				if cause != protocol.SetStatus {
					require.Contains(w.t, w.reported[w.roomOf[[2]int{r + 1, i + 1}]], b.Result, "the result is not that of the board's room")
				}
			}
		}
	}
}

func (w *world) saveRoom(code string, next room.Room) {
	before := w.rooms[code]
	for _, l := range next.Letters(&before) {
		w.post = append(w.post, l)
		if r := l.Report; r.Conclusion != "" {
			w.reported[code] = append(w.reported[code], protocol.Result{Conclusion: r.Conclusion, Black: r.Black, White: r.White})
		}
	}
	if delete(w.rooms, code); next.Revision() != 0 {
		stored, err := room.Decode(next.Encode())
		require.NoError(w.t, err)
		w.rooms[code] = stored
	}
}

func (w *world) take() (l letter.Letter, ok bool) {
	if len(w.post) == 0 {
		return l, false
	}
	i := w.draw("letter", len(w.post))
	l, w.post = w.post[i], slices.Concat(w.post[:i], w.post[i+1:])
	return l, true
}

func (w *world) lose() { w.take() }

func (w *world) duplicate() {
	if l, ok := w.take(); ok {
		w.post = append(w.post, l, l)
	}
}

func (w *world) deliver() {
	if l, ok := w.take(); ok {
		w.hand(l)
	}
}

func (w *world) deliverAll() {
	for len(w.post) > 0 {
		l := w.post[0]
		w.post = w.post[1:]
		w.hand(l)
	}
}

func (w *world) hand(sent letter.Letter) {
	l, err := letter.Decode(sent.Encode())
	require.NoError(w.t, err)
	if l.Order != nil {
		w.saveRoom(l.To, w.rooms[l.To].Obey(l.To, l.Order, w.at))
	} else {
		w.saveEvent(w.event.Receive(l.Report, w.moment()), "")
	}
}

func (w *world) roomCodes() []string { return slices.Sorted(maps.Keys(w.rooms)) }

// move plays some moves in a room, or the whole game, and may then resign.
func (w *world) move() {
	codes := w.roomCodes()
	if len(codes) == 0 {
		return
	}
	code := codes[w.draw("room", len(codes))]
	for range []int{1, 2, 40}[w.draw("moves", 3)] {
		r := w.rooms[code]
		game, err := r.View(w.at.Now).Replay()
		require.NoError(w.t, err)
		if state := game.State(); !state.Over() {
			w.sendToRoom(code, protocol.Command{Verb: protocol.Move, Square: state.Size().Square(state.LegalMoves(state.Player())[0])})
		}
	}
	if w.draw("resigns", 3) == 0 {
		w.sendToRoom(code, protocol.Command{Verb: protocol.Resign})
	}
}

// sendToRoom tries each player's key, until the room takes the command.
func (w *world) sendToRoom(code string, cmd protocol.Command) {
	r := w.rooms[code]
	w.sent++
	cmd.Version, cmd.Code, cmd.ID, cmd.Revision = protocol.Version, code, w.sent, r.Revision()
	for id := 1; id <= w.players; id++ {
		cmd.Key = keyOf(w.keys[id])
		if next, _, err := r.ApplyKeyed(cmd, w.at); err == nil {
			w.saveRoom(code, next)
			return
		}
	}
}

func (w *world) wait() {
	w.pass([]time.Duration{time.Second, 25 * time.Second, 4 * time.Minute, 30 * time.Hour}[w.draw("wait", 4)])
}

func (w *world) pass(d time.Duration) {
	w.at.Now += d
	for _, code := range w.roomCodes() {
		w.saveRoom(code, w.rooms[code].Advance(w.at))
	}
	w.saveEvent(w.event.Advance(w.moment()), "")
}

// organise sends a command that may well be refused.
func (w *world) organise() {
	id := 1 + w.draw("player", w.players)
	player, round := fmt.Sprint("player=", id), fmt.Sprint("round=", max(w.seen.Round, 1))
	switch w.draw("command", 6) {
	case 0:
		_ = w.command("org", "start", fmt.Sprint("round=", w.seen.Round+1))
	case 1:
		_ = w.command("org", "take-back", round)
	case 2:
		_ = w.command("org", "score", round, "board=1 result=played,18,18")
	case 3:
		_ = w.command("org", "status", player, "status="+[]string{"playing", "sitting-out", "withdrawn"}[w.draw("status", 3)])
	case 4:
		w.keys[id] += "+"
		require.NoError(w.t, w.command("org", "give-back", player, "ticket="+w.keys[id]))
	default:
		w.saveEvent(w.event.Rewound(w.event.Revision()), "")
	}
}

// finish lets the post work again. From then on, time and the Start button must be enough.
func (w *world) finish() {
	for id := 1; id <= w.players; id++ {
		_ = w.command("org", "status", fmt.Sprint("player=", id), "status=playing") // refused for one who is not on the schedule
	}
	for !w.seen.Over {
		// A lost order takes one wait to be sent again, and its game another to be forfeited.
		for round, waits := w.seen.Round, 0; w.seen.Round == round && w.seen.Unfinished > 0; waits++ {
			require.Less(w.t, waits, 2, "round %d is stuck", round)
			w.deliverAll()
			w.pass(30 * time.Hour)
			w.deliverAll()
		}
		if w.seen.Unfinished == 0 && !w.seen.Over {
			require.NoError(w.t, w.command("org", "start", fmt.Sprint("round=", w.seen.Round+1)))
		}
	}
	discs := map[int]int{}
	for _, round := range w.seen.Rounds {
		for _, b := range round.Boards {
			discs[b.Black], discs[b.White] = discs[b.Black]+b.Result.Black, discs[b.White]+b.Result.White
		}
		for _, id := range round.Byes {
			discs[id] += 22
		}
	}
	for _, row := range w.seen.Standings {
		require.Equal(w.t, discs[row.Player], row.Discs)
	}
}
