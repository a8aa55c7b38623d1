// The page is script, which the race detector cannot see, and the driver is slow to build for it.

//go:build !race

package report_test

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
)

func browser(t *testing.T) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.Flag("disable-component-update", true))
	// Chrome comes first: on GitHub's Ubuntu 24.04, AppArmor leaves Chromium no sandbox.
	for _, name := range []string{"google-chrome", "chromium"} {
		if path, err := exec.LookPath(name); err == nil {
			options = append(options, chromedp.ExecPath(path))
			break
		}
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root with one
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return ctx
}

// visit is one page open in the browser.
type visit struct {
	*testing.T
	ctx      context.Context
	review   *review.Review
	touch    bool
	requests *atomic.Int32
}

func open(ctx context.Context, t *testing.T, text string, r *review.Review, width, height int64) visit {
	t.Helper()
	v := visit{T: t, ctx: ctx, review: r, touch: width < 600, requests: new(atomic.Int32)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		v.requests.Add(1)
		_, _ = w.Write([]byte(text))
	}))
	t.Cleanup(server.Close)
	kit.Check(chromedp.Do(ctx, chromedp.EmulateViewport(width, height, chromedp.EmulateTouch), chromedp.Navigate(server.URL)))
	return v
}

func ask[T any](v visit, script string) T {
	return kit.Must(chromedp.Run(v.ctx, chromedp.Evaluate[T](script)))
}

func (v visit) until(what, condition string) {
	v.Helper()
	if _, err := chromedp.Run(v.ctx, chromedp.Poll[bool](condition)); err != nil {
		v.Fatalf("%s: %v, at %s", what, err, ask[string](v, "location.hash"))
	}
}

func (v visit) showsBoard(figure string, b board.Board) {
	v.Helper()
	tiles := fmt.Sprintf(`[...document.querySelector(%q).children].map((tile) => tile.textContent || 0).join()`, figure+" .board")
	v.until(figure+" is not "+b.String(), tiles+" == "+strconv.Quote(strings.ReplaceAll(b.String(), "/", ",")))
}

func (v visit) shows(move int) {
	v.Helper()
	v.until(fmt.Sprint("the address is not that of move ", move), fmt.Sprintf(`location.hash == "#move-%d"`, move))
	v.showsBoard("#position", v.review.Moves[move-1].Board)
}

func (v visit) press(keys string) { kit.Check(chromedp.Do(v.ctx, chromedp.KeyEvent(keys))) }

