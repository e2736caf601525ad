package app

import (
	"strconv"

	"reversi/relay/protocol"
)

// report words what has changed in the room since an earlier snapshot, apart
// from the moves.
func (s *step) report(before *protocol.Snapshot) {
	now := &s.Room.Snapshot
	if now.Closed != "" {
		return
	}
	s.reportPresence(before.Opponent)
	if before.Request.ID != now.Request.ID || before.Request.Outcome != now.Request.Outcome {
		s.reportRequest(before.Revision > 0)
	}
	if !s.Room.Inviting() && (before.Game != now.Game || before.Opponent == protocol.Vacant) {
		s.whisper(ColourNote, "")
	}
	if before.Revision == 0 || s.Room.Hosting() {
		return
	}
	switch {
	case now.Aid && !before.Aid:
		s.say("room.aid-on", "")
	case before.Aid && !now.Aid:
		s.say("room.aid-off", "")
	}
	if before.Size != now.Size && before.Game == now.Game {
		s.say("room.resized", strconv.Itoa(int(now.Size)))
	}
}

// Notes whose words depend on the whole state, and are left to the view.
const (
	// ColourNote tells which side this player has.
	ColourNote = "colour"
	// RequestNote tells what the open request asks.
	RequestNote = "request"
)

func (s *step) reportPresence(before protocol.Presence) {
	switch now := s.Room.Snapshot.Opponent; {
	case now == before:
	case now == protocol.Absent:
		s.whisper("room.opponent-away", "")
	case before == protocol.Vacant:
		s.say("room.opponent-joined", "")
		s.ring(CallSound)
	case before == protocol.Absent:
		s.say("room.opponent-back", "")
	}
}

// reportRequest leaves out an outcome from before this page's time.
func (s *step) reportRequest(witnessed bool) {
	side := ".theirs"
	if s.Room.Asked() {
		side = ".mine"
	}
	if s.Room.RequestOpen() {
		s.whisper(RequestNote, "")
		s.ring(CallSound)
	} else if witnessed {
		s.say("request."+string(s.Room.Snapshot.Request.Outcome)+side, "")
	}
}
