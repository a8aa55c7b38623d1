package plain

import "github.com/project/2048/internal/play/view"

// review says where the game so far went wrong.
func (c *conversation) review() error {
	if result := c.core.Reviewed(c.view.ID); result != nil {
		c.say(c.Review(result.Review)...)
		c.say(c.Habits(result.Habits)...)
	}
	return c.doNamed(view.Back)
}
