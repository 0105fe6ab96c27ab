package store

import (
	"errors"
	"io/fs"
	"sync"
	"syscall/js"
	"time"
)

const databaseName, databaseFiles = "lanternfall", "files"

var errDatabase = errors.New("the browser's database is full or blocked")

// database opens the page's IndexedDB. It holds what is large or is not text,
// since localStorage has room for only a few megabytes and the saves need those.
var database = sync.OnceValues(func() (js.Value, error) {
	var request js.Value
	if err := catch(func() {
		request = js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB").Call("open", databaseName)
	}); err != nil {
		return js.Value{}, errDatabase
	}
	request.Set("onupgradeneeded", js.FuncOf(func(js.Value, []js.Value) any {
		request.Get("result").Call("createObjectStore", databaseFiles)
		return nil
	}))
	err := await(request, "onsuccess", "onerror")
	if err != nil {
		return js.Value{}, err
	}
	return request.Get("result"), nil
})

// await waits for one of two events. Some browsers send neither when storage is blocked.
func await(target js.Value, success, failure string) error {
	const patience, step = 100, 100 * time.Millisecond // in steps, so that a long stall of the page is only one
	done := make(chan error, 2)
	for event, result := range map[string]error{success: nil, failure: errDatabase} {
		handler := js.FuncOf(func(js.Value, []js.Value) any {
			done <- result
			return nil
		})
		target.Set(event, handler)
		defer handler.Release()
		defer target.Set(event, nil)
	}
	for range patience {
		select {
		case err := <-done:
			return err
		case <-time.After(step):
		}
	}
	return errDatabase
}

// ask calls a method of the database's files, and returns its result once that is safely stored.
func ask(mode, method string, args ...any) (js.Value, error) {
	db, err := database()
	if err != nil {
		return js.Value{}, err
	}
	var transaction, request js.Value
	if err := catch(func() {
		transaction = db.Call("transaction", databaseFiles, mode)
		request = transaction.Call("objectStore", databaseFiles).Call(method, args...)
	}); err != nil {
		return js.Value{}, errDatabase
	}
	if err := await(transaction, "oncomplete", "onabort"); err != nil {
		return js.Value{}, err
	}
	return request.Get("result"), nil
}

func readFromDatabase(name string) ([]byte, error) {
	array, err := ask("readonly", "get", name)
	if err != nil {
		return nil, err
	}
	if !array.InstanceOf(js.Global().Get("Uint8Array")) {
		return nil, fs.ErrNotExist
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data, nil
}

func writeToDatabase(name string, data []byte) error {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	_, err := ask("readwrite", "put", array, name)
	return err
}
