package game

import (
	"crypto/rand"
	"encoding/binary"

	"github.com/project/2048/board"
)

// Spawn is a new tile and its place.
type Spawn struct {
	Cell board.Cell
	Tile board.Tile
}

// NewSeed returns a seed from the operating system.
func NewSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // documented never to fail
	return binary.LittleEndian.Uint64(seed[:])
}

// draw returns a game's nth spawn on a board with room. Spawns 0 and 1 open
// the game, and move m brings spawn m+1. It keeps no state, so an undone move
// brings the same tile again and a resumed game draws nothing.
//
// Players share seeds, so this function is frozen: docs/internals/storage.md states it.
func draw(seed uint64, n int, b board.Board, fourChance float64) Spawn {
	random := mix(mix(seed) + uint64(n+1)*0x9e3779b97f4a7c15)
	spawn := Spawn{Tile: 1}
	if float64(uint32(random))*100 < fourChance*(1<<32) {
		spawn.Tile = 2
	}
	skip := (random >> 32) * uint64(b.Count(0)) >> 32
	for c, t := range b.All() {
		if t != 0 {
			continue
		}
		if skip == 0 {
			spawn.Cell = c
			break
		}
		skip--
	}
	return spawn
}

// mix is the output function of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
