// Package weights hands out the trained networks by name. A native
// program has them built in, and one for the browser fetches each when it is first needed.
package weights

import (
	"sync"
	"sync/atomic"
)

// Lazy returns a function that loads and decodes some weights on its first call, and keeps the
// result. A failure goes to all who were waiting and is not kept, so a later call tries again.
func Lazy[T any](name string, decode func(file []byte) (*T, error)) func() (*T, error) {
	var attempt atomic.Pointer[func() (*T, error)]
	load := func() (*T, error) {
		file, err := Load(name)
		if err != nil {
			return nil, err
		}
		return decode(file)
	}
	attempt.Store(new(sync.OnceValues(load)))
	return func() (*T, error) {
		current := attempt.Load()
		decoded, err := (*current)()
		if err != nil {
			attempt.CompareAndSwap(current, new(sync.OnceValues(load)))
		}
		return decoded, err
	}
}
