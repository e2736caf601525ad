package protocol_test

import (
	"fmt"

	"reversi/relay/protocol"
)

// A client reads the room that the relay sent, and answers with a move.
func Example() {
	reply, err := protocol.ParseReply(
		"room rev=3 code=7K3M9QX2B0T1 you=guest claim=1 game=1 first=host size=8 locked=1 moves=d3 opponent=present")
	if err != nil {
		fmt.Println(err)
		return
	}
	room := reply.Snapshot
	game, err := room.Replay()
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("my turn:", game.State().Player() == room.Player(room.You))

	move := protocol.Command{Verb: protocol.Move, ID: room.Ack + 1, Revision: room.Revision, Square: "c3"}
	fmt.Println(string(move.Append(nil)))
	// Output:
	// my turn: true
	// move id=1 rev=3 square=c3
}
