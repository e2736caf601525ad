package event

import "cmp"

// This file tells whether a command that has waited would undo something newer.

// stamp records the last command that changed a score or a status.
type stamp struct {
	// By is the entrant who sent it, or zero for the organiser.
	By int `cbor:"1,keyasint,omitempty"`
	// Made is the revision that it made, and Given the one that [request.given] returned.
	Made  int64 `cbor:"2,keyasint,omitempty"`
	Given int64 `cbor:"3,keyasint,omitempty"`
}

// predates reports whether the command has waited since before a change.
func (r *request) predates(change int64) bool { return r.seen > 0 && r.seen < change }

// given returns the revision at which the command counts as given, in a draft. One that has
// waited keeps its own, so that those which waited with it can follow.
func (r *request) given(draft *Event) int64 {
	return min(cmp.Or(r.seen, draft.revision), draft.revision)
}

func (r *request) stamp(draft *Event) stamp {
	return stamp{By: r.holder, Made: draft.revision, Given: r.given(draft)}
}

// overtaken reports whether its sender gave a later command, or did not see somebody else's.
func (r *request) overtaken(last stamp) bool {
	if last.By == r.holder {
		return r.predates(last.Given)
	}
	return r.predates(last.Made)
}
