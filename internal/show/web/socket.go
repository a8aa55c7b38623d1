package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/project/2048/internal/show/page"
)

const (
	// maxMessage has room for an upload of 4 MiB, in base 64.
	maxMessage = 6 << 20
	// backlog is the number of frames by which a page may fall behind. It then has to connect again.
	backlog = 512
	// maxTabName bounds what is remembered of a page.
	maxTabName = 64
	// pingEvery finds a phone that has gone without a word, so that it does not hold the game for ever.
	pingEvery = 15 * time.Second
)

// connection is a page, as the hub knows it.
type connection struct {
	// tab names one load of the page, and outlasts its connections.
	tab    string
	frames chan []byte
	hangUp func()
}

func (c *connection) send(frame []byte) {
	select {
	case c.frames <- frame:
	default:
		c.hangUp()
	}
}

func (s *server) converse(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // it has answered
	}
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(maxMessage)
	ctx, hangUp := context.WithCancel(r.Context())
	defer hangUp()
	tab := cmp.Or(r.URL.Query().Get("tab"), rand.Text())
	c := &connection{tab: tab[:min(len(tab), maxTabName)], frames: make(chan []byte, backlog), hangUp: hangUp}
	s.hub.call(func() { s.hub.join(c) })
	defer s.hub.call(func() { s.hub.leave(c) })
	go c.write(ctx, socket)
	go c.ping(ctx, socket)
	for {
		_, text, err := socket.Read(ctx)
		if err != nil {
			return
		}
		var m page.Message
		if err := json.Unmarshal(text, &m); err != nil {
			s.hub.call(func() { s.hub.refuse(err) })
			continue
		}
		s.hub.call(func() { s.hub.act(c, m) })
	}
}

func (c *connection) write(ctx context.Context, socket *websocket.Conn) {
	defer c.hangUp()
	for {
		select {
		case <-ctx.Done():
			return
		case frame := <-c.frames:
			if socket.Write(ctx, websocket.MessageText, frame) != nil {
				return
			}
		}
	}
}

func (c *connection) ping(ctx context.Context, socket *websocket.Conn) {
	defer c.hangUp()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pingEvery):
		}
		patience, release := context.WithTimeout(ctx, pingEvery)
		err := socket.Ping(patience)
		release()
		if err != nil {
			return
		}
	}
}
