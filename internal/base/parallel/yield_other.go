//go:build !js

package parallel

// Yield lets other work run, where a busy goroutine would hold the only thread. Here none does.
func Yield() {}
