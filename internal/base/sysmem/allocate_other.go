//go:build !linux

package sysmem

// Allocate makes a large table.
func Allocate[T any](n int) []T { return make([]T, n) }
