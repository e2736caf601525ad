package analysis

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// fieldsBeforeStudy is the most fields that a place and its task take.
const fieldsBeforeStudy = 10

// bookmark holds what the link leaves out: who "You" is, the place, and any task.
func (w *workspace) bookmark() mode.Bookmark {
	s := w.study
	fields := []string{string(s.voice.Roles[0]), string(s.voice.Roles[1]), string(s.at), string(s.line), mode.Flag(s.lookingBack)}
	if s.task != nil {
		a, tried := s.task.answer(), ""
		if a.made() {
			tried = s.square(a.tried)
		}
		fields = append(fields, tried, mode.Flag(a.hinted), mode.Flag(a.revealed))
	}
	if d, ok := s.task.(*drill); ok {
		plies := ""
		for _, ply := range d.plies {
			plies = ui.Join(" ", plies, strconv.Itoa(ply))
		}
		fields = append(fields, plies, strconv.Itoa(d.index))
	}
	if w.saved.ID != "" {
		// A link that was cut brings back only a part of the tree, which must not replace the whole.
		edition := ui.Either(w.address.cut, "", string(w.saved.Edition))
		fields = append(append(fields, make([]string, fieldsBeforeStudy-len(fields))...), w.saved.ID, edition)
	}
	return mode.NewBookmark(fields...)
}

// cutRoles reads the start of a bookmark, which is needed before a workspace is made.
func cutRoles(b mode.Bookmark) (roles [2]news.Role, rest mode.Bookmark) {
	var names [2]string
	rest = b.Read(&names[0], &names[1])
	for side, name := range names {
		switch role := news.Role(name); role {
		case news.You, news.Opponent, news.Computer:
			roles[side] = role
		}
	}
	return roles, rest
}

// resume goes to a bookmark, unless the tree does not hold its place.
func (w *workspace) resume(b mode.Bookmark) {
	var at, line, lookingBack, tried, hinted, revealed, plies, index, study, edition string
	s := w.study
	_, rest := cutRoles(b)
	rest.Read(&at, &line, &lookingBack, &tried, &hinted, &revealed, &plies, &index, &study, &edition)
	if w.saved.ID == "" {
		w.saved = mode.SavedStudy{ID: study, Edition: keep.Edition(edition)}
	}
	place := tree.Path(at)
	s.untouched = s.untouched && b == ""
	if rest == "" || b == w.bookmark() || !s.holds(place) {
		return
	}
	if !w.isExercise() {
		s.goTo(place)
		if onward := tree.Path(line); s.holds(onward) && place.Within(onward) {
			s.line = onward
		}
		s.lookingBack = lookingBack != "" && place != "" && place.Within(s.tree.Played())
		w.resumeDrill(plies, ui.Number(index))
	}
	if s.task != nil {
		a := attempt{tried: engine.NoCell, hinted: hinted != "", revealed: revealed != ""}
		if after, err := s.game().PlayTranscript(tried); err == nil && after.Len() == s.at.Len()+1 {
			a.tried = after.State().Last()
		}
		*s.task.answer() = a
	}
}

func (w *workspace) resumeDrill(list string, index int) {
	var plies []int
	for number := range strings.SplitSeq(list, " ") {
		ply := ui.Number(number)
		if number != strconv.Itoa(ply) || ply < w.verdicts.imposed || ply >= len(w.verdicts.played) {
			return
		}
		plies = append(plies, ply)
	}
	if index < len(plies) {
		w.startDrill(plies, index)
	}
}
