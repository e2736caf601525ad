package bundle

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/andybalholm/brotli"
)

// quickSize is the largest file whose brotli form is worth waiting for. A
// module takes seconds, so its first visitors get gzip.
const quickSize = 64 << 10

// slowWork lets one large file be compressed at a time, so that games keep
// the other cores.
var slowWork sync.Mutex

// asset is one file. Each compressed form is made once, when first wanted.
type asset struct {
	plain    []byte
	modified time.Time
	hash     string

	gzip, brotli  func() []byte
	brotliStarted sync.Once
	brotliReady   atomic.Bool
}

func newAsset(content []byte, modified time.Time) *asset {
	sum := sha256.Sum256(content)
	a := &asset{plain: content, modified: modified, hash: hex.EncodeToString(sum[:10])}
	a.gzip = sync.OnceValue(func() []byte {
		var packed bytes.Buffer
		return compress(content, gzip.NewWriter(&packed), &packed)
	})
	a.brotli = sync.OnceValue(func() []byte {
		defer a.brotliReady.Store(true)
		if len(content) > quickSize {
			slowWork.Lock()
			defer slowWork.Unlock()
		}
		var packed bytes.Buffer
		return compress(content, brotli.NewWriterLevel(&packed, brotli.BestCompression), &packed)
	})
	return a
}

func compress(content []byte, compressor io.WriteCloser, packed *bytes.Buffer) []byte {
	// Writes to a bytes.Buffer cannot fail.
	_, _ = compressor.Write(content)
	_ = compressor.Close()
	return bytes.Clone(packed.Bytes())
}

// encoded returns the best form that the client accepts and need not wait for.
func (a *asset) encoded(acceptEncoding string) (encoding string, body []byte) {
	takesBrotli, takesGzip := accepts(acceptEncoding, "br"), accepts(acceptEncoding, "gzip")
	switch {
	case takesBrotli && (!takesGzip || len(a.plain) <= quickSize || a.brotliReady.Load()):
		encoding, body = "br", a.brotli()
	case takesGzip:
		encoding, body = "gzip", a.gzip()
		if takesBrotli {
			a.brotliStarted.Do(func() { go a.brotli() })
		}
	}
	if encoding == "" || len(body) >= len(a.plain) {
		return "", a.plain
	}
	return encoding, body
}

func accepts(acceptEncoding, encoding string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(acceptEncoding), ",") {
		name, parameter, _ := strings.Cut(offer, ";")
		if strings.TrimSpace(name) == encoding {
			weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
			return err != nil || weight > 0
		}
	}
	return false
}
