// Package endgame drills a formation against its exact table.
package endgame
