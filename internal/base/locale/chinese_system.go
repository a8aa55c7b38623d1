package locale

// chineseSystem has the words of the system's own errors.
func chineseSystem() phrases {
	return phrases{
		"open %s: %w":               "无法打开 %s：%w",
		"read %s: %w":               "无法读取 %s：%w",
		"write %s: %w":              "无法写入 %s：%w",
		"mkdir %s: %w":              "无法创建目录 %s：%w",
		"remove %s: %w":             "无法删除 %s：%w",
		"stat %s: %w":               "无法访问 %s：%w",
		"no such file or directory": "没有这个文件或目录",
		"file does not exist":       "没有这个文件或目录",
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
