package parallel

// YieldAt is Yield for a loop whose turns are too short to ask the time at each.
func YieldAt(turn int) {
	if turn%(1<<10) == 0 {
		Yield()
	}
}