// middle scrolls to an element, and returns where its middle then is.
func (v visit) middle(selector string) (x, y float64) {
	point := ask[[]float64](v, fmt.Sprintf(`{
		const element = document.querySelector(%q);
		element.scrollIntoView({block: "center"});
		const box = element.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, selector))
	return point[0], point[1]
}

// drag moves a finger through some points.
func (v visit) drag(points ...*input.TouchPoint) {
	kit.Must(chromedp.Call(v.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: points[:1]}))
	for _, point := range points[1:] {
		kit.Must(chromedp.Call(v.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchMove", TouchPoints: []*input.TouchPoint{point}}))
	}
	kit.Must(chromedp.Call(v.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}}))
}

// click uses a finger on a phone, and a mouse elsewhere.
func (v visit) click(selector string) {
	x, y := v.middle(selector)
	if v.touch {
		v.drag(&input.TouchPoint{X: x, Y: y})
		return
	}
	kit.Check(chromedp.Do(v.ctx, chromedp.MouseClickXY(x, y)))
}

func (v visit) onFirstScreen(selectors ...string) {
	v.Helper()
	for _, selector := range selectors {
		script := fmt.Sprintf(`{ const box = document.querySelector(%q).getBoundingClientRect(); box.height > 0 && box.bottom + scrollY <= innerHeight }`, selector)
		if !ask[bool](v, script) {
			v.Errorf("%s is not on the first screen", selector)
		}
	}
	if ask[bool](v, `document.documentElement.scrollWidth > innerWidth`) {
		v.Error("the page is wider than the window")
	}
}

// photograph leaves what the browser shows in the directory that PICTURES names, if it is set.
func (v visit) photograph() {
	if dir := os.Getenv("PICTURES"); dir != "" {
		path := filepath.Join(dir, filepath.Base(v.Name())+".png")
		kit.Check(os.WriteFile(path, kit.Must(chromedp.Run(v.ctx, chromedp.CaptureScreenshot())), 0o600))
	}
}

func (v visit) reload() {
	ask[bool](v, `window.stale = true`)
	kit.Check(chromedp.Do(v.ctx, chromedp.Reload()))
	v.until("the page did not load again", `!window.stale && !document.getElementById("viewer").hidden`)
}

func (v visit) tour() {
	r := v.review
	first := r.TurningPoints[r.Decisive()].Move
	v.shows(first)
	v.onFirstScreen("#chart", ".scale", "#text", "#boards")
	v.photograph()
	if facts := ask[string](v, `facts.textContent`); !strings.HasPrefix(facts, name) || v.requests.Load() != 1 {
		v.Errorf("the name became %q, and the page made %d requests", facts, v.requests.Load())
	}
	if action := ask[string](v, `getComputedStyle(boards).touchAction`); !strings.Contains(action, "pinch-zoom") {
		v.Errorf("the boards allow only %q", action)
	}

	bad := mistakes(r)
	for _, move := range bad {
		v.click(fmt.Sprintf(`.mark[data-move="%d"]`, move))
		v.shows(move)
	}
	v.reload()
	v.shows(bad[len(bad)-1])
	ask[bool](v, `history.back(), true`)
	v.shows(bad[len(bad)-2])

	v.press(kb.Home + kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	v.shows(2)
	v.click("#next")
	v.shows(3)

	costs := ask[[]float64](v, `[...document.querySelectorAll("#mistakes .tag")].map((tag) => parseFloat(tag.textContent.split("-")[1]))`)
	if len(costs) != len(bad) || !slices.IsSortedFunc(costs, func(a, b float64) int { return cmp.Compare(b, a) }) {
		v.Errorf("%d mistakes are listed with the costs %v", len(bad), costs)
	}
	second := r.Costliest(2)[1]
	v.click("#mistakes li:nth-child(2) a")
	v.shows(second.N)
	v.click("#play")
	v.showsBoard(".side", second.Variations.Played[0].Board)

	v.press(kb.End)
	v.showsBoard("#position", r.End)
	if !ask[bool](v, `marker.getBoundingClientRect().height > 0 && marker.getBoundingClientRect().right <= innerWidth`) {
		v.Error("the marker is gone at the end of the game")
	}

	// The swipe comes last, since a browser takes a tap soon after one as only stopping its glide.
	v.press(kb.Home)
	v.shows(1)
	x, y := v.middle("#boards")
	v.drag(&input.TouchPoint{X: x + 60, Y: y}, &input.TouchPoint{X: x - 60, Y: y})
	v.shows(2)
}

func TestThePageInABrowser(t *testing.T) {
	kit.Slow(t)
	ctx := browser(t)
	g, r := lostGame(t)
	t.Run("laptop", func(t *testing.T) { open(ctx, t, page(t, locale.English, g, r), r, 1280, 800).tour() })
	t.Run("phone", func(t *testing.T) { open(ctx, t, page(t, locale.Chinese, g, r), r, 360, 640).tour() })
	t.Run("tall-board", func(t *testing.T) {
		g, r := longGame(t, "10x2", 40)
		v := open(ctx, t, page(t, locale.English, g, r), r, 1280, 800)
		v.onFirstScreen("#boards")
		v.photograph()
	})
	t.Run("long-game", func(t *testing.T) {
		g, r := longGame(t, "4", 20_000)
		v := open(ctx, t, page(t, locale.English, g, r), r, 1280, 800)
		ask[bool](v, `number.focus(), number.select(), true`)
		v.press("12345" + kb.Enter)
		v.shows(12_345)
		v.click("#next-mistake")
		v.shows(12_500)
		v.press("pp")
		v.shows(11_500)
		if listed := ask[int](v, `document.querySelectorAll("#mistakes li").length`); listed != len(mistakes(r)) {
			t.Errorf("%d of %d mistakes are listed", listed, len(mistakes(r)))
		}
	})
}
