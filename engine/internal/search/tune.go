package search

// Settings being tuned.
var (
	TuneReply, TuneEndReply, TuneLook, TuneEndLook = 4, 10, 9, 14
	TuneTrust, TuneStatic                          = 140, 190
	solverEmpties, probeFromDepth                  = 11, 3
	TuneA, TuneB, TuneC                            = 0, 0, 0
	TuneHand                                       = 10
)
