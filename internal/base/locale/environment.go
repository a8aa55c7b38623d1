package locale

import (
	"cmp"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding"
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
	charset := strings.ReplaceAll(strings.ToLower(cmp.Or(env.Charset, characters)), "-", "")
	env.UTF8 = charset == "utf8"
	env.Legacy = legacyEncoding(charset)
	if env.Charset == "" && isAlwaysUTF8(characters) {
		env.UTF8 = true
	}
	if runtime.GOOS == "windows" { // its console takes Unicode whatever the locale
		env = Environment{UTF8: true}
	}
	env.Lang = English
	// A locale that names no character set, such as zh_CN, is taken to be on a UTF-8 terminal.
	unnamed := env.Charset == "" && strings.HasPrefix(characters, "zh")
	if env.UTF8 || env.Legacy != nil || unnamed {
		env.Lang = preferredLang(messages)
	}
	return env
}

// isAlwaysUTF8 reports whether a locale that names no character set has only ever had UTF-8, as glibc's newer ones have.
func isAlwaysUTF8(name string) bool {
	const territories = "AG AM AW AZ BD BT CM ER ET GH IN IR KG KH LA LK ME MM MN MV NG NP PK RS RW SN SS TM TZ VN ZM"
	_, territory, _ := strings.Cut(name, "_")
	return name == "en_IL" || slices.Contains(strings.Fields(territories), territory)
}

// preferredLang returns the first language in LANGUAGE that we speak, or else that of messages.
func preferredLang(messages string) Lang {
	wishes := []string{messages}
	if messages != "C" && messages != "POSIX" { // as in gettext
		wishes = append(strings.Split(os.Getenv("LANGUAGE"), ":"), messages)
	}
	for _, wish := range wishes {
		if lang, err := ParseLang(wish); err == nil {
			return lang
		}
	}
	return English
}

// Decode returns text from the command line, which is in the terminal's encoding, as UTF-8.
func (env Environment) Decode(text string) string {
	if env.Legacy == nil {
		return text
	}
	decoded, _ := env.Legacy.NewDecoder().String(text) // it replaces what it cannot read
	return decoded
}

// AmbiguousIsWide reports whether the user has said that the terminal gives two
// columns to characters such as arrows and the lines of a frame.
var AmbiguousIsWide = sync.OnceValue(func() bool {
	return slices.Contains([]string{"1", "true", "yes"}, strings.ToLower(os.Getenv("RUNEWIDTH_EASTASIAN")))
})
