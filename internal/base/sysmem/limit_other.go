//go:build !linux

package sysmem

import "math"

func processLimit() int64 { return math.MaxInt64 }
