package spelling

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// LooseFileName is the same for every spelling of a file's name that Windows or macOS
// would take for it. Both overlook letter case, and macOS how an accent is encoded.
func LooseFileName(name string) string { return strings.ToLower(norm.NFC.String(name)) }
