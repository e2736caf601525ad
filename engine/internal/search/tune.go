package search

// Settings being tuned.
var (
	TuneReply, TuneEndReply, TuneLook, TuneEndLook = 4, 10, 7, 14
	TuneTrust, TuneStatic                          = 120, 160
	solverEmpties, probeFromDepth                  = 11, 3
	TuneHand                                       = 10
)
