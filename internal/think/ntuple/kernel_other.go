//go:build !amd64

package ntuple

import "github.com/project/2048/internal/think/bitboard"

const hasAVX2 = false

// These stand for the assembly, which is never called while hasAVX2 is false.
var (
	indicesAVX2        func(*layout, []bitboard.Board, []uint32, []int32)
	sumsAVX2           func([]int16, []uint32, int, []int32)
	prefetchWeights    func([]int16, []uint32, int, int)
	prefetchSums       func([]errorSums, []uint32)
	prefetchForWriting func([]int16, []uint32)
	stepAVX2           func([]int16, []errorSums, []uint32, float32, *[8]uint32)
)
