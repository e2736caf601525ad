package server

// Hubs returns the number of rooms in memory.
func (s *Server) Hubs() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.hubs)
}
