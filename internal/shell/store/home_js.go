package store

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"syscall/js"

	"lanternfall/internal/shell/words"
)

// keyPrefix keeps our keys apart from those of other games on the same site.
const keyPrefix = "lanternfall/"

// Home returns the page's storage, or an error if the browser blocks it.
// The folder is ignored.
func Home(_ string) (Storage, error) {
	var storage js.Value
	// A blocked property throws, and only a call turns that into a panic we can catch.
	err := catch(func() { storage = js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") })
	if err != nil || !storage.Truthy() {
		return nil, words.Errorf("this browser blocks storage for the page; allow site data")
	}
	return browser{storage}, nil
}

// browser keeps text in localStorage, which is written at once even as the page closes, and the rest in the database.
type browser struct{ local js.Value }

func inDatabase(name string) bool {
	return path.Ext(name) == ghostSuffix || path.Ext(name) == droppedSuffix || path.Ext(name) == thumbnailSuffix
}

func (b browser) Read(name string) ([]byte, error) {
	if inDatabase(name) {
		return readFromDatabase(name)
	}
	var item js.Value
	if err := catch(func() { item = b.local.Call("getItem", keyPrefix+name) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (b browser) Write(name string, data []byte) error {
	if inDatabase(name) {
		return writeToDatabase(name, data)
	}
	return catch(func() { b.local.Call("setItem", keyPrefix+name, string(data)) })
}

func (b browser) Remove(name string) error {
	if inDatabase(name) {
		_, err := ask("readwrite", "delete", name)
		return err
	}
	return catch(func() { b.local.Call("removeItem", keyPrefix+name) })
}

func (b browser) List(folder string) ([]string, error) {
	var names []string
	add := func(keys js.Value, prefix string) {
		for i := range keys.Length() {
			if name, ours := strings.CutPrefix(keys.Index(i).String(), prefix); ours && path.Dir(name) == folder {
				names = append(names, name)
			}
		}
	}
	keys, err := ask("readonly", "getAllKeys")
	if err == nil {
		add(keys, "")
	}
	return names, errors.Join(err, catch(func() { add(js.Global().Get("Object").Call("keys", b.local), keyPrefix) }))
}

// Exclusively has no lock to take: a page that is not served securely is given none.
func (browser) Exclusively(do func() error) error { return do() }

func (browser) Where(name string) string {
	if inDatabase(name) {
		return "IndexedDB: " + databaseName + "/" + name
	}
	return "localStorage: " + keyPrefix + name
}

// catch returns the JavaScript exception that do throws, if any.
func catch(do func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error, *js.ValueError:
			err = words.Errorf("the browser's storage is full or blocked")
		default:
			panic(thrown)
		}
	}()
	do()
	return nil
}
