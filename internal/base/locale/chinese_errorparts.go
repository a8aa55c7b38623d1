package locale

// chineseErrorParts has what else an error's message can hold: the words of the
// system, of libraries and of our error types, and phrases that fill a format.
func chineseErrorParts() phrases {
	return phrases{
		"line %d: %w":                    "第 %s 行：%s",
		"an opening":                     "开局方式",
		"a class":                        "类别",
		"twos or random":                 "twos 或 random",
		"unaided or assisted or machine": "unaided、assisted 或 machine",
		"%s could not be replaced (%v), so the new file is kept as %s": "无法替换 %s（%s），新文件已保留为 %s",

		"invalid argument %q for %q flag: %w": "%[2]s 的值 %[1]s 无效：%[3]s",
		"unknown flag: --%s":                  "没有 --%s 这个参数",
		"unknown shorthand flag: %q in -%s":   "-%[2]s 中的 %[1]s 不是参数",
		"flag needs an argument: %s":          "%s 需要一个值",
		"bad flag syntax: %s":                 "参数 %s 的写法不对",

		"open %s: %w":               "无法打开 %s：%s",
		"read %s: %w":               "无法读取 %s：%s",
		"write %s: %w":              "无法写入 %s：%s",
		"mkdir %s: %w":              "无法创建目录 %s：%s",
		"remove %s: %w":             "无法删除 %s：%s",
		"stat %s: %w":               "无法访问 %s：%s",
		"no such file or directory": "没有这个文件或目录",
		"permission denied":         "没有权限",
		"operation not permitted":   "不允许这个操作",
		"is a directory":            "这是一个目录",
		"not a directory":           "这不是目录",
		"file name too long":        "文件名太长",
		"file too large":            "文件太大",
		"no space left on device":   "磁盘已满",
		"disk quota exceeded":       "超出磁盘配额",
		"read-only file system":     "文件系统是只读的",
		"input/output error":        "读写出错",
		"unexpected EOF":            "内容意外结束",
	}
}
