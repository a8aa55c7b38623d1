package locale

// chineseScores has the words of scores and statistics.
func chineseScores() phrases {
	return phrases{
		"%v%% fours": "4 的概率 %v%%",
		"No scores yet. Play a game, and it will be here.": "还没有成绩。玩一局，成绩就会出现在这里。",
		"Tile":                              "方块",
		"Date":                              "日期",
		"Game":                              "对局",
		"Name":                              "名字",
		"Games: %s  Finished: %s  Wins: %s": "局数：%s  已结束：%s  获胜：%s",
		"Best score: %s  Mean: %s":          "最高分：%s  平均分：%s",
		"Largest tile":                      "最大方块",
		"Fastest time to each tile":         "合成各方块的最快用时",
		"Scores, oldest first":              "历次得分（从早到晚）",
		"Accuracy of reviewed games, oldest first (latest %.1f)": "已复盘对局的准确率（从早到晚，最近一局 %.1f）",
		"still playing": "进行中",
		"2048 daily %s": "2048 每日挑战 %s",
		"The last game cannot be read (%v). It is kept as %s":            "无法读取上一局（%v），已另存为 %s",
		"The last game is open in another window, so this is a new one.": "上一局正在另一个窗口中进行，因此开了新的一局。",
		"The last game cannot be opened: %v":                             "无法打开上一局：%v",
		"Warning: this game is not being stored: %v":                     "警告：本局无法存盘：%v",
		"the score":                  "得分",
		"the move count":             "步数",
		"the moves":                  "每一步的走法",
		"the undone moves":           "已撤销的走法",
		"the exact times":            "精确用时",
		"the rules":                  "规则",
		"the seed":                   "种子",
		"the name, date and class":   "名字、日期和类别",
		"only boards of this `SIZE`": "只列出大小为 `SIZE` 的棋盘",
		"only this `CLASS`: unaided, assisted or machine":         "只列出类别 `CLASS`：unaided、assisted 或 machine",
		"print the result as CSV":                                 "以 CSV 输出结果",
		"List the best scores":                                    "列出最好成绩",
		"show `N` rows of each table; JSON and CSV have them all": "每张表显示 `N` 行；JSON 和 CSV 包含全部",
		"Show your progress over time":                            "查看你的进步",
	}
}
