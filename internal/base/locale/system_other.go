//go:build !windows

package locale

// systemLanguage has nothing to add where the environment names the language.
func systemLanguage() string { return "" }
