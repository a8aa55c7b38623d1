package tui

import "os"

// Windows has no job control.

func stopRequests() (requests <-chan os.Signal, cancel func()) { return nil, func() {} }

func (a *app) suspend() {}
