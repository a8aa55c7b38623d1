//go:build !linux

package ntuple

func allocate[T int16 | errorSums](n int) []T { return make([]T, n) }
