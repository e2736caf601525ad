package session

import (
	"slices"
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// Filing puts each finished game of a room among the player's games, once, whichever
// connection or tab has heard of its end. It then lets go of the seats of [Concluded] rooms.
type Filing struct {
	page  *ui.Context
	store *keep.Store
	// added holds the endings that this tab has filed.
	added map[string]bool
	// unstored holds, for each seat, the latest of those that the storage has yet to take.
	unstored map[keep.SeatID]ending
	// settled holds the revision of each seat's room that left nothing to do.
	settled map[string]int64
	// version is that of the rooms when they all were.
	version int
	// slow holds the games of the slow rooms at a version.
	slow        []keep.Archive
	slowVersion int
}

// ending is a room's finished game, with its [endingName].
type ending struct {
	name string
	game keep.Listing
}

// NewFiling returns one that has looked at no room.
func NewFiling(page *ui.Context, store *keep.Store) *Filing {
	return &Filing{page: page, store: store, added: map[string]bool{}, unstored: map[keep.SeatID]ending{}, settled: map[string]int64{}}
}

// Update follows every event. It waits for what other tabs have done, since the player may
// have removed the game there, and for the first read, which may bring a room's seat.
func (f *Filing) Update() {
	if f.wantSlowGames(); f.version == f.store.Rooms.Version() || !f.store.Started() {
		return
	}
	if f.dropCopies(); f.store.On() && f.store.Reading() {
		return
	}
	waiting := false
	for _, id := range f.store.Rooms.IDs() {
		seat := keep.SeatID(id)
		// No other tab can file the game of a seat that only this one has, so being hidden is no reason to wait.
		onlyHere := f.store.HasSeat(seat) && !f.store.SeatLasts(seat)
		switch room := f.store.RoomOf(seat); {
		case f.store.CatchingUp() && !onlyHere:
			waiting = true
		case !f.store.HasSeat(seat):
			f.store.Rooms.Remove(id) // written just as another tab forgot the seat
		case f.settled[id] != room.Latest.Revision && f.tidy(seat, &room):
			f.settled[id] = room.Latest.Revision
		}
		waiting = waiting || f.store.Rooms.Has(id) && f.settled[id] != f.store.RoomOf(seat).Latest.Revision
	}
	if !waiting {
		f.version = f.store.Rooms.Version()
	}
}

// wantSlowGames has them at hand for [unfile].
func (f *Filing) wantSlowGames() {
	if version := f.store.Rooms.Version(); version != f.slowVersion {
		f.slow, f.slowVersion = nil, version
		for _, id := range f.store.Rooms.IDs() {
			if room := f.store.RoomOf(keep.SeatID(id)); room.Latest.Pace.Slow() {
				f.slow = append(f.slow, f.store.Games.ArchiveOf(gameID(&room.Latest)))
			}
		}
	}
	for _, game := range f.slow {
		f.store.Want(game)
	}
}

// dropCopies gives up this tab's copy of a game that another tab has since stored or removed. With
// remembering off each tab has its own, and turning it on would store one that the player has removed.
func (f *Filing) dropCopies() {
	for seat, copied := range f.unstored {
		if f.store.RoomOf(seat).Filed != copied.name {
			continue
		}
		if delete(f.unstored, seat); f.store.Games.OnlyHere(copied.game.ID) {
			f.store.Games.RemoveLine(copied.game.ID, copied.game.Line)
		}
	}
}

// tidy reports whether nothing is left to do for a room as it stands.
func (f *Filing) tidy(seat keep.SeatID, room *keep.Room) (done bool) {
	filed := f.file(seat, room)
	if !Concluded(&room.Latest) {
		return filed
	}
	// A slow room's player may be days away, and its seat is how they will hear of the end.
	unseen := room.Latest.Pace.Slow() && !Concluded(&room.Seen)
	if !unseen && (filed || !f.store.On()) && len(f.store.Unsent(seat)) == 0 {
		f.store.ForgetSeat(seat)
	}
	return false
}

// file reports whether the room's game needs no more filing.
func (f *Filing) file(seat keep.SeatID, room *keep.Room) (done bool) {
	game, ended := endedGame(&room.Latest, false)
	name := endingName(&room.Latest)
	if !ended || room.Filed == name {
		return true
	}
	if !f.added[game.ID+name] {
		f.added[game.ID+name] = true
		fileGame(f.page, f.store, room, false)
	}
	known, _ := f.store.Games.Get(game.ID)
	removed := !slices.ContainsFunc(known.Lines, func(l keep.Line) bool { return game.Begins(&l) })
	if done = removed || f.store.Games.Stored(game.ID); done {
		room.Filed = name
		f.store.Rooms.Set(string(seat), *room)
		delete(f.unstored, seat)
	} else {
		f.unstored[seat] = ending{name, game}
	}
	return done
}

// endingName tells apart the ways that a room's games have ended.
func endingName(room *protocol.Snapshot) string {
	return ui.Join("/", strconv.Itoa(int(room.Game)), room.Moves, string(room.Ending))
}

// fileGame files a room's game if it has ended and is not filed yet.
func fileGame(page *ui.Context, store *keep.Store, room *keep.Room, gone bool) {
	if game, ended := endedGame(&room.Latest, gone); ended && room.Filed != endingName(&room.Latest) {
		game.At, game.Order = page.Now, store.NextOrder()
		store.Games.Add(game.ID, keep.Game{Lines: []keep.Line{game.Line}})
	}
}

func gameID(room *protocol.Snapshot) string {
	return "room-" + ui.Either(room.Token == "", room.Code, room.Token) + "-" + strconv.Itoa(int(room.Game))
}

// unfile takes back a game that was filed while its room was missing, here or wherever a saved file came from.
func unfile(store *keep.Store, room *protocol.Snapshot) {
	filed, _ := store.Games.Get(gameID(room))
	for _, line := range filed.Lines {
		if strings.HasPrefix(room.Moves, line.Path()) && mayComeBack(room) {
			store.Games.RemoveLine(gameID(room), line)
		}
	}
}

// endedGame returns a room's game if it has ended. In a room that is gone, a game with a clock
// has ended somehow, and is kept as far as it was seen.
func endedGame(room *protocol.Snapshot, gone bool) (game keep.Listing, ended bool) {
	played, err := room.Replay()
	unstarted := played.Len() == 0 || room.Pairing.Strangers && played.Len() == 1
	if err != nil || unstarted || room.Pairing.Unplayed != "" {
		return game, false
	}
	game.ID = gameID(room)
	game.Line = keep.LineOf(played, room.Outcome(played.State()))
	game.Imposed, game.Players = room.Start.Imposed(), Players(room)
	game.Finished = game.Finished || gone && !room.Pace.Casual() && room.Opponent != protocol.Vacant
	return game, game.Finished
}

// Players returns who holds each colour, as a seat's player sees them.
func Players(room *protocol.Snapshot) news.Players {
	if room.Revision == 0 {
		return news.Players{}
	}
	players := news.Against(news.Opponent, room.Player(room.You))
	players.Names = [2]string{room.Names[room.First], room.Names[room.First.Other()]}
	return players
}

// noteSnapshot keeps the relay's latest word to a seat.
func noteSnapshot(page *ui.Context, store *keep.Store, seat keep.SeatID, latest *protocol.Snapshot) {
	unfile(store, latest)
	room := store.RoomOf(seat)
	// After a restore from a backup, a revision can come again with another game.
	sameGame := endingName(latest) == endingName(&room.Latest)
	if !store.HasSeat(seat) || sameGame && latest.Revision == room.Latest.Revision && room.Missing == 0 {
		return
	}
	if !sameGame {
		fileGame(page, store, &room, false) // at the last moment, if Filing has had to wait
	}
	room.Latest, room.Missing = *latest, 0
	store.Rooms.Set(string(seat), room)
}

// Forget forgets a seat at the player's wish, and keeps its game if that has ended. A request for it is withdrawn.
func Forget(page *ui.Context, store *keep.Store, seat keep.SeatID) {
	room, awaited := store.RoomOf(seat), store.AwaitsSeat(seat)
	fileGame(page, store, &room, false)
	if store.ForgetSeat(seat); awaited {
		cancel(store, seat)
	}
}
