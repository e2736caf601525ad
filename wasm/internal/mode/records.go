package mode

// OfficialWanted asks for the tournament count to be turned on.
type OfficialWanted struct{}
