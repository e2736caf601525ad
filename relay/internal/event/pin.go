package event

import (
	"strconv"
	"time"

	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

const (
	triesBeforeLock = 5
	// Each further lock is twice as long, up to most of a day.
	firstLock     = 10 * time.Minute
	mostDoublings = 7
	// keysOfAPupil is how many devices, or sittings at a shared one, stay signed in.
	keysOfAPupil = 16
)

// pin guards a pupil's place. Four digits are quickly tried against a copy of the store:
// the digest only keeps them from being read at a glance.
type pin struct {
	Digest secret.Digest `cbor:"1,keyasint"`
	// Wrong counts the tries since the last right one.
	Wrong       int  `cbor:"2,keyasint,omitempty"`
	LockedUntil Time `cbor:"3,keyasint,omitempty"`
}

func (e *Event) digestOfPIN(id int, digits string) secret.Digest {
	return secret.DigestOf(e.code + digits + strconv.Itoa(id))
}

func (p *pin) unlocked() *pin {
	if p == nil {
		return nil
	}
	return &pin{Digest: p.Digest}
}

func (p pin) afterWrongTry(now Time) *pin {
	if p.Wrong++; p.Wrong%triesBeforeLock == 0 {
		p.LockedUntil = now + firstLock<<min(p.Wrong/triesBeforeLock-1, mostDoublings)
	}
	return &p
}

// unlock adds the sender's key to a pupil's place, if the PIN is right.
func (e *Event) unlock(p entrant, r *request) error {
	switch {
	case r.at.Now < p.PIN.LockedUntil:
		return protocol.PINLocked
	case p.PIN.Digest != e.digestOfPIN(p.ID, r.PIN):
		p.PIN = p.PIN.afterWrongTry(r.at.Now)
		e.put(p)
		return errPINCounted
	}
	p.PIN, p.Keys = p.PIN.unlocked(), appendLatest(p.Keys, r.key, keysOfAPupil)
	e.put(p)
	return nil
}
