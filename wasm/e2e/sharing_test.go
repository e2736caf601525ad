//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/skip2/go-qrcode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// seesQRCodeOf reads the dark modules off the open dialog's picture.
func (p *player) seesQRCodeOf(link string) {
	p.t.Helper()
	p.find("image", p.text("qr.image"))
	shown := read[[][]bool](p, `(svg => {
		const box = svg.getBoundingClientRect(), modules = [...Array(svg.viewBox.baseVal.width).keys()], step = box.width / modules.length
		return modules.map(y => modules.map(x => document.elementFromPoint(box.x + (x + .5)*step, box.y + (y + .5)*step).matches('path')))
	})(document.querySelector('dialog[open] svg'))`)
	var valid [][][]bool
	for level := qrcode.Low; level <= qrcode.Highest; level++ {
		code, err := qrcode.New(link, level)
		require.NoError(p.t, err)
		valid = append(valid, code.Bitmap())
	}
	assert.Contains(p.t, valid, shown)
}

func TestInvitationIsCopiedSharedAndScanned(t *testing.T) {
	t.Parallel()
	host := newPlayer(t).before(`navigator.share = async data => { window.shared = data }`).open(startRelay(t).address + "?theme=classic&sound=on")
	require.NoError(t, proto.BrowserGrantPermissions{
		Permissions:      []proto.BrowserPermissionType{"clipboardReadWrite", "clipboardSanitizedWrite"},
		BrowserContextID: host.chromium().profile.BrowserContextID,
	}.Call(host.chromium().profile))
	link := host.createRoom()
	assert.NotContains(t, link, "?")
	host.press("invitation.copy")
	host.hears("copied")
	assert.Equal(t, link, read[string](host, `navigator.clipboard.readText()`))
	host.press("invitation.share")
	assert.Equal(t, link, read[string](host, `shared.url`))
	host.press("qr.open")
	host.seesQRCodeOf(link)

	visit(t, link).press("online.join")
	host.reads("turn.you") // the dialog has made way for the game
}

func TestBrowserWithoutClipboardShareSheetOrSoundStillPlays(t *testing.T) {
	t.Parallel()
	host := newPlayer(t).before(`delete Navigator.prototype.clipboard; delete Navigator.prototype.share; delete window.AudioContext`)
	link := host.open(startRelay(t).address + "?sound=on").createRoom()
	host.lacksButton("invitation.share")
	host.press("invitation.copy")
	host.reads("copy-by-hand")
	assert.Equal(t, link, read[string](host, `getSelection().toString()`))
	visit(t, link).press("online.join")
	host.reads("turn.you")
	host.play(withPass.first(1))
}

func TestHiddenTabShowsInItsTitleThatItIsAwaited(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	title := func(want string) { awaitValue(t, m.guest.evaluate, `document.title`, want) }
	m.guest.call(proto.EmulationSetFocusEmulationEnabled{})
	require.NoError(t, m.guest.chromium().page.SetWindow(&proto.BrowserBounds{WindowState: "minimized"}))
	m.guest.expect(`document.hidden`)
	title("Reversi")
	m.play(withPass.first(1))
	title(m.guest.text("title.turn"))
	m.host.press("undo")
	title(m.guest.text("title.request"))
	require.NoError(t, m.guest.chromium().page.SetWindow(&proto.BrowserBounds{WindowState: "normal"}))
	title("Reversi")
}

func TestTallyCountsFinishedGamesByPerson(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(wipeOut)
	m.host.reads("room.tally", 1, 0, 0)
	m.guest.reads("room.tally", 0, 1, 0)
	m.rematch(m.guest, m.host)
	m.play(wipeOut) // won by the same colour, and so by the other person
	m.reads("room.tally", 1, 1, 0)
	m.rematch(m.host, m.guest)
	m.play(wipeOut.first(2))
	m.rematch(m.host, m.guest)
	m.reads("room.tally", 1, 1, 0)
}
