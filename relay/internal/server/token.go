package server

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/base32"

	"reversi/relay/protocol"
)

// tokens turns a room's code into the token with which it is watched, and back.
// A token is the code encrypted with the store's secret, so finding its room
// needs no index, and a wrong one is known without asking the store.
type tokens struct {
	block    cipher.Block
	spelling *base32.Encoding
}

func newTokens(secret [32]byte) tokens {
	block, _ := aes.NewCipher(secret[:]) // fails only for a key of another length
	digits := make([]byte, 32)
	for i := range digits {
		digits[i] = byte(i)
	}
	return tokens{block, base32.NewEncoding(protocol.Spell(digits)).WithPadding(base32.NoPadding)}
}

// of pads the code with zeros to one block.
func (k tokens) of(code string) string {
	var block [aes.BlockSize]byte
	copy(block[:], code)
	k.block.Encrypt(block[:], block[:])
	return k.spelling.EncodeToString(block[:])
}

func (k tokens) code(token string) (code string, ok bool) {
	block, err := k.spelling.DecodeString(token)
	if err != nil || len(block) != aes.BlockSize {
		return "", false
	}
	k.block.Decrypt(block, block)
	code = string(block[:protocol.CodeLength])
	return code, k.of(code) == token
}
