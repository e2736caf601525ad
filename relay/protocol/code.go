package protocol

import "strings"

// Codes and keys are written in Crockford's base 32, five bits a character.
const (
	// CodeLength characters make a room's code: 60 bits.
	CodeLength = 12
	// KeyLength characters make a seat's secret key: 130 bits.
	KeyLength = 26
	// tokenLength characters make the token with which a room is watched.
	tokenLength = 26

	alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)

// Spell turns each random byte into one character of a code or key.
func Spell(random []byte) string {
	text := make([]byte, len(random))
	for i, b := range random {
		text[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(text)
}

func isCode(text string) bool { return len(text) == CodeLength && isSpelled(text) }

func isKey(text string) bool { return len(text) == KeyLength && isSpelled(text) }

// IsToken reports whether text has the form of a [Snapshot.Token].
func IsToken(text string) bool { return len(text) == tokenLength && isSpelled(text) }

func isSpelled(text string) bool {
	for _, b := range []byte(text) {
		if strings.IndexByte(alphabet, b) < 0 {
			return false
		}
	}
	return true
}

// ParseCode finds the code in what a person typed or pasted: a code in any
// letter case with any spaces, dashes, quotes, brackets or stops, or a text that
// holds an invitation link. The look-alikes O, I and L are read as 0, 1 and 1.
func ParseCode(typed string) (code string, ok bool) {
	if _, rest, isLink := strings.Cut(typed, "#room="); isLink {
		typed = rest
		// A chat message goes on after its link.
		if end := strings.IndexFunc(rest, endsLink); end >= 0 {
			typed = rest[:end]
		}
	}
	var letters []byte
	for _, r := range typed {
		if 'a' <= r && r <= 'z' {
			r += 'A' - 'a'
		}
		switch {
		case isSeparator(r) || strings.ContainsRune(punctuation, r):
		case r > 'Z' || len(letters) == CodeLength:
			return "", false
		case r == 'O':
			letters = append(letters, '0')
		case r == 'I' || r == 'L':
			letters = append(letters, '1')
		default:
			letters = append(letters, byte(r))
		}
	}
	if !isCode(string(letters)) {
		return "", false
	}
	return string(letters), true
}

// punctuation is what a sentence, or a chat app's markup, puts around a code.
const punctuation = "\"'`‘’‚“”„«»‹›()[]{}<>.,;:!?…*_。「」"

func endsLink(r rune) bool {
	return r != '-' && (r < '0' || r > '9') && (r < 'A' || r > 'Z') && (r < 'a' || r > 'z')
}

// isSeparator covers the no-break spaces and long dashes that phones and chat
// apps put in place of plain ones.
func isSeparator(r rune) bool {
	return r <= ' ' || r == '-' || r == '\u00a0' || r == '\u202f' || r == '\ufeff' || '\u2000' <= r && r <= '\u2015'
}
