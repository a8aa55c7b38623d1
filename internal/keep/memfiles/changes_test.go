package memfiles

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/files"
)

func TestTheChangesThatWereKeptMakeTheSameFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	names := []string{"a", "b", "dir/c"}
	s := new(System)
	logs := map[string]files.Log{}
	var kept []Change
	for range 5000 {
		name := names[random.IntN(len(names))]
		data := []byte("abcdefgh")[:random.IntN(8)]
		switch random.IntN(8) {
		case 0:
			kit.Check(s.Write(name, data, files.Options{}))
		case 1:
			kit.Check(s.Remove(name))
		case 2:
			info, _ := s.Stat(name)
			logs[name] = kit.Must(s.OpenLog(name, random.Int64N(info.Size+1)))
		case 3:
			_ = s.Flush(func([]Change) error { return errors.New("full") })
		case 4:
			kit.Check(s.Flush(func(changes []Change) error {
				kept = append(kept, changes...)
				return nil
			}))
			again := From(kept)
			for _, name := range names {
				want, wantErr := s.Read(name, 0, 1<<20)
				if got, err := again.Read(name, 0, 1<<20); !slices.Equal(got, want) || !errors.Is(err, wantErr) {
					t.Fatalf("%s is %q, not %q", name, got, want)
				}
			}
		default:
			if log := logs[name]; log != nil {
				_, _ = log.Write(data) // its file may have been replaced
			}
		}
	}
}
