package store

import (
	"errors"
	"io/fs"
	"syscall/js"
)

// keyPrefix keeps our keys apart from those of other games on the same site.
const keyPrefix = "lanternfall/"

// Home returns the page's localStorage, or an error if the browser blocks it.
// The folder is ignored.
func Home(_ string) (Storage, error) {
	var storage js.Value
	// A blocked property throws, and only a call turns that into a panic we can catch.
	err := catch(func() { storage = js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") })
	if err != nil || !storage.Truthy() {
		return nil, errors.New("this browser blocks storage for the page; allow site data")
	}
	return localStorage{storage}, nil
}

type localStorage struct{ js.Value }

func (l localStorage) Read(name string) ([]byte, error) {
	var item js.Value
	if err := catch(func() { item = l.Call("getItem", keyPrefix+name) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (l localStorage) Write(name string, data []byte) error {
	return catch(func() { l.Call("setItem", keyPrefix+name, string(data)) })
}

func (l localStorage) Where(name string) string { return "localStorage: " + keyPrefix + name }

// catch returns the JavaScript exception that do throws, if any.
func catch(do func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errors.New("the browser's storage is full or blocked")
		default:
			panic(thrown)
		}
	}()
	do()
	return nil
}
