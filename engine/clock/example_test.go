package clock_test

import (
	"fmt"

	"reversi/engine"
	"reversi/engine/clock"
)

// The clock starts once each side has moved. Black then thinks for ten seconds,
// and earns the increment.
func Example() {
	control, _ := clock.ParseControl("3+2")
	c := clock.New(control)
	c = c.Press(engine.Black, engine.White, 0)
	c = c.Press(engine.White, engine.Black, 5*clock.Second)
	c = c.Press(engine.Black, engine.White, 15*clock.Second)

	now := 45 * clock.Second
	fmt.Println(c.Left(engine.Black, now)/clock.Second, c.Left(engine.White, now)/clock.Second)
	fmt.Println(c.Expired(now), c.Expired(now+3*clock.Minute))
	// Output:
	// 172 150
	// false true
}
