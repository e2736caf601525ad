package event

import "slices"

// These return a changed copy of a list, since earlier revisions share the original.

func with[T any](list []T, i int, item T) []T {
	list = slices.Clone(list)
	list[i] = item
	return list
}

func without[T any](list []T, i int) []T { return slices.Concat(list[:i], list[i+1:]) }

// appendLatest drops the oldest items beyond a limit.
func appendLatest[T any](list []T, item T, limit int) []T {
	return append(slices.Clone(list[max(0, len(list)+1-limit):]), item)
}
