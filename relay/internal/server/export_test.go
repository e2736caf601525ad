package server

// Hubs returns the number of rooms and events in memory.
func (s *Server) Hubs() int { return s.host.Rooms.Len() + s.host.Events.Len() }
