package handover

import (
	"errors"
	"sync"
	"syscall/js"
)

// page is the object that web/page/page.js makes.
func page() js.Value { return js.Global().Get("lanternfall") }

// Page returns the address of the game's page, or "" outside a browser.
func Page() string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// once is a function for JavaScript to call one time.
func once(do func(js.Value)) (f js.Func) {
	f = js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args[0])
		f.Release()
		return nil
	})
	return f
}

var errRefused = errors.New("the browser keeps the clipboard to itself")

// Copy puts text on the clipboard. It may wait, so call it in the background.
func Copy(text string) error {
	copied := make(chan bool, 1)
	page().Call("copy", text).Call("then", once(func(ok js.Value) { copied <- ok.Bool() }))
	if !<-copied {
		return errRefused
	}
	return nil
}

// Paste returns the clipboard's text.
func Paste() (string, error) { return "", errRefused }

// Ask opens a box in a browser, and returns nil elsewhere. One that offers its text copies it when accepted.
func Ask(words Words, offers bool) *Box {
	box := &Box{answer: make(chan string, 1), close: sync.OnceFunc(func() { page().Call("closeBox") })}
	page().Call("ask", words.Title, words.Text, words.Accept, words.Cancel, offers).Call("then", once(func(text js.Value) {
		if !text.IsNull() {
			box.answer <- text.String()
		}
		close(box.answer)
	}))
	return box
}

// Download has a browser save a file, and reports false elsewhere.
func Download(name string, data []byte) bool {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	page().Call("save", name, array)
	return true
}
