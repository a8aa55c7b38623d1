package locale

// chineseEndgame has the words of exact tables and the endgame drill.
func chineseEndgame() phrases {
	return phrases{
		"Find what perfect play gives on a small board or in a formation": "算出小棋盘上或定式中完美走法的结果",
		"Perfect play on %s:":                           "%s 棋盘上的完美走法：",
		"Expected score, playing for points: %.3f":      "以得分为目标时的期望得分：%.3f",
		"Chance of making %s, playing for that: %.4f%%": "以合成 %s 为目标时的成功率：%.4f%%",
		"the board's `SIZE`, of up to nine cells":       "棋盘大小 `SIZE`，最多九格",

		"the `TILE` to make (default: the board's usual goal, or 256 in a formation)": "要合成的方块 `TILE`（默认为该棋盘通常的目标，定式中为 256）",
		"build the table of the formation with this `NAME`":                           "生成名为 `NAME` 的定式表",
		"give exact chances in the formation with this `NAME`":                        "给出在名为 `NAME` 的定式中的精确成功率",
		"the `TILE` whose chance is judged":                                           "评估合成方块 `TILE` 的成功率",
		"building the table %s takes about %s of memory and %s of disk":               "生成定式表 %s 约需 %s 内存和 %s 磁盘空间",
		"%s is damaged, or is not this version's table, so it must be built again":    "%s 已损坏或不是本版本的定式表，需要重新生成",
		"Perfect play in formation %s makes %s in %.2f%% of games from this start:":   "在 %s 定式中，从下面的局面起完美走法合成 %s 的成功率为 %.2f%%：",
		"The table holds %s positions in %s: %s":                                      "表中有 %s 个局面，占用 %s：%s",
		"No move keeps the formation.":                                                "无论怎么走都会破坏定式。",
		"Best move: %s (exact, in formation %s)":                                      "最佳走法：%s（精确，%s 定式）",
		"The figures are the chance of making %s with perfect play.":                  "数字是完美走法下合成 %s 的成功率。",
		"breaks it": "破坏定式",

		"List the exact tables, or remove them":     "列出或删除精确表",
		"remove the table with this `NAME`":         "删除名为 `NAME` 的表",
		"remove every table":                        "删除所有的表",
		"Removed %s, which took %s.":                "已删除 %s，释放 %s。",
		"%s tables":                                 "%s 张表",
		"No table is built. 2048 solve builds one.": "还没有生成任何表。可用 2048 solve 生成。",
		"formation":                                 "定式",
		"small board":                               "小棋盘",
		"damaged":                                   "已损坏",
		"unfinished":                                "未完成",
		"%s in all, in %s":                          "共 %s，位于 %s",
	}
}
