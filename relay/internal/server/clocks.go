package server

import "reversi/relay/protocol"

// followOutages tells timed rooms when their clocks stop for the store's sake, and
// when they start again. Nothing can be stored meanwhile, so no change would.
func (s *Server) followOutages() {
	stopped := false
	s.every(patrolInterval, func() {
		if s.outage() == stopped {
			return
		}
		stopped = !stopped
		s.eachTable(func(t *table) {
			if _, running := t.room.OnClock(); running {
				t.tellAll()
			}
		})
	})
}

// showOutage stops a snapshot's clock where an outage under way will leave it.
func (t *table) showOutage(s *protocol.Snapshot) {
	if _, running := t.room.OnClock(); running && t.server.outage() {
		s.Clocks = t.room.View(t.server.latestOutage().from).Clocks
		s.Running, s.Turn, s.Pause = false, 0, 0
	}
}
