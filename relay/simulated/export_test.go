package simulated

import "reversi/relay/internal/room"

func (r *Relay) SetDelays(delays room.Delays) { r.at.Delays = &delays }
