package engine

type MoveError = moveError

var ErrPosition, ErrNoUndo = errPosition, errNoUndo
