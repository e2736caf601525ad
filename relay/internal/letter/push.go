package letter

import (
	"slices"
	"time"

	"reversi/relay/protocol"
)

// Device is a browser that has asked for notifications.
type Device struct {
	Endpoint string `cbor:"1,keyasint"`
	P256dh   string `cbor:"2,keyasint"`
	Auth     string `cbor:"3,keyasint"`
	Language string `cbor:"4,keyasint,omitempty"`
	// Site is the page's, which a push service is given as a way to reach the operator.
	Site string `cbor:"5,keyasint,omitempty"`
}

// Devices are those of one player, oldest first. A change makes a new list.
type Devices []Device

// With returns the list with a device in place of any at the same address.
func (d Devices) With(device Device) Devices {
	if slices.Contains(d, device) {
		return d
	}
	others := d.Without(device.Endpoint)
	return append(slices.Clone(others[max(0, len(others)+1-protocol.MaxDevices):]), device)
}

// Without returns the list without the device at an address.
func (d Devices) Without(endpoint string) (rest Devices) {
	for _, device := range d {
		if device.Endpoint != endpoint {
			rest = append(rest, device)
		}
	}
	return rest
}

// Tell returns a letter for each device. The owner is the room or event that has the list.
func (d Devices) Tell(owner string, push Push) (letters []Letter) {
	for _, push.Device = range d {
		letters = append(letters, Letter{To: owner, Push: new(push)})
	}
	return letters
}

// Push is a notification for one device. It holds no key.
type Push struct {
	Device Device        `cbor:"1,keyasint"`
	News   protocol.News `cbor:"2,keyasint"`
	// Room and Event are codes, of which either may be empty.
	Room  string `cbor:"3,keyasint,omitempty"`
	Event string `cbor:"4,keyasint,omitempty"`
	Round int    `cbor:"5,keyasint,omitempty"`
	// Opponent is a name, if there is one.
	Opponent string `cbor:"6,keyasint,omitempty"`
	// Expires is when, on the service clock, it is no longer worth showing.
	Expires time.Duration `cbor:"7,keyasint"`
}
