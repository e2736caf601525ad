//go:build !js

package charset

import "golang.org/x/text/encoding/htmlindex"

// Named returns the decoder of a charset, or nil if there is none of that name.
func Named(name string) Decoder {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil
	}
	decoder := encoding.NewDecoder()
	return func(encoded []byte) string {
		text, _ := decoder.Bytes(encoded) // damage is replaced, not reported
		return string(text)
	}
}
