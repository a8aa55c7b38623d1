package main

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		sumRows, moveRows = sumRowsAVX, moveRowsAVX
	}
}

//go:noescape
func sumRowsAVX(rows []layer, picked []int32, hidden *layer)

//go:noescape
func moveRowsAVX(rows []layer, use []float32, picked []int32, slope *layer, squaredMiss, largest float32)
