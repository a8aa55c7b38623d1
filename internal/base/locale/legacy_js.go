package locale

import "golang.org/x/text/encoding"

// A browser has no terminal, and is spared the download of the encodings' tables.
func legacyEncoding(string) encoding.Encoding { return nil }
