package ntuple

import (
	"golang.org/x/sys/cpu"

	"github.com/project/2048/internal/think/bitboard"
)

var hasAVX2 = cpu.X86.HasAVX2

//go:noescape
func indicesAVX2(l *layout, boards []bitboard.Board, out []uint32, offset []int32)

//go:noescape
func sumsAVX2(weights []int16, indices []uint32, tuples int, values []int32)

//go:noescape
func prefetchWeights(weights []int16, indices []uint32, tuples, big int)

//go:noescape
func prefetchSums(sums []errorSums, indices []uint32)

//go:noescape
func stepAVX2(weights []int16, sums []errorSums, indices []uint32, step float32, dither *[8]uint32)

//go:noescape
func prefetchForWriting(weights []int16, indices []uint32)
