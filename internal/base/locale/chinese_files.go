package locale

// chineseFiles has the words of reading and writing files.
func chineseFiles() phrases {
	return phrases{
		"A SOURCE is a file, - for standard input, a game id, a save's name or a position.\nLeft out, it is the game played last.": "SOURCE 可以是文件、表示标准输入的 -、对局编号、存档名或局面。\n省略时为最近玩的一局。",
		"Print a game or a position":                   "显示对局或局面",
		"the winning `TILE` (default: the game's own)": "获胜方块 `TILE`（默认为该局自己的目标）",
		"Won: the goal was %s.":                        "已获胜：目标是 %s。",
		"Write a game in another format":               "把对局转换为其他格式",
		"the `FORMAT`":                                 "格式 `FORMAT`",
		"write to `FILE`, not to standard output":      "写入 `FILE`，而不是标准输出",
		"the %s format leaves out %s":                  "%s 格式不包含：%s",

		"read a board's numbers as exponents: 1 is a 2, and 11 a 2048":                                          "把棋盘上的数字当作指数：1 表示 2，11 表示 2048",
		"line %d has a number that was not read: %.80s":                                                         "第 %d 行有未读取的数字：%.80s",
		"more lines with a number that was not read: %s":                                                        "这些行也有未读取的数字：%s",
		"this save has no score: 2048.cpp keeps it in a last line, or in previousGameStats beside previousGame": "此存档没有得分：2048.cpp 把得分写在最后一行，或 previousGame 旁边的 previousGameStats 里",
	}
}
