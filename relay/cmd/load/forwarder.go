package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/gorilla/websocket"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const (
	// forwarderVariable makes this program the forwarder.
	forwarderVariable = "REVERSI_LOAD_FORWARDER"
	// pairHeader is the same for two connections that belong together.
	pairHeader = "Pair"
)

// end is one side of a pair.
type end struct {
	writing sync.Mutex
	socket  *websocket.Conn
	other   atomic.Pointer[end]
}

// forward is the least that a relay could be: it answers the sender with its
// own message and passes that on. Like the relay, it uses small buffers and
// returns from the HTTP handler.
func forward(ctx context.Context) error {
	upgrader := websocket.Upgrader{ReadBufferSize: 256, WriteBufferSize: 256, WriteBufferPool: new(sync.Pool)}
	var waiting sync.Map
	routes := http.NewServeMux()
	routes.Handle("/metrics", promhttp.Handler())
	routes.HandleFunc("/ws", func(w http.ResponseWriter, r *http.Request) {
		socket, err := upgrader.Upgrade(w, r, nil)
		if err != nil {
			return
		}
		e := &end{socket: socket}
		if first, paired := waiting.LoadOrStore(r.Header.Get(pairHeader), e); paired {
			waiting.Delete(r.Header.Get(pairHeader))
			e.other.Store(first.(*end))
			first.(*end).other.Store(e)
			e.send([]byte("paired"))
			first.(*end).send([]byte("paired"))
		}
		go e.serve()
	})
	listener, err := new(net.ListenConfig{KeepAlive: -1}).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	go func() { _ = http.Serve(listener, routes) }()
	fmt.Printf("The forwarder is at http://%s/\n", listener.Addr())
	<-ctx.Done()
	return nil
}

func (e *end) serve() {
	defer e.socket.Close()
	for {
		_, message, err := e.socket.ReadMessage()
		if err != nil {
			return
		}
		e.send(message)
		if other := e.other.Load(); other != nil {
			other.send(message)
		}
	}
}

func (e *end) send(message []byte) {
	e.writing.Lock()
	defer e.writing.Unlock()
	_ = e.socket.WriteMessage(websocket.TextMessage, message)
}
