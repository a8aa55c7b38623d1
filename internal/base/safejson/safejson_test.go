package safejson_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/project/2048/internal/base/safejson"
	kit "github.com/project/2048/internal/dev/testkit"
)

func TestWhatATerminalWouldObeyIsEscaped(t *testing.T) {
	const name = "\u009b2J小明\u202e<b>\x7f\\\u2066\x1b"
	var out bytes.Buffer
	kit.Check(safejson.NewEncoder(&out).Encode(name))
	var read string
	kit.Check(json.Unmarshal(out.Bytes(), &read))
	if out.String() != `"\u009b2J小明\u202e<b>\u007f\\\u2066\u001b"`+"\n" || read != name {
		t.Errorf("got %q, which reads as %q", &out, read)
	}
}
