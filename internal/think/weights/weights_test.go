//go:build !js

package weights

import (
	"errors"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

func TestAFailureIsTriedAgainAndASuccessIsKept(t *testing.T) {
	calls := 0
	load := Lazy("model.json", func(file []byte) (*[]byte, error) {
		calls++
		if calls == 1 {
			return nil, errors.New("not this time")
		}
		return &file, nil
	})
	_, err := load()
	kit.WantError(t, err, "not this time")
	if first, second := kit.Must(load()), kit.Must(load()); first != second || calls != 2 || len(*first) == 0 {
		t.Errorf("it was decoded %d times", calls)
	}
}
