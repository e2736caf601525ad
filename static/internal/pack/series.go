package pack

import "encoding/binary"

// series holds numbers that have been taken out of the module, as signed varints.
type series []byte

func (s *series) add(number int) { *s = binary.AppendVarint(*s, int64(number)) }
