package locale

import (
	"maps"
	"sync"
)

// phrases maps English texts to their translations.
type phrases map[string]string

// chineseTopics lists the parts of the Chinese table, which have a file each.
var chineseTopics = []func() phrases{
	chinesePlay, chineseCoach, chineseLearn, chineseWeb, chineseSolver, chineseEndgame, chineseFiles, chineseScores, chineseErrors, chineseSystem,
}

// chinese is built on first use, so that English players do not pay for it.
var chinese = sync.OnceValue(func() phrases {
	all := phrases{}
	for _, topic := range chineseTopics {
		maps.Copy(all, topic())
	}
	return all
})
