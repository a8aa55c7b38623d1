package solver

import (
	"slices"

	"github.com/project/2048/internal/base/errs"
)

// Effort asks for a selective search, which spends its time on the boards where
// the game can be lost. Its answer is the same on every CPU and for any number of threads.
type Effort string

// The efforts. Each takes some ten times as long as the one before.
const (
	Quick  Effort = "quick"
	Strong Effort = "strong"
	Deep   Effort = "deep"
)

// Efforts lists the efforts, least first.
func Efforts() []Effort { return []Effort{Quick, Strong, Deep} }

// ParseEffort returns the effort with this name.
func ParseEffort(name string) (Effort, error) {
	if Effort(name).level() < 0 {
		return "", errs.Errorf("%q is not an effort: use quick, strong or deep", name)
	}
	return Effort(name), nil
}

// level counts from 0 for Quick. It is -1 for no effort.
func (e Effort) level() int { return slices.Index(Efforts(), e) }
