// The page is script, which the race detector cannot see, and the driver is slow to build for it.

//go:build !race

package report_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/project/2048/internal/base/locale"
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

func ask[T any](ctx context.Context, script string) T {
	return kit.Must(chromedp.Run(ctx, chromedp.Evaluate[T](script)))
}

func swipeLeft(ctx context.Context) {
	y := ask[float64](ctx, `boards.scrollIntoView(); boards.getBoundingClientRect().y + 60`)
	for _, step := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: 250, Y: y}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: 120, Y: y}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		kit.Must(chromedp.Call(ctx, input.DispatchTouchEvent, step))
	}
}

// With PICTURES set to a directory, this leaves there what the browser showed.
func TestThePageInABrowser(t *testing.T) {
	kit.Slow(t)
	ctx := browser(t)
	for width, lang := range map[int64]locale.Lang{360: locale.Chinese, 1280: locale.English} {
		html, r := page(t, lang)
		var requests atomic.Int32
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			requests.Add(1)
			_, _ = w.Write(html)
		}))
		t.Cleanup(server.Close)
		kit.Check(chromedp.Do(ctx, chromedp.EmulateViewport(width, 800, chromedp.EmulateTouch), chromedp.Navigate(server.URL)))
		if dir := os.Getenv("PICTURES"); dir != "" {
			kit.Check(os.WriteFile(filepath.Join(dir, string(lang)+".png"), kit.Must(chromedp.Run(ctx, chromedp.FullScreenshot(100))), 0o600))
		}
		shows := func(n int) {
			t.Helper()
			var tiles []string
			for _, tile := range r.Moves[n-1].Board.All() {
				tiles = append(tiles, tile.String())
			}
			board := `[...document.querySelector(".board").children].map((tile) => tile.textContent || 0).join() == ` + strconv.Quote(strings.Join(tiles, ","))
			if _, err := chromedp.Run(ctx, chromedp.Poll[bool](board)); err != nil {
				t.Fatalf("at width %d, move %d is not shown: %v", width, n, err)
			}
		}
		shows(r.Costliest(1)[0].N)
		kit.Check(chromedp.Do(ctx, chromedp.KeyEvent(kb.Home+kb.ArrowRight+kb.ArrowRight+kb.ArrowLeft)))
		shows(2)
		kit.Check(chromedp.Do(ctx, chromedp.Tap(chromedp.CSS("#next"))))
		shows(3)
		swipeLeft(ctx)
		shows(4)
		kit.Check(chromedp.Do(ctx, chromedp.Click(chromedp.CSS("#costliest li:nth-child(2) button"))))
		shows(r.Costliest(2)[1].N)
		if facts := ask[string](ctx, `facts.textContent`); !strings.HasPrefix(facts, name) {
			t.Errorf("the name became %q", facts)
		}
		if wide := ask[int64](ctx, `document.documentElement.scrollWidth`); wide > width || requests.Load() != 1 {
			t.Errorf("at width %d the page is %d wide, and made %d requests", width, wide, requests.Load())
		}
	}
}
