package turning_test

import (
	"fmt"

	"reversi/engine/review/turning"
)

func Example() {
	fmt.Println(turning.Points([]int{0, 6, 4, 0, 12, 6}))
	// Output: [4 1 5]
}
