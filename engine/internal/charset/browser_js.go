package charset

import "syscall/js"

// Named returns the decoder of a charset, or nil if there is none of that name. It
// is the browser's, since the tables would add a third to the worker's download.
func Named(name string) Decoder {
	defer func() { _ = recover() }() // an unknown name throws
	decoder := js.Global().Get("TextDecoder").New(name)
	return func(encoded []byte) string {
		array := js.Global().Get("Uint8Array").New(len(encoded))
		js.CopyBytesToJS(array, encoded)
		return decoder.Call("decode", array).String()
	}
}
