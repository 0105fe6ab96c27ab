package words

import "syscall/js"

// Override returns the tag that the player has given in the page's address, or "".
func Override() string {
	location := js.Global().Get("location")
	if !location.Truthy() {
		return ""
	}
	if tag := js.Global().Get("URLSearchParams").New(location.Get("search")).Call("get", "lang"); tag.Truthy() {
		return tag.String()
	}
	return ""
}

func systemLanguages() (tags []string) {
	if navigator := js.Global().Get("navigator"); navigator.Truthy() && navigator.Get("languages").Truthy() {
		for i := range navigator.Get("languages").Length() {
			tags = append(tags, navigator.Get("languages").Index(i).String())
		}
	}
	return tags
}
