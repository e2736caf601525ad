package jobs

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/protocol"
)

// The games are fetched after the page has heard of the results, so one may have ended in between.
func TestAGameWhoseResultIsNotKnownYetIsLeftOutOfTheExport(t *testing.T) {
	answer := &protocol.EventReply{Recordings: []protocol.Recording{{Board: 1, Moves: "d3c3"}, {Board: 2, Moves: "f5d6"}}}
	answer.Rounds = []protocol.Round{{Number: 1, Boards: []protocol.Board{
		{Black: 1, White: 2},
		{Black: 3, White: 4, Result: protocol.Result{Conclusion: protocol.Resigned, Black: 64}},
	}}}
	games := protocol.Reply{Verb: protocol.EventGames, Event: answer}.Append(nil)
	text, err := writeGames("event-summary rev=1 title=Cup system=swiss size=8\n" + string(games))
	require.NoError(t, err)
	assert.Contains(t, text, "f5 d6")
	assert.NotContains(t, text, "d3 c3")
}
