//go:build unix

package tui

import (
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

// stopRequests delivers the SIGTSTP that another process sends. Ctrl-Z comes as a key.
func stopRequests() (requests <-chan os.Signal, cancel func()) {
	stops := make(chan os.Signal, 1)
	signal.Notify(stops, syscall.SIGTSTP)
	return stops, func() { signal.Stop(stops) }
}

// suspend hands the terminal to the shell until "fg".
func (a *app) suspend() {
	if !hasJobControl() {
		return
	}
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	handBack(a.screen, func() { _ = a.screen.Suspend() })
	// The whole job stops, as on Ctrl-Z, so that a parent such as "go run" does too.
	if syscall.Kill(0, syscall.SIGSTOP) == nil {
		<-continued
	}
	if a.screen.Resume() != nil {
		a.views = nil // the terminal has gone
	}
	a.canvas = canvas{}
	a.draw()
}

// hasJobControl reports whether a shell could continue us. One that can gives
// each job a process group of its own, apart from the session leader's.
func hasJobControl() bool {
	session, err := unix.Getsid(0)
	return err == nil && session != syscall.Getpgrp()
}
