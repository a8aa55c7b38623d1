package locale

// chineseEndgame has the words of exact tables and the endgame drill.
func chineseEndgame() phrases {
	return phrases{
		"Find what perfect play gives on a small board": "算出小棋盘上完美走法的结果",
		"Perfect play on %s:":                           "%s 棋盘上的完美走法：",
		"Expected score, playing for points: %.3f":      "以得分为目标时的期望得分：%.3f",
		"Chance of making %s, playing for that: %.4f%%": "以合成 %s 为目标时的成功率：%.4f%%",
		"the board's `SIZE`, of up to nine cells":       "棋盘大小 `SIZE`，最多九格",
	}
}
