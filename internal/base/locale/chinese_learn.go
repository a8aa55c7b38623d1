package locale

// chineseLearn has the words of the course, habits and practice.
func chineseLearn() phrases {
	return phrases{
		"Looking for positions to practise...": "正在寻找可练习的局面...",
		"Practice":                             "练习",
		"Solved":                               "答对",
		"Mistakes due":                         "待练错题",
		"answer":                               "作答",
		"next":                                 "下一题",
		"Solved: %d of %d":                     "答对 %d 题，共 %d 题",
		"Type one of w, a, s, d, or quit.":     "请输入 w、a、s、d 之一，或 quit。",
	}
}
