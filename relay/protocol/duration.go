//go:build !js

package protocol

import "time"

// Duration is a [time.Duration], except in the page.
type Duration = time.Duration
