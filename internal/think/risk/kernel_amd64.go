package risk

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

//go:noescape
func outputsAVX2(rows []Row, heads *[HeadCount]Head, features []Features, outputs []int32)

//go:noescape
func prefetchRows(rows []Row, f *Features)
