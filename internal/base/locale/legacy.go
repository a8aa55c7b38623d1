//go:build !js

package locale

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// legacyEncoding returns the Chinese encoding with a name in lower case and without hyphens, or nil.
func legacyEncoding(name string) encoding.Encoding {
	switch name {
	case "gbk", "gb2312", "euccn", "cp936":
		return simplifiedchinese.GBK
	case "gb18030":
		return simplifiedchinese.GB18030
	}
	return nil
}
