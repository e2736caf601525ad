//go:build !js

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Scripts outside the project find the controls by these names.
func TestControlsKeepTheirPublishedNames(t *testing.T) {
	t.Parallel()
	for language, names := range map[string]map[string]string{
		"en": {
			"new-game": "New game", "undo": "Undo last move", "aid": "Show legal moves",
			"new-game.start": "Start new game", "new-game.propose": "Propose new game", "cancel": "Cancel",
			"online.open": "Play online", "online.create": "Create room", "online.join": "Join",
			"request.accept": "Accept", "request.decline": "Decline", "request.withdraw": "Withdraw",
			"room.leave": "Leave room", "leave.confirm": "Leave", "invitation.link": "Invitation link", "code": "Room code",
			"computer.open": "Play the computer", "level": "Level", "side": "Side", "import.open": "Import game",
			"import.record": "Game record", "import.submit": "Open", "review.open": "Review game", "export.open": "Export game",
		},
		"fr": {"new-game": "Nouvelle partie", "undo": "Annuler le dernier coup", "aid": "Afficher les coups légaux"},
	} {
		for key, name := range names {
			assert.Equal(t, name, textIn(t, language, key))
		}
	}
}

func TestBrowserPicksTheLanguageUnlessTheAddressDoes(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	p := newPlayer(t)
	for _, c := range []struct{ browser, query, want string }{
		{"fr-CA", "", "fr"},
		{"de-DE", "", "en"},
		{"de-DE,fr", "", "fr"},
		{"fr-FR", "?lang=en", "en"},
		{"en-US", "?lang=fr", "fr"},
		{"fr-FR", "?lang=klingon", "fr"},
	} {
		p.navigate("about:blank")
		p.speaking(c.browser).open(host.address + c.query)
		assert.Equal(t, c.want, read[string](p, `document.documentElement.lang`), c)
		p.language = c.want
		p.button("new-game")
	}
}

func TestSwitchingLanguageKeepsTheGameAndLeavesNoSentenceBehind(t *testing.T) {
	p := alone(t)
	p.play(withPass)
	const sentences = `document.body.innerText.split('\n').filter(line => line.length > 15)`
	english := read[[]string](p, sentences)

	p.press("other-language")
	p.language = "fr"
	p.hears("passed.player", p.text("name.0"), p.text("name.1"))
	p.sees(withPass)
	assert.Contains(t, p.names("gridcell"), "h8, "+p.text("cell.empty"))
	for _, sentence := range read[[]string](p, sentences) {
		assert.NotContains(t, english, sentence)
	}

	assert.Equal(t, "?lang=fr", read[string](p, `location.search`))
	p.reload()
	p.button("new-game")
}
