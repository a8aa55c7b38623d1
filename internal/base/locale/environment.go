package locale

import (
	"cmp"
	"os"
	"runtime"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// Environment is what the user's locale says about the terminal.
type Environment struct {
	Lang Lang
	// Charset is the character set's name as the locale spells it.
	Charset string
	UTF8    bool
	// Legacy is the Chinese encoding that the terminal uses in place of UTF-8, if any.
	Legacy encoding.Encoding
}

// Detect reads the locale from the environment.
func Detect() Environment {
	characters := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"))
	messages := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLanguage())
	characters, _, _ = strings.Cut(characters, "@")
	var env Environment
	_, env.Charset, _ = strings.Cut(characters, ".")
	// macOS sets LC_CTYPE to a bare "UTF-8".
	switch strings.ReplaceAll(strings.ToLower(cmp.Or(env.Charset, characters)), "-", "") {
	case "utf8":
		env.UTF8 = true
	case "gbk", "gb2312", "euccn", "cp936":
		env.Legacy = simplifiedchinese.GBK
	case "gb18030":
		env.Legacy = simplifiedchinese.GB18030
	}
	if runtime.GOOS == "windows" { // its console takes Unicode whatever the locale
		env = Environment{UTF8: true}
	}
	if preferred, _, _ := strings.Cut(os.Getenv("LANGUAGE"), ":"); preferred != "" && messages != "C" {
		messages = preferred
	}
	env.Lang = English
	if env.UTF8 || env.Legacy != nil {
		env.Lang, _ = ParseLang(messages) // any other language gets English
	}
	return env
}
