package charset

import (
	"bytes"
	"io"
	"syscall/js"
)

// readNamed returns nil if there is no charset of that name. The decoder is the
// browser's, since the tables would add a third to the worker's download.
func readNamed(input io.Reader, name string) io.Reader {
	defer func() { _ = recover() }() // an unknown name throws
	return &browserReader{input: input, decoder: js.Global().Get("TextDecoder").New(name)}
}

type browserReader struct {
	input   io.Reader
	decoder js.Value
	text    bytes.Buffer
	err     error
}

func (r *browserReader) Read(p []byte) (int, error) {
	for r.text.Len() == 0 && r.err == nil {
		var n int
		n, r.err = r.input.Read(p)
		encoded := js.Global().Get("Uint8Array").New(n)
		js.CopyBytesToJS(encoded, p[:n])
		// While it streams, the decoder keeps a character that this piece cuts in two.
		r.text.WriteString(r.decoder.Call("decode", encoded, map[string]any{"stream": r.err == nil}).String())
	}
	if r.text.Len() == 0 {
		return 0, r.err
	}
	return r.text.Read(p)
}
