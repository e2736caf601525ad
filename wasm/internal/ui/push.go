package ui

// The effects about notifications.
type (
	// AllowPush asks for the player's permission, and must come within their press.
	AllowPush struct{}
	// Subscribe gets the browser's subscription for a relay's public key. It never asks the player.
	Subscribe struct{ Key string }
	// Unsubscribe ends that subscription, whatever the relay knows.
	Unsubscribe struct{}
	// CloseNotifications takes away those about a room, or about an event's round that has none.
	CloseNotifications struct{ Code string }
)

func (AllowPush) effect()          {}
func (Subscribe) effect()          {}
func (Unsubscribe) effect()        {}
func (CloseNotifications) effect() {}

// PushAllowed answers [AllowPush]. Its Problem is empty if the player agrees.
type PushAllowed struct{ Problem string }

// Subscribed answers [Subscribe], with either a Problem or the rest.
type Subscribed struct{ Endpoint, P256dh, Auth, Problem string }

// Why a browser gives no subscription.
const (
	PushDenied   = "denied"
	PushInsecure = "insecure"
	// PushNeedsInstall is an iPhone's or an iPad's answer until the page is on its home screen.
	PushNeedsInstall = "install"
	PushUnsupported  = "unsupported"
	PushFailed       = "failed"
)
