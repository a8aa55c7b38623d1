package ntuple

import "golang.org/x/sys/unix"

// allocate asks for huge pages, which spare random reads most of their TLB
// misses and unpacking most of its page faults.
func allocate[T int16 | errorSums](n int) []T {
	table := make([]T, n)
	_ = unix.Madvise(asBytes(table), unix.MADV_HUGEPAGE) // only advice
	return table
}
