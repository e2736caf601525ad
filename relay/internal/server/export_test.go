package server

// Hubs returns the number of rooms, events and queues in memory.
func (s *Server) Hubs() int { return s.host.Rooms.Len() + s.host.Events.Len() + s.host.Queue.Len() }
