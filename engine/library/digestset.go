package library

import "math/bits"

// digestSet is a table with open addressing. A map would hash each digest again, which in
// WebAssembly makes a large library a tenth of a second slower to open.
type digestSet []uint64

// newDigestSet has room for so many digests.
func newDigestSet(most int) digestSet { return make(digestSet, 1<<bits.Len(uint(most+most/4))) }

// add reports whether a digest is new.
func (s digestSet) add(digest uint64) bool {
	digest = max(digest, 1) // zero marks a free place
	for at := digest; ; at++ {
		switch place := &s[at&uint64(len(s)-1)]; *place {
		case digest:
			return false
		case 0:
			*place = digest
			return true
		}
	}
}
