package parallel

import "context"

// Await returns what work returns, or the context's error as soon as the
// context ends. Work that cannot be told to stop, such as a read from a pipe,
// is then left to finish unheeded, so it must change nothing that is kept.
func Await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	if ctx.Done() == nil {
		return work()
	}
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		value, err := work()
		done <- outcome{value, err}
	}()
	select {
	case o := <-done:
		if ctx.Err() == nil {
			return o.value, o.err
		}
	case <-ctx.Done():
	}
	var none T
	return none, ctx.Err()
}

// Wait is Await for work that returns only an error.
func Wait(ctx context.Context, work func() error) error {
	_, err := Await(ctx, func() (struct{}, error) { return struct{}{}, work() })
	return err
}
