package store_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/store"
)

func withSettings(t *testing.T, text string) *store.Store {
	t.Helper()
	s := store.New(disk.At(t.TempDir()))
	kit.Check(os.WriteFile(s.SettingsPath(), []byte(text), 0o600))
	return s
}

func TestSettingsAsNotepadSavesThem(t *testing.T) {
	got := kit.Must(withSettings(t, "\ufeffsize = 5\r\nno_animation = true\r\n[keys]\r\nup = [\"z\", 8]\r\nleft = 'q'\r\n").Settings())
	want := store.Settings{Values: map[string]string{"size": "5", "no-animation": "true"}, Keys: map[string][]string{"up": {"z", "8"}, "left": {"q"}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestRememberingKeepsWhatThePlayerWrote(t *testing.T) {
	s := withSettings(t, "# mine\ntheme = 'dark'  # at night\nname = '#1' # me\n\n[keys]\nup = 'z' # AZERTY\n")
	kit.Check(s.Remember("theme", "classic"))
	kit.Check(s.Remember("name", "a \"b\""))
	kit.Check(s.Remember("strict", true))
	want := "# mine\ntheme = \"classic\"  # at night\nname = \"a \\\"b\\\"\" # me\n\nstrict = true\n[keys]\nup = 'z' # AZERTY\n"
	if got := string(kit.Must(os.ReadFile(s.SettingsPath()))); got != want {
		t.Errorf("got %q", got)
	}
}

func TestBadSettingsAreNamedAndLeftAlone(t *testing.T) {
	for text, cause := range map[string]string{"theme = dark": "line 1", "version = 2": "version 2", "version = 1.0": "wrong type", `name = ["Ada"]`: "name has the wrong type",
		strings.Repeat("#", 1<<20+1): "1 MiB"} {
		s := withSettings(t, text)
		_, err := s.Settings()
		kit.WantError(t, err, "settings.toml", cause)
		if err := s.Remember("lang", "zh"); err == nil || string(kit.Must(os.ReadFile(s.SettingsPath()))) != text {
			t.Errorf("%.20q was changed", text)
		}
	}
}

func TestSettingsInGBKAreNotGuessedAtNorSpoilt(t *testing.T) {
	const text = "name = \"\xd5\xc5\xc8\xfd\"\ntheme = \"dark\" # \xd2\xb9\n"
	s := withSettings(t, text)
	got := kit.Must(s.Settings())
	kit.WantError(t, got.Note, "settings.toml", "save the file as UTF-8")
	kit.Check(s.Remember("strict", true))
	if now := string(kit.Must(os.ReadFile(s.SettingsPath()))); len(got.Values) != 1 || got.Values["theme"] != "dark" || now != text+"strict = true\n" {
		t.Errorf("got %v, and the file became %q", got.Values, now)
	}
}
