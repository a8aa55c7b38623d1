package ntuple

import "slices"

// Tables are made of pages, which a tuple's first four cells index. In memory a gap follows each page; a file has none.
//
// Play reads the same few places of every page, those of small tiles. If pages lay a power of two
// apart, these would crowd into a small part of the CPU's caches, and push each other out.
const (
	pageShift = 4 * smallCells
	pageSize  = 1 << pageShift
	// pageGap is an odd number of cache lines.
	pageGap    = 37 * 32
	pageStride = pageSize + pageGap
)

// withoutGaps returns some pages as a file has them.
func withoutGaps[T any](pages []T) []T {
	joined := make([]T, 0, len(pages))
	for page := range slices.Chunk(pages, pageStride) {
		joined = append(joined, page[:pageSize]...)
	}
	return joined
}

// placeOf returns where an entry of a file lies in memory.
func placeOf(entry int) int { return entry + entry>>pageShift*pageGap }

// entriesIn returns how many entries a file has for some pages.
func entriesIn[T any](pages []T) int { return len(pages) / pageStride * pageSize }
