package main

import (
	"golang.org/x/sys/cpu"

	"github.com/project/2048/internal/think/risk"
)

func useAssembly() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		gather = gatherAVX
		scatter = scatterAVX
		dots = dotsAVX
		gate = gateAVX
		quantize = quantizeAVX
		prefetch = prefetchRows
	}
}

//go:noescape
func gatherAVX(sum *vector, table []vector, picked []uint32, factors []float32)

//go:noescape
func scatterAVX(table []vector, picked []uint32, factors []float32, v *vector)

//go:noescape
func dotsAVX(products []float32, table []vector, v *vector)

//go:noescape
func gateAVX(v, by *vector)

//go:noescape
func quantizeAVX(to *risk.Row, row *vector)

//go:noescape
func prefetchRows(table []vector, uses []use, picked []uint32)
