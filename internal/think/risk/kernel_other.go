//go:build !amd64

package risk

const hasAVX2 = false

// These stand for the assembly, which is never called while hasAVX2 is false.
var (
	outputsAVX2  func([]Row, *[HeadCount]Head, []Features, []int32)
	prefetchRows func([]Row, *Features)
)
