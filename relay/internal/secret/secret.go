// Package secret derives what the relay stores and shows from the keys that players hold.
package secret

import (
	"crypto/sha256"

	"reversi/relay/protocol"
)

// Digest stands for a key, so that a copy of the store opens no seat.
// Keys are 130 random bits, which need neither salt nor a slow hash.
type Digest [16]byte

// DigestOf is the same for a seat and for a place in an event, so one key opens both.
func DigestOf(key string) Digest {
	sum := sha256.Sum256([]byte("seat" + key))
	return Digest(sum[:])
}

// Code returns the code that a seed gives for one purpose. No purpose may be the beginning
// of another: then nobody can choose a seed that takes the code of something else.
func Code(purpose, seed string) string {
	sum := sha256.Sum256([]byte(purpose + seed))
	return protocol.Spell(sum[:protocol.CodeLength])
}
