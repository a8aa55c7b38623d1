//go:build unix

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/page"
)

// The tests of the page itself are in web/test. These need no browser.

// serve starts the web app, and returns its address and a function that kills it.
func (u *user) serve(args ...string) (address *url.URL, kill func()) {
	cmd := u.command(program, append([]string{"web", "--no-open"}, args...)...)
	output := kit.Must(cmd.StdoutPipe())
	kit.Check(cmd.Start())
	kill = func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	u.Cleanup(kill)
	line := kit.Must(bufio.NewReader(output).ReadString('\n'))
	return kit.Must(url.Parse(strings.TrimSuffix(line, "\n"))), kill
}

func (u *user) serveAnywhere() *url.URL {
	address, _ := u.serve("--listen", "127.0.0.1:0")
	return address
}

// tab is a page's end of the socket.
type tab struct {
	testing.TB
	socket *websocket.Conn
	ctx    context.Context
	frame  page.Frame
	sent   int
}

func openTab(t testing.TB, address *url.URL, name string) *tab {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	t.Cleanup(cancel)
	socket, _, err := websocket.Dial(ctx, address.String()+"socket?tab="+name, nil)
	kit.Check(err)
	socket.SetReadLimit(-1)
	t.Cleanup(func() { _ = socket.CloseNow() })
	p := &tab{TB: t, socket: socket, ctx: ctx}
	p.until(func() bool { return p.frame.Views != nil })
	p.sent = p.frame.Done
	return p
}

func (p *tab) until(met func() bool) {
	p.Helper()
	for !met() {
		_, text, err := p.socket.Read(p.ctx)
		if err != nil {
			p.Fatalf("%v, after %+v", err, p.frame)
		}
		p.frame = page.Frame{}
		kit.Check(json.Unmarshal(text, &p.frame))
	}
}

func (p *tab) send(number int, action view.Action) {
	kit.Check(p.socket.Write(p.ctx, websocket.MessageText, kit.Must(json.Marshal(map[string]any{"number": number, "action": action}))))
}

func (p *tab) do(actions ...view.Action) {
	p.Helper()
	for _, action := range actions {
		p.sent++
		p.send(p.sent, action)
		p.until(func() bool { return p.frame.Done == p.sent })
	}
}

func (p *tab) top() view.View { return p.frame.Views[len(p.frame.Views)-1] }

func (p *tab) failed(text string) bool {
	return slices.ContainsFunc(p.frame.Events, func(e page.Event) bool { return e.Kind == view.Failed && strings.Contains(e.Note.Text, text) })
}

func (p *tab) legalMove() view.Action {
	return view.Action{Name: view.Move, Direction: slices.Collect(p.top().Board.Tiles.Moves())[0].Direction}
}

func TestTheServerLetsNobodyElseIn(t *testing.T) {
	address := newUser(t).serveAnywhere()
	root, own := "http://"+address.Host, address.String()
	for name, c := range map[string]struct {
		url, host, origin string
		want              int
	}{
		"its own page":         {own, "", "", http.StatusOK},
		"by name":              {own + "app.js", "localhost:" + address.Port(), "", http.StatusOK},
		"no secret":            {root + "/", "", "", http.StatusForbidden},
		"no secret for a file": {root + "/app.js", "", "", http.StatusForbidden},
		"a part of the secret": {own[:len(own)-2] + "/socket", "", "", http.StatusForbidden},
		"another host":         {own, "game.example:" + address.Port(), "", http.StatusForbidden},
		"another address":      {own, "192.0.2.1:" + address.Port(), "", http.StatusForbidden},
		"another origin":       {own + "socket", "", "http://game.example", http.StatusForbidden},
		"another port":         {own + "socket", "", "http://127.0.0.1:1", http.StatusForbidden},
		"a file's origin":      {own + "socket", "", "null", http.StatusForbidden},
		"a path":               {own + "../../etc/hostname", "", "", http.StatusNotFound},
	} {
		request := kit.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, c.url, nil))
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		response := kit.Must(http.DefaultClient.Do(request))
		body := string(kit.Must(io.ReadAll(response.Body)))
		kit.Check(response.Body.Close())
		policy := response.Header.Get("Content-Security-Policy")
		if response.StatusCode != c.want || strings.Contains(body, address.Path) || !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s: got %s, under %q", name, response.Status, policy)
		}
	}
}

func TestTheAddressLastsAndItsSecretIsPrivate(t *testing.T) {
	u := newUser(t)
	first, kill := u.serve()
	said, _ := u.command(program, "web", "--no-open").CombinedOutput()
	kill()
	second, _ := u.serve()
	if *first != *second || first.Hostname() != "127.0.0.1" || !strings.Contains(string(said), "running already") {
		t.Errorf("it was at %s and then at %s, and a second server said %q", first, second, said)
	}
	if mode := kit.Must(os.Stat(filepath.Join(u.home, "data", "2048", "web"))).Mode(); mode&0o077 != 0 {
		t.Errorf("its directory has the mode %s", mode)
	}
}

