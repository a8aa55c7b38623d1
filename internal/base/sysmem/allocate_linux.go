package sysmem

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Allocate makes a large table that has no pointers. It asks for huge pages, which
// spare random reads most of their TLB misses and filling it most of its page faults.
func Allocate[T any](n int) []T {
	table := make([]T, n)
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), n*int(unsafe.Sizeof(table[0])))
	_ = unix.Madvise(bytes, unix.MADV_HUGEPAGE) // only advice
	return table
}
