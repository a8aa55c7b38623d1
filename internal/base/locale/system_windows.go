package locale

import "golang.org/x/sys/windows"

func systemLanguage() string {
	if languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME); err == nil && len(languages) > 0 {
		return languages[0]
	}
	return ""
}
