package simulation

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// action is something that a person does in a tab, or that befalls its device. It does
// nothing where it does not apply, so any steps make a run.
type action struct {
	name string
	// topic groups the actions. Each run has only some topics, and so goes deeper into them.
	topic  topic
	weight int
	// variants are the words that may follow the name.
	variants []string
	do       func(t *tab, variant string)
}

type topic int

const (
	always topic = iota
	games
	learning
	choices
	rooms
	files
	networks
	storages
	clocks
	removing
	// crowds is rare, since it is slow.
	crowds
	topics
)

var (
	counts = []string{"1", "2", "3", "4"}
	ways   = []string{"one-way", "another-way", "a-third-way"}
)

var actions = []action{
	{"remember", always, 5, nil, (*tab).turnOn},
	{"reload", always, 3, nil, func(t *tab, _ string) { t.load(t.Reload) }},
	{"close", always, 2, nil, func(t *tab, _ string) { t.close() }},
	{"restart-browser", always, 1, nil, (*tab).restartBrowser},
	{"hide", always, 1, nil, func(t *tab, _ string) { t.hide() }},
	{"freeze", always, 2, []string{"", "deaf", "busy"}, (*tab).freeze},
	{"look", always, 2, nil, func(t *tab, _ string) { t.look() }},
	{"resume", always, 2, counts, (*tab).resume},

	{"play", games, 8, []string{"1", "2", "3"}, (*tab).play},
	{"finish", games, 5, ways, (*tab).finish},
	{"undo", games, 3, []string{"1", "2", "5"}, (*tab).undo},
	{"new-game", games, 3, []string{"two-players", "computer"}, (*tab).newGame},

	{"homework", learning, 4, []string{"solve", "solve-all", "hint"}, (*tab).homework},
	{"lesson", learning, 1, nil, (*tab).lesson},
	{"miscount", learning, 1, nil, (*tab).miscount},
	{"miss-a-line", learning, 1, nil, (*tab).missALine},
	// TestReportSeeds draws this.
	{"report", games, 0, []string{"1", "9"}, (*tab).report},

	{"choose", choices, 3, []string{"dark", "light"}, (*tab).chooseAppearance},
	{"visit-styled-link", choices, 2, nil, (*tab).visitStyledLink},

	{"create", rooms, 3, []string{"slow", "slow", "slow-for-this-tab", "casual"}, (*tab).create},
	{"join", rooms, 2, []string{"1", "1", "2"}, (*tab).join},
	{"meet", rooms, 5, []string{"slow", "slow", "slow-for-this-tab", "casual"}, (*tab).meet},
	{"move", rooms, 10, ways, (*tab).move},
	{"play-on", rooms, 4, []string{"2", "3", "9"}, (*tab).playOn},
	{"resign", rooms, 2, nil, (*tab).resign},
	{"ask", rooms, 2, []string{"undo", "new-game"}, (*tab).ask},
	{"answer", rooms, 4, []string{"Accept", "Accept", "Accept", "Decline", "Withdraw"}, (*tab).answer},
	{"leave", rooms, 1, nil, (*tab).leave},
	{"set-aside", rooms, 2, nil, func(t *tab, _ string) { t.toOwnBoard() }},
	{"open-link", rooms, 3, []string{"host", "guest", "mistyped"}, (*tab).openLink},

	{"new-link", rooms, 1, nil, func(t *tab, _ string) { t.command(protocol.Rekey, "Share", "Make a new link", "Replace my link") }},
	{"pile-up", crowds, 1, []string{"slow", "slow-for-this-tab"}, (*tab).pileUp},

	{"carry-to", files, 4, deviceNames[:2], (*tab).carry},
	{"save", files, 4, nil, (*tab).save},
	{"load", files, 5, []string{"phone", "laptop", "friend", "phone-older", "laptop-older"}, (*tab).loadFile},

	// TestLibrarySeeds draws these.
	{"save-study", files, 0, shelves, (*tab).saveStudy},
	{"open-file", files, 0, shelves, (*tab).openFile},
	{"edit-game", files, 0, shelves, (*tab).editGame},
	{"discard", files, 0, shelves, (*tab).removeFromLibrary},

	{"network", networks, 5, []string{"offline", "offline", "silent", "deaf", "back", "back-after-a-cut"}, (*tab).changeNetwork},
	{"wait", networks, 1, []string{"4", "16"}, func(t *tab, seconds string) { t.device.world.wait(ui.Duration(ui.Number(seconds)) * ui.Second) }},
	{"recover", networks, 1, nil, func(t *tab, _ string) { t.device.world.recover() }},

	{"storage", storages, 5, []string{"slow", "slow", "full", "well", "lost", "lost-silently"}, (*tab).changeStorage},

	{"skew-clock", clocks, 3, []string{"-400", "-1", "1", "400"}, (*tab).skewClock},
	{"sleep-hours", clocks, 1, []string{"1", "30", "80"}, (*tab).sleep},

	{"remove", removing, 4, counts, (*tab).remove},
	{"forget-seat", removing, 1, nil, (*tab).forgetSeat},
	{"erase", removing, 2, nil, (*tab).erase},
}

// actionNamed returns nil if there is no such action.
func actionNamed(name string) *action {
	for _, list := range [][]action{actions, eventActions} {
		for i := range list {
			if list[i].name == name {
				return &list[i]
			}
		}
	}
	return nil
}
