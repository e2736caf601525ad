//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func storeFile(t testing.TB) []string {
	return []string{"-store", filepath.Join(t.TempDir(), "rooms.db")}
}

// stopRelay also keeps the lines from dialling its port, which is anyone's now.
func (m *match) stopRelay(signal os.Signal) {
	m.hostLine.leadTo(nil)
	m.guestLine.leadTo(nil)
	m.relay.stop(signal)
}

// replaceRelay starts a relay in the place of one that was stopped.
func (m *match) replaceRelay(flags ...string) {
	m.host.t.Helper()
	m.relay = startRelay(m.host.t, flags...)
	m.hostLine.leadTo(m.relay)
	m.guestLine.leadTo(m.relay)
}

func TestRelayStoppedInMidGameComesBackWithTheSameGame(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Kill, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			store := storeFile(t)
			m := startMatch(t, store...)
			m.play(wipeOut.first(4))
			m.stopRelay(signal)
			m.reads("link.lost")
			m.host.clickSquare(wipeOut.square(4))
			m.host.readsThatMoveWaits(wipeOut.square(4))

			m.replaceRelay(store...)
			m.host.noLongerReads("link.lost")
			m.sees(wipeOut.first(5))
			m.playFrom(5, wipeOut)
			m.host.hears("won.you", "", 13, 0)
		})
	}
}

func TestOpenRequestSurvivesARestart(t *testing.T) {
	t.Parallel()
	flags := append(storeFile(t), "-request-timeout", "10m")
	m := startMatch(t, flags...)
	m.play(withPass.first(2))
	m.guest.press("undo")
	m.host.button("request.accept")
	m.stopRelay(os.Kill)
	m.reads("link.lost")
	m.replaceRelay(flags...)
	m.host.noLongerReads("link.lost")
	m.host.press("request.accept")
	m.sees(withPass.first(1))
}

func TestRelayThatForgotTheRoomLeavesTheLastPositionOnScreen(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(withPass.first(2))
	m.stopRelay(os.Kill)
	m.replaceRelay()
	m.reads("end.other")
	m.sees(withPass.first(2))
	m.host.press("room.exit")
	m.host.sees(start8)
}
