package mode

// OwnReportWanted asks for the report on the finished games of "My games".
type OwnReportWanted struct{}

// Opens implements [Opening].
func (OwnReportWanted) Opens() Layer { return Study }