func TestAStoredAddressOfVersion1Opens(t *testing.T) {
	u := newUser(t)
	u.write("data/2048/web/address.json", `{"version":1,"port":2048,"secret":"abcdefghijklmnopqrstuvwxyz"}`)
	if address := u.serveAnywhere(); address.Path != "/abcdefghijklmnopqrstuvwxyz/" {
		t.Errorf("it is at %s", address)
	}
}

func TestAPageCanNameNoPath(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 1, 5))
	game := u.write("private.2048", kit.Record(kit.Played("4", 2, 50)))
	p := openTab(t, u.serveAnywhere(), "a")
	before := p.top().Board.Tiles
	written := filepath.Join(u.home, "written.2048")
	try := func(names ...view.Name) {
		for _, name := range names {
			p.do(view.Action{Name: name, Text: game})
			if b := p.frame.Views[0].Board; b != nil && b.Tiles != before {
				t.Fatalf("%s read the file", name)
			}
		}
		p.do(view.Action{Name: view.SaveFile, Text: written})
	}
	try(view.Open, view.Quit, view.Load, view.Load, view.Answer, view.Back, view.Back)
	try(view.Analyze, view.Open, view.Paste, view.Load, view.Answer, view.Back)
	if _, err := os.Stat(written); err == nil || p.top().Screen != view.AnalysisScreen {
		t.Errorf("the file was written, or the screen is %s", p.top().Screen)
	}
}

func TestABadMessageGetsAnErrorAndAHugeOneEndsOnlyItsConnection(t *testing.T) {
	u := newUser(t)
	address := u.serveAnywhere()
	p := openTab(t, address, "a")
	for _, text := range []string{"{", `{"number":1,"action":{"name":"move","direction":"sideways"}}`, `{"number":"one"}`} {
		kit.Check(p.socket.Write(p.ctx, websocket.MessageText, []byte(text)))
		p.frame.Events = nil
		p.until(func() bool { return p.failed("cannot be read") })
	}
	p.do(view.Action{Name: view.Load}, view.Action{Name: view.Upload, Text: "notes.txt", Data: []byte("milk, eggs")})
	if !p.failed("notes.txt") {
		t.Errorf("a bad file brings %+v", p.frame.Events)
	}
	p.do(view.Action{Name: view.Back})
	_ = p.socket.Write(p.ctx, websocket.MessageText, make([]byte, 8<<20)) // it may be cut short
	for err := error(nil); err == nil; {
		_, _, err = p.socket.Read(p.ctx)
	}
	p = openTab(t, address, "b")
	if p.do(p.legalMove()); u.stored().Len() != 1 {
		t.Error("play does not go on")
	}
}

func TestAnActionThatIsSentAgainIsDoneOnce(t *testing.T) {
	u := newUser(t)
	address, kill := u.serve("--listen", "127.0.0.1:0")
	p := openTab(t, address, "a")
	p.do(p.legalMove())
	p = openTab(t, address, "a")
	p.send(1, p.legalMove())
	p.do(p.legalMove())
	if p.top().Board.Moves != 2 {
		t.Errorf("%d moves were made", p.top().Board.Moves)
	}
	shown := p.top().Board.Tiles
	kill()
	p = openTab(t, u.serveAnywhere(), "a")
	if !p.frame.Forgotten || p.top().Board.Tiles != shown {
		t.Errorf("after a restart, the frame is %+v", p.frame)
	}
}

func TestTabsShareOneGameAndTheTerminalGetsItOnceTheyAreClosed(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 1, 5))
	address := u.serveAnywhere()
	first, second := openTab(t, address, "a"), openTab(t, address, "b")
	first.do(first.legalMove())
	second.until(func() bool { return second.top().Board.Moves == 6 })
	second.do(second.legalMove())
	u.pipe("wasd\n")
	if moves := u.stored("testgame").Len(); moves != 7 {
		t.Fatalf("the open game has %d moves", moves)
	}
	kit.Check(first.socket.Close(websocket.StatusGoingAway, ""))
	kit.Check(second.socket.Close(websocket.StatusGoingAway, ""))
	for u.command(program, "--resume", "testgame").Run() != nil {
		kit.Check(first.ctx.Err())
	}
	u.pipe("wasd\n", "--resume", "testgame")
	if back := openTab(t, address, "b"); back.top().Board.Tiles != u.stored("testgame").Board() || !back.frame.Forgotten {
		t.Errorf("a tab that comes back gets %+v", back.frame)
	}
}

func TestATabThatAnotherHasOvertakenSendsNothingAgain(t *testing.T) {
	address := newUser(t).serveAnywhere()
	first, second := openTab(t, address, "a"), openTab(t, address, "b")
	first.do(first.legalMove())
	second.do(view.Action{Name: view.New})
	if openTab(t, address, "b").frame.Forgotten || !openTab(t, address, "a").frame.Forgotten {
		t.Error("the wrong tab may send its actions again")
	}
}
