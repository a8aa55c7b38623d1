package sysmem

import "testing"

func TestFormat(t *testing.T) {
	for bytes, want := range map[int64]string{0: "0 B", 999: "999 B", 1000: "1.0 KiB", 856 << 20: "856 MiB", 3 << 29: "1.5 GiB", 2 << 40: "2.0 TiB"} {
		if got := Format(bytes); got != want {
			t.Errorf("%d: got %q, want %q", bytes, got, want)
		}
	}
}
