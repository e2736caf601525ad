// Command sample uses what the runtime reads its tables for: growing stacks,
// collecting garbage under live frames, recovering from panics, and telling its
// own goroutines from the program's.
package main

import "runtime"

type link struct {
	next  *link
	value int
}

func (l link) get() int { return l.value }

//go:noinline
func descendAndCollect(depth int, above *link) int {
	here := &link{above, depth}
	if depth == 0 {
		runtime.GC()
		return 0
	}
	return descendAndCollect(depth-1, here) + here.value
}

func recovered(fault func()) (message string) {
	defer func() { message = recover().(error).Error() }()
	fault()
	return ""
}

func main() {
	var cells []int
	var getter interface{ get() int } = (*link)(nil)
	println(descendAndCollect(2000, nil))
	println(recovered(func() { cells[len(cells)+3]++ }))
	println(recovered(func() { getter.get() }))
	println("goroutines:", runtime.NumGoroutine())
}
