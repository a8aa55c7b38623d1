// Package weights hands out the trained networks and the books by name. A native
// program has them built in, and one for the browser fetches each when it is first needed.
package weights

import "sync"

// Lazy returns a function that loads and decodes some weights on its first
// call, and keeps the result. A failure is not kept, so a later call tries again.
func Lazy[T any](name string, decode func(file []byte) (*T, error)) func() (*T, error) {
	var (
		mu      sync.Mutex
		decoded *T
	)
	return func() (*T, error) {
		mu.Lock()
		defer mu.Unlock()
		if decoded != nil {
			return decoded, nil
		}
		file, err := Load(name)
		if err != nil {
			return nil, err
		}
		decoded, err = decode(file)
		return decoded, err
	}
}
