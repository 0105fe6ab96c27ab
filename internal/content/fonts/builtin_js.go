package fonts

// Joined leaves Arabic letters apart. A browser that has any Arabic font joins them itself.
func Joined(word string) string { return word }

// Missing finds nothing, because the web build has no pixel font to ask until it needs one.
func Missing(string) []rune { return nil }
